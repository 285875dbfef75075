// Joints with no motor.
import { energyOf, expectBelow, expectNear, expectWithin, runFor } from "../support/measure.ts";
import { pick, spread, trials, whole } from "../support/trials.ts";
import { foldingRule, pendulum } from "./everyday.ts";
import { addRagdoll } from "./figures.ts";
import { expectLaws, expectRest, gainsNoEnergy, jointsKeepAngles } from "./laws.ts";
import { dynamicBodies, jointsStayClosed } from "./laws.ts";
import { G, ORIGIN, TURN, add, addBall, addBar, addFloor, addLoadedChain } from "./parts.ts";
import { addStatic, at, box, circle, createWorld, heading, polar } from "./parts.ts";

trials("a small bob on a long arm keeps to its circle, and gains no energy", 60, (random) => {
  pendulum(createWorld(), random);
});

trials("blades that are welded to a hub turn as one wheel, which nothing slows", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const blades = whole(random, 2, 8);
  const length = random(1, 4);
  const radius = random(0.3, 0.8);
  const width = radius * random(0.3, 0.7);
  const spin = random(0.2, 3);
  const hub = add(world, circle(radius), { angularVelocity: spin });
  world.hinge(addStatic(world), hub, { anchor: ORIGIN });
  for (let index = 0; index < blades; index++) {
    const angle = (TURN * index) / blades;
    const root = polar(radius, angle);
    const blade = addBar(world, root, polar(length, angle, root), width, {
      ...heading(spin * (radius + length / 2), angle + TURN / 4),
      angularVelocity: spin,
    });
    world.weld(hub, blade, { anchor: root });
  }
  expectLaws(world, 4, [gainsNoEnergy(world), jointsStayClosed(world, 0.02)]);
  expectWithin(hub.angularVelocity, spin, 0.1, "the hub's spin");
});

trials(
  "a folding rule falls on the floor in one piece, and gains no energy",
  [30, 231],
  (random) => {
    foldingRule(createWorld(), random);
  },
);

trials("a chain swings a load of up to 10,000 links without opening", 16, (random) => {
  const world = createWorld();
  const links = whole(random, 3, 20);
  const ratio = spread(random, 1, 10_000);
  const angle = -TURN / 4 + random(-1, 1);
  addLoadedChain(world, at(0, 0.6 * links), { links, ratio, angle });
  expectLaws(world, 3, [jointsStayClosed(world, 0.02), gainsNoEnergy(world)]);
});

trials("rods and ropes keep their lengths between masses of up to 1:10,000", 30, (random) => {
  const world = createWorld();
  let last = addStatic(world, [], { y: 10 });
  for (let left = whole(random, 2, 5); left > 0; left--) {
    const place = polar(random(0.8, 2), -TURN / 4 + random(-1, 1), last);
    const bob = addBall(world, 0.15, spread(random, 0.1, 1000), place);
    world[pick(random, ["rod", "rope"])](last, bob);
    last = bob;
  }
  expectLaws(world, 4, [jointsStayClosed(world, 0.02), gainsNoEnergy(world)]);
});

trials("crates on springs keep within the springs' limits, and gain no energy", 30, (random) => {
  const world = createWorld();
  let last = addStatic(world, [], { y: 8 });
  for (let left = whole(random, 1, 4); left > 0; left--) {
    const place = polar(1.5, -TURN / 4 + random(-1, 1), last);
    const crate = add(world, box(0.5, 0.5), { ...place, density: spread(random, 2, 20) });
    world.spring(last, crate, {
      anchorB: at(crate.x, crate.y + 0.25),
      stiffness: spread(random, 20, 500),
      damping: pick(random, [0, random(0, 2)]),
      limits: { min: 0.8, max: 2 },
    });
    last = crate;
  }
  expectLaws(world, 4, [jointsStayClosed(world, 0.02), gainsNoEnergy(world)]);
});

trials("limbs that fall on the floor keep within their hinges' limits, and rest", 16, (random) => {
  const world = createWorld();
  addFloor(world);
  const trunk = add(world, box(0.6, 0.6), { y: random(2, 4), density: spread(random, 1, 20) });
  const turn = random(0, TURN);
  for (let limb = 0; limb < 4; limb++) {
    const angle = turn + (TURN * limb) / 4;
    let last = trunk;
    for (const reach of [0.3, 0.8]) {
      const pin = polar(reach, angle, trunk);
      const bone = addBar(world, pin, polar(0.5, angle, pin), 0.12);
      const limits = { min: -random(0.1, 1), max: random(0.1, 1) };
      world.hinge(last, bone, { anchor: pin, limits });
      last = bone;
    }
  }
  const laws = [jointsStayClosed(world, 0.03), jointsKeepAngles(world, 0.1), gainsNoEnergy(world)];
  expectLaws(world, 3, laws);
  runFor(world, 12);
  expectRest(world);
});

