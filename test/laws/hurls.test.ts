// Joined things that are hurled, or have things hurled at them. A blow moves one link far within a substep.
import { math } from "prall";
import { expectAbove, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinks, addLinksBetweenBanks, addRagdoll, addRoom, addShortChain } from "./figures.ts";
import { dynamicBodies, expectLaws, gainsNoEnergy, jointsStayClosed } from "./laws.ts";
import { staysApart, staysInRoom } from "./laws.ts";
import { ORIGIN, TURN, add, addFloor, addStatic, anyShape, at, box, circle } from "./parts.ts";
import { createWorld, polar } from "./parts.ts";

const GAP = 0.05;

/** Links of one length that hang from a hook. */
function addHangingChain(world, hook, { count, length, thickness }) {
  const pins = range(count + 1, (index) => at(hook.x, hook.y - length * index));
  const links = addLinks(world, pins, thickness);
  world.hinge(addStatic(world), links[0], { anchor: hook });
  return links;
}

trials("a sign on two chains stays on them when heavy things hit it", 30, (random) => {
  const world = createWorld();
  addFloor(world);
  const sign = add(world, box(2, 1), { y: 2.5, density: spread(random, 0.5, 10) });
  for (const x of [-0.8, 0.8]) {
    const links = addHangingChain(world, at(x, 4.5), { count: 6, length: 0.25, thickness: 0.06 });
    world.hinge(sign, links.at(-1), { anchor: at(x, 3) });
  }
  for (const x of [-4, -8, -12]) {
    add(world, anyShape(random, 0.4), {
      ...at(x, random(2.5, 5)),
      vx: random(10, 25),
      density: spread(random, 5, 100),
    });
  }
  expectLaws(world, 1.5, [gainsNoEnergy(world), jointsStayClosed(world, GAP)]);
});

trials("a ball that is thrown through a curtain of chains swallows no link", 20, (random) => {
  const world = createWorld();
  addFloor(world);
  const links = range(5, (index) =>
    addHangingChain(world, at(0.4 * index, 4), { count: 10, length: 0.3, thickness: 0.08 }),
  ).flat();
  const radius = random(0.25, 0.4);
  const ball = add(world, circle(radius), {
    ...at(-3, random(1.5, 3.5)),
    vx: random(8, 30),
    density: spread(random, 2, 50),
  });
  const staysOutside = () => {
    const nearest = Math.min(...links.map(({ x, y }) => math.hypot(x - ball.x, y - ball.y)));
    expectAbove(nearest / radius, 0.5, "the nearest link's distance, in radii");
  };
  expectLaws(world, 1, [staysOutside, gainsNoEnergy(world), jointsStayClosed(world, GAP)]);
});

trials("a chain that is hurled at another does not pass through it", 60, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const count = whole(random, 6, 14);
  const half = 0.15 * count;
  const pins = range(count + 1, (pin) =>
    at(0.3 * pin - half, -0.3 * math.sin((Math.PI * pin) / count)),
  );
  addLinksBetweenBanks(world, pins, 0.08);
  const angle = random(0, Math.PI);
  const hurled = addLinks(
    world,
    range(4, (pin) => polar(0.25 * (pin - 1.5), angle, at(0, 2))),
    0.08,
    { density: spread(random, 0.3, 30), vy: -spread(random, 5, 60) },
  );
  // The slack chain sags by less than 70 cm. What goes round its ends may get behind it later.
  runFor(world, 0.5, () => {
    for (const { x, y } of hurled)
      if (Math.abs(x) < half) expectAbove(y, -0.7, "the height of a hurled link");
  });
});

