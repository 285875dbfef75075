// Loose loads on joined things that are 20 to 10,000 times lighter.
import { math } from "prall";
import { energyOf, expectNear, expectWithin } from "../support/measure.ts";
import { momentumOf, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinks, addLinksBetweenBanks, addRagdoll } from "./figures.ts";
import { expectLaws, gainsNoEnergy } from "./laws.ts";
import { jointsStayClosed, staysAboveFloor, staysApart } from "./laws.ts";
import { G, ORIGIN, TURN, add, addFloor, addStatic, anyPace, anyShape, at } from "./parts.ts";
import { box, circle, createWorld, polar, whirl } from "./parts.ts";

/** A cube of this side and of up to 10,000 times a link's mass. */
function addLoad(world, link, side, random, options) {
  const density = (link.mass * spread(random, 20, 10_000)) / side ** 2;
  return add(world, box(side, side), { density, ...options });
}

function addBridge(world, planks, sag) {
  const pins = range(planks + 1, (pin) => {
    const x = pin / planks - 0.5;
    return at(0.6 * planks * x, 4 * sag * x * x + 3);
  });
  return addLinksBetweenBanks(world, pins, 0.15);
}

trials("a lift raises a loose load, which does not sink into its deck", 12, (random) => {
  const world = createWorld(anyPace(random));
  const deck = add(world, box(2, 0.1));
  const load = addLoad(world, deck, 1, random, { x: random(-0.4, 0.4), y: 0.55 });
  const motor = { speed: 0.5, maxForce: 3 * G * (load.mass + deck.mass) };
  world.slider(addStatic(world), deck, { axis: at(0, 1), motor });
  expectLaws(world, 2, [staysApart(world, 0.003)]);
  expectNear(load.y - deck.y, 0.55, 0.001, "its height over the deck");
  expectWithin(load.vy, 0.5, 0.01, "its speed");
});

trials("a load slides down a light ramp on a brake as down a fixed one", 12, (random) => {
  const world = createWorld(anyPace(random));
  const [angle, friction] = [random(0.1, 0.7), random(0.1, 0.8)];
  const ramp = add(world, box(12, 0.1), { angle, friction });
  world.hinge(addStatic(world), ramp, { anchor: ORIGIN, limits: { min: 0, max: 0 } });
  const place = polar(0.3, angle + TURN / 4);
  const load = addLoad(world, ramp, 0.5, random, { ...place, angle, friction });
  runFor(world, 1);
  const expected = Math.max(0, G * (math.sin(angle) - friction * math.cos(angle)));
  expectNear(Math.hypot(load.vx, load.vy), expected, 0.05, "its speed");
});

trials("a load on a swing keeps its energy", 12, (random) => {
  const world = createWorld(anyPace(random));
  const [length, angle] = [random(1.5, 4), random(0.1, 0.45)];
  const place = polar(length, angle - TURN / 4, at(0, length));
  const seat = add(world, box(1.2, 0.1), { ...place, angle, friction: 1 });
  world.hinge(addStatic(world), seat, { anchor: at(0, length) });
  const onSeat = polar(0.3, angle + TURN / 4, place);
  const load = addLoad(world, seat, 0.5, random, { ...onSeat, angle, friction: 1 });
  const energy = () => energyOf([seat, load], world.gravity) - 0.3 * G * load.mass;
  const start = energy();
  expectLaws(world, 6, [() => expectWithin(energy(), start, 0.02, "the energy")]);
});

trials("a load in a light bucket that is whirled round keeps its speed", 12, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [radius, spin] = [random(1, 3), random(1, 8)];
  const bucket = add(world, box(0.1, 1.2), { x: radius, friction: 1 });
  world.hinge(addStatic(world), bucket, { anchor: ORIGIN });
  const load = addLoad(world, bucket, 0.5, random, { x: radius - 0.3, friction: 1 });
  for (const body of [bucket, load]) whirl(body, spin, ORIGIN);
  // The sudden load is damped until a survey has found finer substeps for it.
  runFor(world, 0.2);
  const settled = load.angularVelocity;
  expectWithin(settled, spin, 0.15, "its first spin");
  expectLaws(world, 4, [staysApart(world, 0.02)]);
  expectWithin(load.angularVelocity, settled, 0.01, "its spin");
});

