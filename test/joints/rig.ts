// What the tests of joints and forces measure with.
import { expect } from "vitest";
import { PrallError, World } from "prall";

/** Pixels per metre. Every law is checked in metres and in pixels. */
export const SCALES = [1, 50];
export const WEIGHTLESS = { gravity: { x: 0, y: 0 } };

/** A world in which `m` is a metre, with a static anchor at the origin. */
export function rig(m, options = {}) {
  const world = new World({ pixelsPerMeter: m, ...options });
  const at = (x, y) => ({ x: x * m, y: y * m });
  /** A square of 1 m. */
  const block = (x, y, mass = 1, more = {}) =>
    world.box({ ...at(x, y), width: m, height: m, density: mass, ...more });
  const disc = (x, y, radius, mass = 1, more = {}) => {
    const density = mass / (Math.PI * radius * radius);
    return world.circle({ ...at(x, y), radius: radius * m, density, ...more });
  };
  return { world, ground: world.body({ type: "static" }), g: 9.81 * m, at, block, disc };
}

/** The mean seconds between upward crossings of zero, in one sample a step. */
export function periodOf(samples) {
  const crossings = samples.flatMap((value, index) => {
    const before = samples[index - 1];
    return before < 0 && value >= 0 ? [index - value / (value - before)] : [];
  });
  return (crossings.at(-1) - crossings[0]) / (crossings.length - 1) / 60;
}

export const largest = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const speedOf = (body) => Math.hypot(body.vx, body.vy);

export function expectRefusal(world, action, message) {
  const state = () => [world.hash(), [...world.joints, ...world.fields].map((x) => x.toOptions())];
  const before = state();
  expect(action).toThrow(PrallError);
  expect(action).toThrow(message);
  expect(state()).toEqual(before);
}
