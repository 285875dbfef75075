// Joints that are driven. Each motor is several times as strong as its load needs.
import { math } from "prall";
import { expectAbove, expectBetween, expectNear, expectWithin, sum } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { dynamicBodies, expectLaws, expectRest, jointsKeepAngles } from "./laws.ts";
import { jointsStayClosed, staysAboveFloor, staysInRoom } from "./laws.ts";
import { G, ORIGIN, TURN, add, addBall, addBar, addFloor, addStatic, anyShape } from "./parts.ts";
import { at, box, capsule, chain, circle, cornersOf, createWorld, polar } from "./parts.ts";

const weightOf = (world) => G * sum(dynamicBodies(world), ({ mass }) => mass);

trials("a lift raises up to 10,000 times its mass, and stops at its limit", 16, (random) => {
  const world = createWorld();
  const speed = random(0.5, 1.5);
  const deck = add(world, box(4, 0.25), { y: -0.125 });
  const density = spread(random, 1, 10_000);
  const crate = add(world, box(1, 1), { x: random(-1.4, 1.4), y: 0.5, density });
  const maxForce = 4 * weightOf(world);
  const limits = { min: 0, max: speed + 0.1 };
  const lift = world.slider(addStatic(world), deck, { axis: at(0, 1), limits });
  const staysOnDeck = () => expectAbove(deck.toLocal(crate).y, 0.45, "the crate's height");
  const laws = [jointsStayClosed(world, 0.02), jointsKeepAngles(world, 0.02), staysOnDeck];

  lift.motor = { speed, maxForce };
  expectLaws(world, 1, laws);
  expectWithin(crate.vy, speed, 0.02, "the crate's speed");

  // At full speed the limit would toss the crate, whose landing would push the deck down again.
  lift.motor = { speed: 0.1, maxForce };
  expectLaws(world, 2.5, laws);
  expectNear(lift.travel, limits.max, 0.01, "the travel");

  lift.motor = { speed: 0, maxForce };
  expectLaws(world, 0.5, laws);
  expectRest(world);
});

trials("a crane's arm holds its load with brakes, and then lifts it as one", 16, (random) => {
  const world = createWorld();
  const parts = whole(random, 2, 6);
  const arm = range(parts, (index) => addBar(world, at(index, 0), at(index + 1, 0), 0.2));
  const load = addBall(world, 0.3, spread(random, 0.2, 200), { x: parts });
  world.weld(arm.at(-1), load);
  const maxTorque = 5 * parts * weightOf(world);
  const holders = [addStatic(world), ...arm];
  const [shoulder] = arm.map((part, index) => {
    const brake = { speed: 0, maxTorque };
    return world.hinge(holders[index], part, { anchor: at(index, 0), motor: brake });
  });
  const laws = [jointsStayClosed(world, 0.02)];
  expectLaws(world, 2, laws);
  expectNear(load.y / parts, 0, 0.01, "the sag over the length");
  shoulder.motor = { speed: 0.25, maxTorque };
  expectLaws(world, 2, laws);
  expectNear(math.atan2(load.y, load.x), 0.5, 0.03, "the angle of the arm");
});

trials("each wheel of a train of gears turns as its radius says", 20, (random) => {
  const world = createWorld();
  const frame = addStatic(world);
  const speed = random(1, 6);
  const radii = range(whole(random, 2, 7), () => spread(random, 0.15, 1.5));
  const wheels = radii.map((radius, index) => {
    const x = 2 * sum(radii.slice(0, index), (each) => each) + radius;
    return add(world, circle(radius), { x, density: spread(random, 1, 10) });
  });
  const [drive] = wheels.map((wheel) => world.hinge(frame, wheel, { anchor: wheel }));
  for (let index = 1; index < wheels.length; index++) {
    world.gear(wheels[index - 1], wheels[index], { ratio: radii[index] / radii[index - 1] });
  }
  // To the motor each disc is half its mass on the first rim. This torque takes half a second.
  const inertia = (sum(wheels, ({ mass }) => mass) * radii[0] ** 2) / 2;
  drive.motor = { speed, maxTorque: 2 * inertia * speed };
  expectLaws(world, 2, [jointsStayClosed(world, 0.02), jointsKeepAngles(world, 0.05)]);
  for (const [index, wheel] of wheels.entries()) {
    const expected = ((-1) ** index * speed * radii[0]) / radii[index];
    expectWithin(wheel.angularVelocity, expected, 0.02, "the spin of a wheel");
  }
});

