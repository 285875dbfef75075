import { assert } from "vitest";

/** Takes `steps` steps, and calls `watch` with the number of each after it. */
export function run(world, steps, watch = () => {}) {
  for (let step = 1; step <= steps; step++) {
    world.step();
    watch(step);
  }
}

/** The same as `run`, for the whole number of steps that is nearest to `seconds`. */
export function runFor(world, seconds, watch?) {
  run(world, Math.round(seconds / world.timeStep), watch);
}

/** What `read` gives after each step of the next seconds. */
export function samplesOf(world, seconds, read) {
  const samples = [];
  runFor(world, seconds, () => samples.push(read()));
  return samples;
}

/** The least and the greatest value that `read` gives after any of the next steps. */
export function extremes(world, steps, read) {
  const values = [];
  run(world, steps, () => values.push(read()));
  return { least: Math.min(...values), most: Math.max(...values) };
}

export const sum = (items, read) => items.reduce((total, item) => total + read(item), 0);
export const speedOf = (body) => Math.hypot(body.vx, body.vy);
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Kinetic energy, and potential energy counted from the origin. */
export function energyOf(bodies, gravity = { x: 0, y: 0 }) {
  return sum(bodies, (body) => {
    const { mass, inertia, angularVelocity, center } = body;
    const kinetic = (mass * speedOf(body) ** 2 + inertia * angularVelocity ** 2) / 2;
    return kinetic - mass * (gravity.x * center.x + gravity.y * center.y);
  });
}

/** Linear momentum, and angular momentum about the origin. */
export function momentumOf(bodies) {
  const orbit = ({ mass, center, vx, vy }) => mass * (center.x * vy - center.y * vx);
  return {
    x: sum(bodies, (body) => body.mass * body.vx),
    y: sum(bodies, (body) => body.mass * body.vy),
    angular: sum(bodies, (body) => orbit(body) + body.inertia * body.angularVelocity),
  };
}

export function expectBetween(value, least, most, what = "value") {
  if (value >= least && value <= most) return;
  const [shown, low, high] = [value, least, most].map((each) => Number(each?.toPrecision(6)));
  assert.fail(`${what} is ${shown}, outside ${low} to ${high}`);
}

export const expectNear = (value, expected, tolerance, what) =>
  expectBetween(value, expected - tolerance, expected + tolerance, what);

/** `share` is the tolerance as a share of the expected value. */
export const expectWithin = (value, expected, share, what) =>
  expectNear(value, expected, Math.abs(expected) * share, what);

export const expectBelow = (value, most, what) => expectBetween(value, -Infinity, most, what);
export const expectAbove = (value, least, what) => expectBetween(value, least, Infinity, what);
