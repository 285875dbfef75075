// A law takes a finished scene, and gives a check to make after each step.
import { distance, energyOf, expectAbove, expectBelow } from "../support/measure.ts";
import { runFor, speedOf, sum } from "../support/measure.ts";

export const dynamicBodies = (world) => world.bodies.filter(({ type }) => type === "dynamic");

export function expectLaws(world, seconds, laws) {
  runFor(world, seconds, () => {
    for (const check of laws) check();
  });
}

/** Makes a check of each dynamic body. */
export function everyBody(world, check) {
  const bodies = dynamicBodies(world);
  return () => bodies.forEach(check);
}

export const staysAboveFloor = (world) =>
  everyBody(world, (body) => expectAbove(body.center.y, -0.1, "the height of a body"));

/** No centre leaves a room that stands on the origin by more than 10 cm. */
export function staysInRoom(world, width, height) {
  return everyBody(world, ({ center }) => {
    const outside = Math.max(Math.abs(center.x) - width / 2, -center.y, center.y - height);
    expectBelow(outside, 0.1, "the way out of the room");
  });
}

/** No body is held back or carried along, so that its pose does not follow its velocity, for `seconds` on end. */
export function movesByItsVelocity(world, seconds) {
  const stateOf = ({ center, angle, vx, vy, angularVelocity }) => ({
    pose: [center.x, center.y, angle],
    velocity: [vx, vy, angularVelocity],
  });
  const tolerances = [0.5, 0.5, 1];
  const tracks = dynamicBodies(world).map((body) => ({ body, last: stateOf(body), astray: 0 }));
  return () => {
    for (const track of tracks) {
      const { last } = track;
      const now = stateOf(track.body);
      const strays = tolerances.some((tolerance, axis) => {
        const pace = (now.pose[axis] - last.pose[axis]) / world.timeStep;
        const ends = [last.velocity[axis], now.velocity[axis]];
        return Math.max(Math.min(...ends) - pace, pace - Math.max(...ends)) > tolerance;
      });
      track.astray = strays ? track.astray + world.timeStep : 0;
      track.last = now;
      expectBelow(track.astray, seconds, "the time for which a body moves off its velocity");
    }
  };
}

const lengthOf = (joint) => distance(joint.anchorA, joint.anchorB);
const springEnergy = (spring) => (spring.stiffness * (lengthOf(spring) - spring.length) ** 2) / 2;

/** Energy never rises above its lowest so far by more than 3% of that at the start, which may have been earlier. */
export function gainsNoEnergy(world, earlier?) {
  const bodies = dynamicBodies(world);
  const springs = world.joints.filter(({ kind }) => kind === "spring");
  const energy = () => energyOf(bodies, world.gravity) + sum(springs, springEnergy);
  const start = energy();
  let lowest = start;
  return () => {
    const now = energy();
    expectBelow((now - lowest) / (earlier ?? start), 0.03, "the share of energy gained");
    lowest = Math.min(lowest, now);
  };
}

const pastLimits = (value, limits) =>
  limits ? Math.max(0, value - limits.max, limits.min - value) : 0;

function offTrack({ anchorA, anchorB, axis, travel, limits }) {
  const aside = axis.x * (anchorB.y - anchorA.y) - axis.y * (anchorB.x - anchorA.x);
  return Math.max(Math.abs(aside), pastLimits(travel, limits));
}

function pulleyStretch({ anchorA, anchorB, groundA, groundB, ratio, length }) {
  return distance(anchorA, groundA) + ratio * distance(anchorB, groundB) - length;
}

/** By what length each kind of joint is out of true. */
const GAPS = {
  hinge: lengthOf,
  weld: lengthOf,
  rod: (rod) => Math.abs(lengthOf(rod) - rod.length),
  rope: (rope) => lengthOf(rope) - rope.length,
  spring: (spring) => pastLimits(lengthOf(spring), spring.limits),
  slider: offTrack,
  wheel: offTrack,
  pulley: pulleyStretch,
};

/** The angle that each kind of joint keeps as it was at the start. */
const KEPT_ANGLES = {
  hinge: (hinge) => pastLimits(hinge.angle, hinge.limits),
  weld: ({ a, b }) => b.angle - a.angle,
  slider: ({ a, b }) => b.angle - a.angle,
  gear: ({ a, b, ratio }) => a.angle + ratio * b.angle,
};

/** No joint opens or passes a limit by more than the length `gap`. */
export function jointsStayClosed(world, gap) {
  const joints = world.joints.filter(({ kind }) => kind in GAPS);
  return () => {
    for (const joint of joints) {
      expectBelow(GAPS[joint.kind](joint), gap, `the gap of a ${joint.kind}`);
    }
  };
}

/** No joint bends, slips or passes a limit by more than `most` radians. */
export function jointsKeepAngles(world, most) {
  const joints = world.joints.filter(({ kind }) => kind in KEPT_ANGLES);
  const angleOf = (joint) => KEPT_ANGLES[joint.kind](joint);
  const starts = joints.map(angleOf);
  return () => {
    for (const [index, joint] of joints.entries()) {
      const error = Math.abs(angleOf(joint) - starts[index]);
      expectBelow(error, most, `the error in the angle of a ${joint.kind}`);
    }
  };
}

/** It does not move at 2 cm/s or turn at 0.05 rad/s. */
export function expectStill(body, metre = 1) {
  expectBelow(speedOf(body) / metre, 0.02, "the speed of a body that should rest");
  expectBelow(Math.abs(body.angularVelocity), 0.05, "the spin of a body that should rest");
}

/** For the next second every body is still. */
export function expectRest(world, metre = 1) {
  expectLaws(world, 1, [everyBody(world, (body) => expectStill(body, metre))]);
}

/** No two bodies overlap by more than the length `most`, unless their `data` says that they are one thing. */
export const staysApart = (world, most) => () => {
  for (const { a, b, separation } of world.contacts()) {
    if (!a.data || a.data !== b.data) expectBelow(-separation, most, "an overlap");
  }
};
