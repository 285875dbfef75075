import { type InteriorPoint, STENCIL } from "./interior-point.ts";
import type { Mesh } from "./mesh.ts";
import type { LineSettings } from "./options.ts";
import { Path } from "./path.ts";
import type { LineProblem } from "./shape-problem.ts";
import { Shape } from "./shape.ts";
import { squaredSpeeds } from "./speeds.ts";

/** The solve starts from this share of the squared speeds that the guide line allows. */
const CAUTION = 0.8;
/**
 * No car steers in an instant, so quick steering costs a little time: a share of STEERING ·
 * (the change of curvature over one spacing, times the spacing)². It also keeps out ripples that
 * would gain time on the mesh, and lose it on the curve through the mesh.
 */
const STEERING = 1;

/**
 * The line of least time. Its unknowns alternate: the offset on a spoke, then the squared speed on
 * the chord after it. So both accelerations at a spoke are central differences of five neighbours.
 */
export class TimeProblem implements LineProblem {
  readonly unknowns: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly reach = 6;
  /** The friction circle and the engine's limit, at each spoke, or one limit at an open end. */
  readonly constraints: number;
  private readonly mesh: Mesh;
  private readonly car: LineSettings;
  private readonly shape: Shape;
  /** One over the mean time for a chord. */
  private readonly timeWeight: number;
  private readonly steeringWeights: Float64Array;
  private readonly one = Float64Array.of(1);
  private readonly forwardSlope = new Float64Array(STENCIL);
  private readonly sidewaysSlope = new Float64Array(STENCIL);
  private readonly slope = new Float64Array(STENCIL);

  constructor(mesh: Mesh, car: LineSettings) {
    const shape = (this.shape = new Shape(mesh, 2));
    const guide = new Path(mesh.spokes, mesh.closed);
    const squares = squaredSpeeds(guide, car);
    this.mesh = mesh;
    this.car = car;
    this.constraints = 2 * shape.chords;
    this.unknowns = new Float64Array(2 * shape.count);
    this.lower = new Float64Array(2 * shape.count);
    this.upper = new Float64Array(2 * shape.count).fill(car.topSpeed * car.topSpeed);
    for (let i = 0; i < shape.count; i++) {
      // The last speed of an open line belongs to no chord, and needs only to be inside its bounds.
      const square = (squares[i] + squares[guide.after(i)]) / 2 || this.upper[2 * i + 1];
      this.unknowns[2 * i + 1] = CAUTION * square;
    }
    const times = guide.lengths.map((length, i) => length / Math.sqrt(this.unknowns[2 * i + 1]));
    this.timeWeight = times.length / times.reduce((sum, time) => sum + time);
    const { spacing } = mesh;
    this.steeringWeights = guide.lengths.map((length, i) => {
      // A car that is too slow to need its grip can take a bend tighter than the mesh is made for.
      const radius = Math.min(spacing, this.unknowns[2 * i + 1] / car.grip);
      const scale = (radius * spacing) / length;
      return STEERING * scale * scale * this.timeWeight * times[i];
    });
    this.copyBounds();
  }

  offsets(): Float64Array {
    return this.mesh.lower.map((_, i) => this.unknowns[2 * i]);
  }

  linearise(solver: InteriorPoint): void {
    const { shape } = this;
    this.copyBounds();
    shape.measure(this.unknowns);
    for (let i = 0; i < shape.chords; i++) this.addTime(solver, i);
    for (let i = shape.firstBend; i < shape.chords; i++) this.addGrip(solver, i);
    for (let i = shape.firstBend; i < shape.chords - shape.firstBend; i++) {
      shape.addSteering(solver, i, this.steeringWeights[i]);
    }
    if (this.mesh.closed) return;
    const { grip, engine, startSpeed, endSpeed } = this.car;
    this.addEnd(solver, 0, 0, startSpeed, Math.min(engine, grip));
    this.addEnd(solver, 1, shape.chords - 1, endSpeed, grip);
  }