trials("a welded beam stays level under a load of up to 10,000 of its parts", 16, (random) => {
  const world = createWorld();
  const parts = whole(random, 2, 10);
  const ratio = spread(random, 1, 10_000);
  let last = addStatic(world);
  for (let index = 0; index < parts; index++) {
    const density = index === parts - 1 ? ratio : 1;
    const part = addBar(world, at(index, 0), at(index + 1, 0), 0.25, { density });
    world.weld(last, part, { anchor: at(index, 0) });
    last = part;
  }
  const staysLevel = () => expectNear(last.y / parts, 0, 0.01, "the sag over the length");
  expectLaws(world, 2, [staysLevel, jointsStayClosed(world, 0.02)]);
  expectRest(world);
});

trials("weights on a tackle accelerate as Atwood's machine does", 30, (random) => {
  const world = createWorld();
  const ratio = pick(random, [1, 2, 4]);
  const a = addBall(world, 0.3, spread(random, 0.1, 1000), { x: -1 });
  const b = addBall(world, 0.3, spread(random, 0.1, 1000), { x: 1 });
  world.pulley(a, b, { groundA: at(-1, 30), groundB: at(1, 30), ratio });
  expectLaws(world, 1, [jointsStayClosed(world, 0.02)]);
  // While `b` sinks by one, `a` rises by `ratio`.
  const fall = (G * (b.mass - ratio * a.mass)) / (b.mass + ratio ** 2 * a.mass);
  expectNear(-b.vy, fall, 0.01 * G, "the speed of the second weight after a second");
});

trials("a bead slides to the end of a tilted rail, and stays there", 30, (random) => {
  const world = createWorld();
  const axis = polar(1, -random(0.3, 1.5));
  const travel = random(0.5, 4);
  const start = at(0, 6);
  // Its weight hangs beside the rail, so the slider bears a torque too.
  const bead = add(world, box(1, 0.3), { x: random(-1.5, 1.5), y: start.y });
  const limits = { min: 0, max: travel };
  const rail = world.slider(addStatic(world), bead, { anchor: start, axis, limits });
  const laws = [jointsStayClosed(world, 0.02), jointsKeepAngles(world, 0.02), gainsNoEnergy(world)];
  expectLaws(world, 3, laws);
  expectRest(world);
  expectNear(rail.travel, travel, 0.005, "the travel");
});

trials("a ragdoll hangs from any part that is pinned, and does not fight itself", 40, (random) => {
  const world = createWorld();
  addRagdoll(world, at(0, 3), random(0, TURN));
  runFor(world, pick(random, [0, 0.2]));
  pick(random, world.bodies).type = pick(random, ["static", "kinematic"]);
  for (const body of world.bodies) Object.assign(body, { vx: 0, vy: 0, angularVelocity: 0 });
  expectLaws(world, 3, [jointsStayClosed(world, 0.002), gainsNoEnergy(world)]);
  // Its parts weigh 8 N in all.
  for (const hinge of world.joints) expectBelow(hinge.force, 200, "the force in a hinge");
});

trials("a ball that strikes a chain under any load does not set it thrashing", 40, (random) => {
  const world = createWorld();
  const links = whole(random, 4, 12);
  const load = addLoadedChain(world, at(0, 0), { links, ratio: spread(random, 100, 1e5) });
  runFor(world, 0.3);
  addBall(world, 0.15, 0.4, {
    ...at(-0.3, -random(0.3, 1.4)),
    vx: random(3, 8),
    gravityScale: 0,
    restitution: pick(random, [0, 0.5]),
  });
  const light = dynamicBodies(world).filter((body) => body !== load);
  const blow = energyOf(light);
  const staysCalm = () => expectBelow(energyOf(light) / blow, 1.03, "its share of the blow");
  expectLaws(world, 1, [staysCalm, jointsStayClosed(world, 0.02)]);
});

trials("a hose whose hinges all have limits gains no energy as it swings", [6, 126], (random) => {
  const world = createWorld();
  const count = whole(random, 50, 70);
  const length = random(4, 8) / count;
  const bend = spread(random, 0.02, 0.3);
  let last = addFloor(world);
  for (let link = 0; link < count; link++) {
    const [from, to] = [at(link * length, 9), at((link + 1) * length, 9)];
    const density = link === count - 1 ? spread(random, 1, 200) : 1;
    const bar = addBar(world, from, to, 0.7 * length, { density });
    world.hinge(last, bar, { anchor: from, limits: { min: -bend, max: bend } });
    last = bar;
  }
  expectLaws(world, 3, [gainsNoEnergy(world), jointsStayClosed(world, 0.03)]);
});