trials("a crank drives a piston of up to 1,000 times its rod's mass", 16, (random) => {
  const world = createWorld();
  const frame = addStatic(world);
  const radius = random(0.3, 0.8);
  const length = radius * random(2.5, 5);
  const speed = random(1, 8);
  const [pin, wrist] = [at(radius, 0), at(radius + length, 0)];
  const crank = add(world, circle(radius));
  const rod = addBar(world, pin, wrist, 0.1);
  // Small enough to clear the crank, which may come within 15 cm of it.
  const piston = addBall(world, 0.1, rod.mass * spread(random, 1, 1000), wrist);
  const maxTorque = 5 * weightOf(world) * radius * (1 + (speed ** 2 * radius) / G);
  world.hinge(frame, crank, { anchor: ORIGIN, motor: { speed, maxTorque } });
  world.hinge(crank, rod, { anchor: pin });
  world.hinge(rod, piston, { anchor: wrist });
  world.slider(frame, piston);
  function followsCrank() {
    const { x, y } = polar(radius, crank.angle);
    expectNear(piston.x, x + Math.sqrt(length ** 2 - y ** 2), 0.02, "the piston's place");
  }
  expectLaws(world, 3, [jointsStayClosed(world, 0.02), followsCrank]);
  expectWithin(crank.angle, 3 * speed, 0.05, "the crank's angle");
});

trials("a car drives over bumps, with its wheels on their struts", 12, (random) => {
  const world = createWorld();
  const road = range(60, (index) => at(index - 5, index < 8 ? 0 : random(0, 0.1)));
  addStatic(world, chain(road), { friction: 0.9 });
  const speed = random(2, 6);
  const chassis = add(world, box(3, 0.4), { y: 0.8, density: spread(random, 1, 100) });
  const tyres = [-1.2, 1.2].map((x) => add(world, circle(0.4), { x, y: 0.4, friction: 0.9 }));
  const motor = { speed: -speed / 0.4, maxTorque: 0.25 * 0.4 * weightOf(world) };
  for (const tyre of tyres)
    world.wheel(chassis, tyre, { motor, limits: { min: -0.15, max: 0.15 } });
  expectLaws(world, 5, [jointsStayClosed(world, 0.03), staysAboveFloor(world)]);
  expectBetween(chassis.x / (5 * speed), 0.6, 1.05, "the share of the way that the wheels ask for");
});

/** A four-bar linkage: a crank swings the top of the leg, and a rod guides its middle. */
function addLeg(world, hull, axle, phase, motor) {
  // Legs pass each other, as if they were on both sides of the hull.
  const surface = { layer: "leg", collidesWith: ["default"] };
  const crank = add(world, circle(0.2, surface), axle);
  const hip = polar(0.15, phase, axle);
  const leg = add(
    world,
    { ...capsule(1.2, 0.05), ...surface },
    { x: hip.x, y: hip.y - 0.6, angle: TURN / 4 },
  );
  world.hinge(hull, crank, { anchor: axle, motor });
  world.hinge(crank, leg, { anchor: hip });
  world.rod(hull, leg, { anchorA: at(0, axle.y - 0.6) });
  return crank;
}

trials("a walker's legs keep turning under its weight, and stay in their joints", 8, (random) => {
  const world = createWorld();
  addFloor(world);
  const hull = add(world, box(3, 0.4, { collidesWith: [] }), {
    y: 1.4,
    density: spread(random, 1, 100),
  });
  const motor = { speed: random(1, 4), maxTorque: 5 * G * (hull.mass + 1) };
  const cranks = [-1.2, 1.2].flatMap((x) =>
    [0.25, 0.75].map((turns) => addLeg(world, hull, at(x, hull.y), turns * TURN, motor)),
  );
  expectLaws(world, 4, [jointsStayClosed(world, 0.02), staysAboveFloor(world)]);
  for (const crank of cranks) {
    expectWithin(crank.angle - hull.angle, 4 * motor.speed, 0.05, "a crank's angle");
  }
});

trials("a winch reels in a load of any mass at its own speed", 16, (random) => {
  const world = createWorld();
  const speed = random(0.2, 1);
  const hook = addBall(world, 0.1, 1, { y: 2 });
  const load = addBall(world, 0.5, spread(random, 1, 10_000), { y: 1 });
  const cable = world.rope(addStatic(world, [], { y: 8 }), hook);
  world.rope(hook, load);
  const reelIn = () => (cable.length -= speed * world.timeStep);
  expectLaws(world, 3, [jointsStayClosed(world, 0.02), reelIn]);
  expectNear(load.y, 1 + 3 * speed, 0.05, "the load's height");
});

trials("a grab cannot pull a body out of a room of lines", 30, (random) => {
  const world = createWorld();
  addStatic(world, chain(cornersOf(8, 6), { loop: true }));
  const shape = pick(random, [anyShape(random, 0.6), box(1.5, 0.1), capsule(1.5, 0.05)]);
  const body = add(world, shape, { y: 3, angle: random(0, TURN) });
  const hand = world.grab(body, { anchor: body.toWorld(at(random(-0.15, 0.15), 0)) });
  for (let tug = 0; tug < 5; tug++) {
    hand.target = polar(random(5, 8), random(0, TURN), at(0, 3));
    expectLaws(world, 0.4, [staysInRoom(world, 8, 6)]);
  }
});