  private copyBounds(): void {
    const { lower, upper } = this.mesh;
    for (let i = 0; i < lower.length; i++) {
      this.lower[2 * i] = lower[i];
      this.upper[2 * i] = upper[i];
    }
  }

  /** The middle of an end chord is half a chord of `acceleration` from the speed at that end. */
  private addEnd(
    solver: InteriorPoint,
    k: number,
    i: number,
    speed: number,
    acceleration: number,
  ): void {
    const { shape, slope } = this;
    const scale = 1 / (speed * speed + acceleration * this.mesh.spacing);
    const excess = this.unknowns[2 * i + 1] - speed * speed - acceleration * shape.lengths[i];
    slope.fill(0);
    slope[0] = -scale * acceleration * shape.lengthSlopes[2 * i];
    slope[1] = scale;
    slope[2] = -scale * acceleration * shape.lengthSlopes[2 * i + 1];
    solver.constrain(k, 2 * i, scale * excess, slope);
  }

  /** Near a standstill, the mean speed on a chord is well below the speed in its middle. */
  private meanSpeed(i: number): number {
    const square = this.unknowns[2 * i + 1];
    const middle = Math.sqrt(square);
    if (this.mesh.closed || (i > 0 && i < this.shape.chords - 1)) return middle;
    const end = Math.min(middle, i === 0 ? this.car.startSpeed : this.car.endSpeed);
    return (end + Math.sqrt(2 * square - end * end)) / 2;
  }

  private addTime(solver: InteriorPoint, i: number): void {
    const square = this.unknowns[2 * i + 1];
    const pace = this.timeWeight / this.meanSpeed(i);
    const time = pace * this.shape.lengths[i];
    this.shape.addLength(solver, i, pace);
    solver.addSlope(2 * i + 1, 1, this.one, (-0.5 * time) / square);
    solver.hessian.addDiagonal(2 * i + 1, (0.75 * time) / (square * square));
  }

  /** Accelerations are in shares of the grip. */
  private addGrip(solver: InteriorPoint, i: number): void {
    const { shape, forwardSlope, sidewaysSlope, slope } = this;
    const { grip, engine, airDrag } = this.car;
    const before = shape.before(i);
    const first = 2 * before;
    const entry = this.unknowns[first + 1] / grip;
    const exit = this.unknowns[2 * i + 1] / grip;
    const mean = (entry + exit) / 2;
    const span = shape.spans[i];
    const gain = (exit - entry) / (2 * span);
    const forward = gain + airDrag * mean;
    const sideways = mean * shape.curvatures[i];
    for (let k = 0; k < 3; k++) {
      forwardSlope[2 * k] = (-gain * shape.spanSlopes[3 * i + k]) / span;
      sidewaysSlope[2 * k] = mean * shape.curvatureSlopes[3 * i + k];
    }
    forwardSlope[1] = (airDrag - 1 / span) / (2 * grip);
    forwardSlope[3] = (airDrag + 1 / span) / (2 * grip);
    sidewaysSlope[1] = sidewaysSlope[3] = shape.curvatures[i] / (2 * grip);

    const circle = 2 * i;
    for (let k = 0; k < STENCIL; k++) {
      slope[k] = forward * forwardSlope[k] + sideways * sidewaysSlope[k];
    }
    solver.constrain(circle, first, (forward * forward + sideways * sideways - 1) / 2, slope);
    solver.hessian.addSquare(first, 1, forwardSlope, solver.multipliers[circle]);
    solver.hessian.addSquare(first, 1, sidewaysSlope, solver.multipliers[circle]);

    const power = Math.min(engine / grip, 2);
    for (let k = 0; k < STENCIL; k++) slope[k] = forwardSlope[k] / power;
    solver.constrain(circle + 1, first, forward / power - 1, slope);
  }
}