trials("a thin hatch stops ragdolls and chains, which stay whole", 30, (random) => {
  const world = createWorld();
  const shaft = addRoom(world, 4, 40);
  for (const y of [8, 10.5, 13, 15.5]) {
    if (random() < 0.5) addRagdoll(world, at(random(-0.7, 0.7), y), random(0, TURN));
    else addShortChain(world, at(random(-1.5, 1.5), y), { density: spread(random, 1, 30) });
  }
  const hurled = dynamicBodies(world);
  const speed = spread(random, 10, 80);
  for (const body of hurled) body.vy = -speed;
  const hatch = add(world, box(3.98, spread(random, 0.02, 0.2)), {
    y: 3,
    density: spread(random, 1, 100),
  });
  for (const x of [-1.99, 1.99]) world.hinge(shaft, hatch, { anchor: at(x, 3) });
  const staysAbove = () => hurled.forEach(({ y }) => expectAbove(y, 2.9, "a link's height"));
  expectLaws(world, 1.2, [staysAbove, jointsStayClosed(world, GAP)]);
});

trials("a ragdoll that a grab flings through others stays whole", 10, (random) => {
  const world = createWorld();
  addRoom(world, 10, 10);
  range(6, (index) =>
    addRagdoll(world, at(1.2 * index - 3, 1.5 + 2 * (index % 2)), random(0, TURN)),
  );
  runFor(world, 1.5);
  const limb = pick(random, dynamicBodies(world));
  const grab = world.grab(limb, { anchor: limb.center });
  for (let fling = 0; fling < 8; fling++) {
    grab.target = at(random(-4.5, 4.5), random(0.2, 5));
    expectLaws(world, 0.35, [jointsStayClosed(world, GAP), staysInRoom(world, 10, 10)]);
  }
});

trials("chains that a block rams into a wall gain no energy, and uncross", [6, 35], (random) => {
  const world = createWorld();
  addRoom(world, 12, 5);
  range(12, (index) =>
    addShortChain(world, at(3.5 + 0.6 * (index % 4), 0.3 + 0.4 * Math.floor(index / 4))),
  );
  add(world, box(1.5, 1.5), {
    ...at(1, 0.76),
    vx: random(15, 40),
    density: spread(random, 5, 100),
    friction: 0.1,
  });
  expectLaws(world, 3, [gainsNoEnergy(world), staysInRoom(world, 12, 5)]);
  staysApart(world, 0.03)();
});

trials("a hail of heavy rocks does not pass through a bridge of planks", [12, 25, 29], (random) => {
  const world = createWorld();
  addFloor(world);
  const pins = range(21, (pin) => at(0.5 * pin - 5, 6 - 0.5 * math.sin((Math.PI * pin) / 20)));
  addLinksBetweenBanks(world, pins, spread(random, 0.05, 0.2));
  const rocks = range(25, (index) =>
    add(world, anyShape(random, 0.3), {
      ...at(0.8 * (index % 5) - 2, 9 + 0.8 * Math.floor(index / 5)),
      vy: -random(5, 40),
      density: spread(random, 1, 100),
    }),
  );
  // What falls off its ends lands further out.
  const staysAbove = () => {
    for (const { x, y } of rocks) if (Math.abs(x) < 3) expectAbove(y, 3.5, "a rock's height");
  };
  expectLaws(world, 1, [staysAbove, gainsNoEnergy(world), jointsStayClosed(world, GAP)]);
});

trials("a wrecking ball does not swallow the chain of another", [4, 17, 32], (random) => {
  const world = createWorld();
  addFloor(world);
  for (const side of [-1, 1]) {
    const angle = side > 0 ? random(-0.3, 0.6) : Math.PI - random(-0.3, 0.6);
    const hook = at(side * random(0.1, 1), 8);
    const pins = range(15, (pin) => polar(0.35 * pin, angle, hook));
    const links = addLinks(world, pins, 0.1);
    const ball = add(world, circle(0.6), {
      ...polar(0.6, angle, pins.at(-1)),
      density: spread(random, 2, 100),
      restitution: random(0, 0.6),
    });
    world.hinge(addStatic(world), links[0], { anchor: hook });
    world.hinge(links.at(-1), ball, { anchor: pins.at(-1) });
  }
  const laws = [gainsNoEnergy(world), jointsStayClosed(world, GAP), staysApart(world, 0.15)];
  expectLaws(world, 5, laws);
});