trials("a light cart rolls on under its load", 12, (random) => {
  const world = createWorld(anyPace(random));
  addFloor(world);
  const vx = random(0.5, 4);
  const bed = add(world, box(2, 0.1), { y: 0.3, vx });
  for (const x of [-0.8, 0.8]) {
    const wheel = add(world, circle(0.2), { x, y: 0.2, vx, angularVelocity: -vx / 0.2 });
    world.hinge(bed, wheel, { anchor: at(x, 0.2) });
  }
  const load = addLoad(world, bed, 0.8, random, { y: 0.75 + random(0, 1), vx });
  expectLaws(world, 3, [gainsNoEnergy(world), staysApart(world, 0.02)]);
  expectWithin(load.vx, vx, 0.02, "its speed");
});

trials("a seesaw passes the fall of one load on to another", 12, (random) => {
  const world = createWorld(anyPace(random));
  addFloor(world);
  const plank = add(world, box(5, 0.1), { y: 0.6 });
  world.hinge(addStatic(world), plank, { anchor: at(0, 0.6) });
  addLoad(world, plank, 0.5, random, { x: -2, y: 0.9 });
  const restitution = pick(random, [0, 0.5]);
  addLoad(world, plank, 0.6, random, { x: random(1, 2.2), y: random(1.5, 5), restitution });
  expectLaws(world, 3, [gainsNoEnergy(world), staysAboveFloor(world)]);
});

trials("a stack that is dropped on a bridge of planks does not sink into it", 6, (random) => {
  const world = createWorld();
  const [plank] = addBridge(world, 2 * whole(random, 3, 10) + 1, random(0.1, 0.5));
  const density = (plank.mass * spread(random, 20, 2000)) / 0.16;
  for (let row = whole(random, 0, 3); row >= 0; row--)
    add(world, box(0.4, 0.4), { y: 3.3 + 0.41 * row, density });
  const laws = [gainsNoEnergy(world), jointsStayClosed(world, 0.02), staysApart(world, 0.03)];
  expectLaws(world, 3, laws);
});

trials("a rock that meets a chain in space keeps their momentum", 12, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const pins = range(whole(random, 3, 20), (pin) => at(0, 0.4 * pin));
  const [link] = addLinks(world, pins, 0.1);
  const shot = { x: -2, y: random(0, pins.at(-1).y), vx: spread(random, 2, 30) };
  addLoad(world, link, 0.6, random, {
    ...shot,
    angularVelocity: random(-5, 5),
    restitution: pick(random, [0, 0.6]),
  });
  const before = momentumOf(world.bodies);
  expectLaws(world, 2, [gainsNoEnergy(world), jointsStayClosed(world, 0.05)]);
  expectWithin(momentumOf(world.bodies).x, before.x, 0.002, "the momentum");
});

trials("a heavy walker crosses a bridge at its own speed", 6, (random) => {
  const world = createWorld();
  const [plank] = addBridge(world, 20, 0.3);
  const density = (plank.mass * spread(random, 20, 1000)) / 0.5;
  const walker = add(world, circle(0.4), {
    x: -5,
    y: 3.8,
    density,
    friction: 0,
    fixedRotation: true,
  });
  const vx = random(2, 6);
  runFor(world, 8 / vx, () => (walker.vx = vx));
  expectNear(walker.x, 3, 0.5, "its place");
  expectNear(walker.y, 3.5, 0.4, "its height");
});

trials("loads on ragdolls are edited at any time, and stay above the floor", 10, (random) => {
  const world = createWorld();
  addFloor(world);
  for (const x of [-1, 1]) addRagdoll(world, at(x, 1), random(0, TURN));
  const loads = range(3, (index) =>
    add(world, anyShape(random, 0.6), { x: 1.3 * (index - 1), y: 2.8, density: 30 }),
  );
  const edits = [
    (load) => (load.type = load.type === "dynamic" ? "static" : "dynamic"),
    (load) => (load.mass = spread(random, 0.1, 100)),
    (load) => (load.y += 1),
    (load) => world.rope(load, addStatic(world, [], at(load.x, 9)), { length: 9 }),
    () => pick(random, world.joints).destroy(),
    (load) => loads.splice(loads.indexOf(load), 1)[0].destroy(),
  ];
  runFor(world, 0.7);
  for (let left = 12; left > 0 && loads.length > 0; left--) {
    pick(random, edits)(pick(random, loads));
    expectLaws(world, random(0.02, 0.3), [staysAboveFloor(world)]);
  }
});
