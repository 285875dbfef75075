import { World, math } from "prall";
import { pick, range, spread, trials, whole } from "./trials.ts";

export function turned({ x, y }, angle) {
  const [cos, sin] = [math.cos(angle), math.sin(angle)];
  return { x: cos * x - sin * y, y: sin * x + cos * y };
}

/** A typical body's size and the strength of gravity, in one of the units that games use. */
function drawUnits(random) {
  const units = pick(random, ["metres", "metres", "scaled pixels", "bare pixels"]);
  if (units === "metres") return { size: spread(random, 0.04, 20), g: 9.81, pixelsPerMeter: 1 };
  const size = spread(random, 8, 80);
  if (units === "bare pixels") return { size, g: random(300, 2000), pixelsPerMeter: 1 };
  const pixelsPerMeter = random(20, 100);
  return { size, g: 9.81 * pixelsPerMeter, pixelsPerMeter };
}

/**
 * A world in drawn units, turned by a drawn angle and sometimes far from the origin. A test places
 * and reads bodies in the stage's own frame, where y is up, so it never sees the turn or the shift.
 */
export class Stage {
  constructor(random) {
    Object.assign(this, drawUnits(random));
    this.turn = pick(random, [0, Math.PI, random(-Math.PI, Math.PI)]);
    const away = pick(random, [0, 0, 1e5 * this.size]);
    this.origin = { x: random(-away, away), y: random(-away, away) };
    const { pixelsPerMeter } = this;
    this.world = new World({ gravity: this.vector(0, -this.g), pixelsPerMeter });
    /** The seconds in which a body falls half its size, and the speed that it has then. */
    this.beat = Math.sqrt(this.size / this.g);
    this.pace = Math.sqrt(this.size * this.g);
  }

  weightless() {
    this.world.gravity = { x: 0, y: 0 };
  }

  vector(x, y) {
    return turned({ x, y }, this.turn);
  }

  point(x, y) {
    const offset = this.vector(x, y);
    return { x: this.origin.x + offset.x, y: this.origin.y + offset.y };
  }

  /** A body of one shape, or of a list of them. */
  add(shapes, { x = 0, y = 0, angle = 0, vx = 0, vy = 0, ...motion } = {}, surface = {}) {
    const velocity = this.vector(vx, vy);
    return this.world.body({
      ...motion,
      ...this.point(x, y),
      angle: angle + this.turn,
      vx: velocity.x,
      vy: velocity.y,
      shapes: [shapes].flat().map((shape) => ({ ...surface, ...shape })),
    });
  }

  /** Its top is at y = 0. */
  floor(surface, width = 200 * this.size) {
    return this.add(box(width, this.size), { type: "static", y: -this.size / 2 }, surface);
  }

  /** Four walls round the square that reaches `half` from the stage's origin. */
  room(half, surface) {
    const walls = range(4, (side) => {
      const angle = (side * Math.PI) / 2;
      return { ...box(half, 4 * half), ...turned({ x: 1.5 * half, y: 0 }, angle), angle };
    });
    return this.add(walls, { type: "static" }, surface);
  }

  /** The pose of a body's origin, and its velocity. */
  read(body) {
    const place = turned({ x: body.x - this.origin.x, y: body.y - this.origin.y }, -this.turn);
    const velocity = turned({ x: body.vx, y: body.vy }, -this.turn);
    return { ...place, vx: velocity.x, vy: velocity.y, angle: body.angle - this.turn };
  }

  steps(seconds) {
    return Math.ceil(seconds / this.world.timeStep);
  }
}

/** Seeded trials, each on a stage of its own, which a failure describes. */
export function staged(law, count, trial) {
  trials(law, count, (random) => {
    const stage = new Stage(random);
    try {
      trial(stage, random);
    } catch (error) {
      const [size, g, turn] = [stage.size, stage.g, stage.turn].map((each) => each.toPrecision(3));
      error.message += ` (size ${size}, g ${g}, turn ${turn})`;
      throw error;
    }
  });
}

export const circle = (radius) => ({ kind: "circle", radius });
export const box = (width, height = width) => ({ kind: "box", width, height });
export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

export function segment(fromX, fromY, toX, toY) {
  return { kind: "segment", from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
}

/** Lies along x. `length` is between the centres of its two ends. */
export function capsule(length, radius) {
  return { ...segment(-length / 2, 0, length / 2, 0), kind: "capsule", radius };
}

export function regularPolygon(corners, radius) {
  const corner = (index) => turned({ x: radius, y: 0 }, (2 * Math.PI * index) / corners);
  return { kind: "polygon", points: range(corners, corner) };
}

export const SOLIDS = ["circle", "box", "capsule", "polygon"];

/** A convex shape that covers its origin, and reaches exactly `reach` from it. */
export function solid(random, reach, kind = pick(random, SOLIDS)) {
  if (kind === "circle") return circle(reach);
  if (kind === "polygon") return regularPolygon(whole(random, 3, 8), reach);
  const slant = random(0.25, 0.75);
  if (kind === "capsule") return capsule(2 * reach * (1 - slant), reach * slant);
  return box(2 * reach * math.cos(slant), 2 * reach * math.sin(slant));
}
