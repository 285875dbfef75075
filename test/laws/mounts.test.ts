// Things that are joined to the world, and made partly inside a wall or each other.
import { expectAbove, expectBelow, expectNear, expectWithin, runFor } from "../support/measure.ts";
import { pick, range, spread, trials } from "../support/trials.ts";
import { addLinks, addRagdoll, addRubble } from "./figures.ts";
import { dynamicBodies, expectLaws, expectRest, jointsStayClosed, staysApart } from "./laws.ts";
import { LINE, add, addBar, addFloor, addStatic, at, box, circle, createWorld } from "./parts.ts";

const GAP = 0.005;

const pin = (world, body, anchor, options = {}) =>
  world.hinge(addStatic(world), body, { anchor, ...options });

trials("a wheel that is mounted deep in a floor stays on its axle, and spins on", 30, (random) => {
  const world = createWorld();
  addFloor(world, pick(random, [LINE, 1]));
  const radius = random(0.2, 1);
  const y = radius * (1 - spread(random, 0.01, 0.9));
  const wheel = add(world, circle(radius), { y, angularVelocity: 5 });
  pin(world, wheel, wheel);
  expectLaws(world, 2, [jointsStayClosed(world, GAP)]);
  expectWithin(wheel.angularVelocity, 5, 0.01, "its spin");
});

trials("so does one that is mounted in a lift", 20, (random) => {
  const world = createWorld();
  const pace = { vx: random(-3, 3), vy: random(-3, 3) };
  const lift = add(world, box(4, 1, { y: -0.5 }), { type: "kinematic", ...pace });
  const wheel = add(world, circle(0.5), { y: random(0.2, 0.49), ...pace, angularVelocity: 5 });
  world.hinge(lift, wheel, { anchor: wheel, collide: true });
  expectLaws(world, 2, [jointsStayClosed(world, GAP)]);
  expectWithin(wheel.angularVelocity, 5, 0.01, "its spin");
});

trials("of two wheels that are mounted in each other, one drives the other", 20, (random) => {
  const world = createWorld();
  const radii = [random(0.2, 1), random(0.2, 1)];
  const depth = spread(random, 0.005, 0.05) * Math.min(...radii);
  const driver = add(world, circle(radii[0]));
  const driven = add(world, circle(radii[1]), { x: radii[0] + radii[1] - depth });
  pin(world, driver, driver, { motor: { speed: 3, maxTorque: 20 } });
  pin(world, driven, driven);
  expectLaws(world, 3, [jointsStayClosed(world, GAP)]);
  expectWithin(driven.angularVelocity * radii[1], -3 * radii[0], 0.1, "the speed of its rim");
});

trials("a mill that is made across its post stays on its axle", [20, 39, 49, 60], (random) => {
  const world = createWorld();
  addStatic(world, box(0.2, 3, { y: 1.5 }));
  const sails = add(world, [box(3, 0.15), box(0.15, 3)], { y: 3, angle: random(0, 2) });
  const motor = pick(random, [null, { speed: 1, maxTorque: spread(random, 10, 1e4) }]);
  pin(world, sails, sails, { motor });
  expectLaws(world, 2, [jointsStayClosed(world, GAP)]);
});

trials("a drawbridge that is hinged in the ground can be raised and let down", 20, (random) => {
  const world = createWorld();
  addFloor(world);
  const y = random(-0.1, 0.02);
  const deck = addBar(world, at(0, y), at(3, y), 0.2);
  const hinge = pin(world, deck, at(0, y), { motor: { speed: 1, maxTorque: 100 } });
  const laws = [jointsStayClosed(world, GAP)];
  expectLaws(world, 1, laws);
  expectNear(deck.angle, 1, 0.03, "its angle when it is up");
  hinge.motor = null;
  expectLaws(world, 3, laws);
  expectNear(deck.angle, 0, 0.01, "its angle when it is down");
  expectRest(world);
});

trials("a ramp whose tip is made in the floor lifts its load out with it", 20, (random) => {
  const world = createWorld();
  addFloor(world);
  const ramp = addBar(world, at(0, 0.5), at(3, random(-0.2, 0)), 0.2);
  pin(world, ramp, at(0, 0.5));
  add(world, box(0.5, 0.5), { ...ramp.toWorld(at(0, 0.35)), angle: ramp.angle });
  expectLaws(world, 2, [jointsStayClosed(world, GAP)]);
  staysApart(world, GAP)();
  expectRest(world);
});

trials("a piston that is made in its block stays within its limits", 20, (random) => {
  const world = createWorld();
  addStatic(world, box(1, 2, { x: -0.5 }));
  const piston = add(world, box(1, 0.4), { x: 0.5 - random(0.02, 0.3) });
  world.slider(addStatic(world), piston, { axis: at(1, 0), limits: { min: 0, max: 0.01 } });
  expectLaws(world, 1, [jointsStayClosed(world, 0.001)]);
  expectRest(world);
});

trials("a sign on ropes or rods that is made in a wall swings clear of it", 20, (random) => {
  const world = createWorld();
  const beam = addStatic(world);
  addStatic(world, box(2, 8, { x: random(0.02, 0.5) - 2 }));
  const sign = add(world, box(2, 1), { density: spread(random, 1, 100) });
  for (const x of [-0.4, 0.4])
    world[pick(random, ["rope", "rod"])](beam, sign, { anchorA: at(x, 2.5), anchorB: at(x, 0.5) });
  expectLaws(world, 1, [jointsStayClosed(world, GAP)]);
  staysApart(world, GAP)();
  expectRest(world);
});

trials("so does a hanging chain", 10, (random) => {
  const world = createWorld();
  const face = random(0, 0.3);
  addStatic(world, box(1, 3, { x: face - 0.5, y: 2 }));
  const pins = range(13, (index) => at(0, 5 - 0.3 * index));
  const links = addLinks(world, pins, 0.08);
  pin(world, links[0], pins[0]);
  expectLaws(world, 3, [jointsStayClosed(world, 0.002)]);
  expectAbove(links.at(-1).x, face, "the last link's place");
  staysApart(world, GAP)();
});

trials("limbs that are frozen and thawed at any time stay in their joints", 8, (random) => {
  const world = createWorld();
  addFloor(world);
  addRubble(world, random, { count: 8, columns: 8, reach: 0.3, from: at(-2.3, 0.4) });
  for (const x of [-1.2, 1.2]) addRagdoll(world, at(x, 2.5), random(0, 6));
  const bodies = dynamicBodies(world);
  for (const _ of range(100)) {
    const body = pick(random, bodies);
    body.type = body.type === "dynamic" ? "static" : "dynamic";
    runFor(world, 0.035, jointsStayClosed(world, 0.02));
  }
  expectBelow(-Math.min(...bodies.map(({ y }) => y)), 0, "the depth of the lowest body");
});
