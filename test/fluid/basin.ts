import { createFluid } from "prall/fluid";
import { Stage, box, points, segment, turned } from "../support/stage.ts";
import { range, spread, trials } from "../support/trials.ts";

/** A stage with a liquid. Its `size` is ten spacings, and the grid lies at a drawn offset and angle to it. */
export class Basin extends Stage {
  constructor(random) {
    super(random);
    // From a quarter of the default's fall in a step, in spacings, to three times it.
    this.spacing = (this.g * this.world.timeStep ** 2) / spread(random, 0.014, 0.16);
    this.size = 10 * this.spacing;
    this.beat = Math.sqrt(this.size / this.g);
    this.pace = Math.sqrt(this.size * this.g);
    this.origin = {
      x: this.origin.x + random(0, this.size),
      y: this.origin.y + random(0, this.size),
    };
  }

  pour(options = {}) {
    return (this.fluid = createFluid(this.world, { spacing: this.spacing, ...options }));
  }

  /** From here on, lengths are in sizes and times in beats. This is a region from pairs of x and y. */
  polygon(...pairs) {
    return {
      kind: "polygon",
      points: pairs.map(([x, y]) => this.point(x * this.size, y * this.size)),
    };
  }

  area(left, bottom, right, top) {
    return this.polygon([left, bottom], [right, bottom], [right, top], [left, top]);
  }

  /** Bare segments through some points. */
  lines(pairs, motion = { type: "static" }, surface = {}) {
    const ends = points(...pairs.map(([x, y]) => [x * this.size, y * this.size]));
    const shapes = ends
      .slice(1)
      .map((to, index) => segment(ends[index].x, ends[index].y, to.x, to.y));
    return this.add(shapes, motion, surface);
  }

  slab(left, bottom, right, top) {
    const { size } = this;
    const middle = { x: (size * (left + right)) / 2, y: (size * (bottom + top)) / 2 };
    return { ...box(size * (right - left), size * (top - bottom)), ...middle };
  }

  /** A closed one, with a corner at the origin. */
  tank(width, height = 6) {
    return this.lines([
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
      [0, 0],
    ]);
  }

  /** In sizes, and sizes a beat. */
  get particles() {
    const { positions, velocities, count } = this.fluid;
    return range(count, (index) => {
      const offset = {
        x: positions[2 * index] - this.origin.x,
        y: positions[2 * index + 1] - this.origin.y,
      };
      const { x, y } = turned(offset, -this.turn);
      const velocity = turned(
        { x: velocities[2 * index], y: velocities[2 * index + 1] },
        -this.turn,
      );
      return {
        x: x / this.size,
        y: y / this.size,
        vx: velocity.x / this.pace,
        vy: velocity.y / this.pace,
      };
    });
  }

  /** The area that its particles stand for. */
  get volume() {
    return this.fluid.count / 100;
  }

  heightOf(body) {
    return this.read(body).y / this.size;
  }

  run(beats, each?) {
    for (let step = 1, last = this.steps(beats * this.beat); step <= last; step++) {
      this.world.step();
      each?.((step * this.world.timeStep) / this.beat, step);
    }
  }

  /** The mean of a measure over a while, which evens out waves. */
  averaged(beats, measure) {
    const values = [];
    this.run(beats, (_time, step) => step % 3 === 0 && values.push(measure()));
    return mean(values);
  }

  sleepsWithin(beats) {
    for (let left = this.steps(beats * this.beat); left > 0 && !this.isAsleep; left--)
      this.world.step();
    return this.isAsleep;
  }

  get isAsleep() {
    return (
      this.fluid.sleeping &&
      this.world.bodies.every((body) => body.type !== "dynamic" || body.sleeping)
    );
  }
}

/** Of no values it is NaN, which fails every bound. */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const meanOf = (particles, name) => mean(particles.map((particle) => particle[name]));

export function inBasins(law, count, trial) {
  trials(law, count, (random) => trial(new Basin(random), random));
}
