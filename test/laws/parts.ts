// What the scenes of the laws are built from. They are in metres with y up, and the floor is at
// y = 0, which is also the zero of energy.
import { World, math } from "prall";
import { pick, range, whole } from "../support/trials.ts";

// PRALL_FINER=16 makes every step a sixteenth as long. A law that then holds can be met, so its
// failure at the usual step is the engine's fault and not the scene's.
const FINER = Number(process.env.PRALL_FINER ?? 1);

export const G = 10;
export const TURN = 2 * Math.PI;
export const at = (x, y) => ({ x, y });
export const ORIGIN = at(0, 0);

export function createWorld({ timeStep = 1 / 60, ...options } = {}) {
  return new World({ gravity: at(0, -G), timeStep: timeStep / FINER, ...options });
}

/** Options for a world, other than the usual ones. */
export const PACES = {
  "30 steps a second": { timeStep: 1 / 30 },
  "120 steps a second": { timeStep: 1 / 120 },
  "2 substeps": { substeps: 2 },
  "8 substeps": { substeps: 8 },
};

export const anyPace = (random) => pick(random, [{}, {}, ...Object.values(PACES)]);

export const polar = (radius, angle, from = ORIGIN) =>
  at(from.x + radius * math.cos(angle), from.y + radius * math.sin(angle));

/** The options of a body that moves at `speed` in the direction `angle`. */
export function heading(speed, angle) {
  const { x, y } = polar(speed, angle);
  return { vx: x, vy: y };
}

/** The options of a body at `place` that turns about `pivot`. */
export const carried = (place, spin, pivot = ORIGIN) => ({
  ...place,
  vx: -spin * (place.y - pivot.y),
  vy: spin * (place.x - pivot.x),
  angularVelocity: spin,
});

/** Sets a body turning about `pivot`. */
export function whirl(body, spin, pivot) {
  const { vx, vy } = carried(body.center, spin, pivot);
  Object.assign(body, { vx, vy, angularVelocity: spin });
}

/** The options of a body that is thrown in any direction, with any angle and some spin. */
export function tossed(random, mostSpeed) {
  return {
    ...heading(random(0, mostSpeed), random(0, TURN)),
    angle: random(0, TURN),
    angularVelocity: random(-8, 8),
  };
}

export const box = (width, height, more = {}) => ({ kind: "box", width, height, ...more });
export const circle = (radius, more = {}) => ({ kind: "circle", radius, ...more });
export const polygon = (points) => ({ kind: "polygon", points });
export const chain = (points, more = {}) => ({ kind: "chain", points, ...more });
export const segment = (from, to) => ({ kind: "segment", from, to });

export const regular = (sides, reach) =>
  polygon(range(sides, (corner) => polar(reach, (TURN * corner) / sides)));

/** It lies along x, and its length is between the centres of its caps. */
export function capsule(length, radius) {
  return { kind: "capsule", from: at(-length / 2, 0), to: at(length / 2, 0), radius };
}

/** A circle, capsule, box or polygon that reaches no further than `most` from its origin. */
export function anyShape(random, most) {
  const reach = most * random(0.6, 1);
  const sides = whole(random, 3, 8);
  return pick(random, [
    circle(reach),
    capsule(reach, reach / 2),
    box(1.6 * reach, 1.2 * reach),
    regular(sides, reach),
  ]);
}

/** A body of one shape, or of a list of them, all of one material. */
export function add(
  world,
  shapes,
  { density = 1, friction = 0.6, restitution = 0, ...motion } = {},
) {
  const material = { density, friction, restitution };
  const made = [shapes].flat().map((shape) => ({ ...material, ...shape }));
  return world.body({ ...motion, shapes: made });
}

export const addStatic = (world, shapes = [], options = {}) =>
  add(world, shapes, { type: "static", ...options });

/** A bar between two points. */
export function addBar(world, from, to, thickness, options = {}) {
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  const angle = math.atan2(to.y - from.y, to.x - from.x);
  const middle = at((from.x + to.x) / 2, (from.y + to.y) / 2);
  return add(world, box(length, thickness), { ...middle, angle, ...options });
}

export function addBall(world, radius, mass, options = {}) {
  const density = mass / (Math.PI * radius ** 2);
  return add(world, circle(radius), { density, ...options });
}

/** The thickness of a floor that is a bare line. */
export const LINE = 0;

export function addFloor(world, thickness = 1, options = {}) {
  const line = segment(at(-300, 0), at(300, 0));
  const shape = thickness === LINE ? line : box(600, thickness, { y: -thickness / 2 });
  return addStatic(world, shape, options);
}

/** The corners of a room that stands on the origin. */
export function cornersOf(width, height) {
  const half = width / 2;
  return [at(-half, 0), at(half, 0), at(half, height), at(-half, height)];
}

/** Squares in `rows` rows, whose centres are `across` and `up` apart. Gives the top one. */
export function addPyramid(world, { rows, side, across = side, up = side, x = 0 }) {
  for (let row = 0; row < rows; row++) {
    for (let seat = 0; seat < rows - row; seat++) {
      add(world, box(side, side), at(x + across * (seat + row / 2), side / 2 + up * row));
    }
  }
  return world.bodies.at(-1);
}

/** Hinged links of 50 cm from `hook`, of which the last weighs `ratio` others. Gives that one. */
export function addLoadedChain(world, hook, { links, ratio, angle = -TURN / 4 }) {
  let last = addStatic(world);
  for (let index = 0; index < links; index++) {
    const pin = polar(0.5 * index, angle, hook);
    const density = index === links - 1 ? ratio : 1;
    const link = addBar(world, pin, polar(0.5, angle, pin), 0.1, { density });
    world.hinge(last, link, { anchor: pin });
    last = link;
  }
  return last;
}
