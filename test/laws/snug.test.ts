// Things that hold each other from two sides, and were made a little too tight. They are not hooked, and must stay as they are.
import { distance, expectAbove, expectBelow, momentumOf, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinks, cells } from "./figures.ts";
import { dynamicBodies, expectLaws, gainsNoEnergy, jointsStayClosed, staysApart } from "./laws.ts";
import { TURN, add, addFloor, addStatic, at, box, circle, createWorld, polar } from "./parts.ts";

const THICKNESS = 0.08;

/** A closed loop of links whose pins lie `reach` from the line between two hubs, which are level. */
function addBelt(world, [left, right], reach, count) {
  const span = right.x - left.x;
  const half = span + (TURN / 2) * reach;
  const pins = range(count + 1, (index) => {
    const way = (2 * half * (index % count)) / count;
    const [hub, side] = way < half ? [right, 1] : [left, -1];
    const bent = (way % half) - span;
    if (bent < 0) return at(hub.x + side * bent, hub.y - side * reach);
    return polar(reach, bent / reach - (side * TURN) / 4, hub);
  });
  const links = addLinks(world, pins, THICKNESS, { friction: 1 });
  world.hinge(links.at(-1), links[0], { anchor: pins[0] });
}

/** Two driven wheels of 1 m on a frame, in a belt. With no slack, its links cut into them by up to about 3 cm. */
function addBeltDrive(world, random, frame, span, speed, slack = -random(0, 0.01)) {
  const hubs = [-1, 1].map((side) => at((side * span) / 2, frame.y));
  const wheels = hubs.map((hub) => add(world, circle(0.5), { ...hub, friction: 1 }));
  const motor = { speed, maxTorque: 200 };
  for (const wheel of wheels) world.hinge(frame, wheel, { anchor: wheel, motor });
  const count = Math.round((2 * span + 3.4) / random(0.2, 0.3));
  addBelt(world, hubs, 0.5 + THICKNESS / 2 + slack, count);
  return wheels;
}

trials("a tank keeps a track that is too tight, and drives on it", 6, (random) => {
  const world = createWorld();
  addFloor(world);
  const [span, speed] = [random(2, 4), random(2, 8)];
  const hull = add(world, box(span, 0.3), { y: 0.6, density: spread(random, 1, 10) });
  const [wheel] = addBeltDrive(world, random, hull, span, -speed);
  expectLaws(world, 3, [jointsStayClosed(world, 0.03), staysApart(world, THICKNESS)]);
  // So tight a track takes much of the motors' torque, so the wheels need not reach their speed.
  expectAbove(hull.x, 1, "its way");
  expectAbove(hull.x / (-0.5 * wheel.angle), 0.8, "its way, over that of its rims");
});

trials("the track of a tank in flight does not turn it over", 6, (random) => {
  const world = createWorld({ gravity: at(0, 0) });
  const [span, speed] = [random(2, 4), random(4, 8)];
  const hull = add(world, box(span, 0.3), { density: spread(random, 1, 10) });
  const [wheel] = addBeltDrive(world, random, hull, span, speed, random(0.02, 0.03));
  runFor(world, 3);
  const gained = momentumOf(dynamicBodies(world)).angular / (wheel.inertia * speed);
  expectBelow(Math.abs(gained), 0.5, "its angular momentum, over that of a wheel");
});

trials("a belt that is too tight stays on its pulleys, and carries a crate", 6, (random) => {
  const world = createWorld();
  const speed = random(1, 2);
  addBeltDrive(world, random, addStatic(world, [], at(0, 2)), 5, -speed);
  const crate = add(world, box(0.5, 0.5), at(-2, 2.85));
  expectLaws(world, 3, [jointsStayClosed(world, 0.03), staysApart(world, THICKNESS)]);
  expectAbove((crate.x + 2) / (3 * 0.5 * speed), 0.8, "its way, over that of the rims");
});

trials("a ball stays in a ring of links that is too small", 10, (random) => {
  const world = createWorld();
  addFloor(world);
  const ball = add(world, circle(0.5), { y: 1, vx: random(-2, 2) });
  const count = whole(random, 8, 20);
  const reach = (0.5 + THICKNESS / 2 - random(0, 0.03)) / Math.cos(TURN / count / 2);
  const pins = range(count + 1, (index) => polar(reach, (TURN * index) / count, ball));
  const links = addLinks(world, pins, THICKNESS, { vx: ball.vx });
  world.hinge(links.at(-1), links[0], { anchor: pins[0] });
  expectLaws(world, 3, [gainsNoEnergy(world), staysApart(world, THICKNESS)]);
});

trials("tongs keep hold of a crate that they were made a little into", 10, (random) => {
  const world = createWorld();
  const crane = add(world, box(1.5, 0.2), { y: 4 });
  world.slider(addStatic(world), crane, { axis: at(0, 1), motor: { speed: 1, maxForce: 1000 } });
  const crate = add(world, pick(random, [box(1, 1), cells(1, 1, 2)]), { y: 3, friction: 1 });
  const x = 0.5 + THICKNESS / 2 - random(0, 0.03);
  for (const side of [-1, 1]) {
    const jaw = add(world, box(THICKNESS, 1), { x: side * x, y: 3.3, friction: 1 });
    world.slider(crane, jaw, { axis: at(-side, 0), motor: { speed: 0.5, maxForce: 50 } });
  }
  runFor(world, 2);
  expectBelow(distance(crate, at(0, crane.y - 1)), 0.15, "the crate's way from its place");
});

trials("a plug of several pieces stays in a cup that is too narrow", 10, (random) => {
  const world = createWorld();
  addFloor(world);
  const x = 0.5 + THICKNESS / 2 - random(0, 0.03);
  const sides = [-x, x].map((place) => box(THICKNESS, 1, { x: place, y: 0.5 }));
  const cup = add(world, [box(2 * x, THICKNESS), ...sides], { y: THICKNESS / 2 });
  const plug = add(world, cells(1, 0.5, whole(random, 2, 4)), { y: random(0.35, 0.7) });
  const { y } = plug;
  expectLaws(world, 3, [gainsNoEnergy(world)]);
  expectBelow(Math.abs(plug.x - cup.x), 0.05, "its way aside");
  expectBelow(plug.y - y, 0.02, "its rise");
});
