import { InteriorPoint, STENCIL } from "./interior-point";
import { LineProblem } from "./line-problem";
import { Column, Mesh } from "./mesh";

/**
 * No car steers in an instant, so quick steering costs a little time: a share of STEERING ·
 * (the change of curvature over one spacing, times the spacing)². It also keeps out ripples that
 * would gain time on the mesh, and lose it on the curve through the mesh.
 */
const STEERING: f64 = 1;

/** As in the options of `idealLine`. */
export class Car {
  grip: f64;
  engine: f64;
  topSpeed: f64;
  airDrag: f64;
  downforce: f64;
  power: f64;
  brakes: f64;
  startSpeed: f64;
  endSpeed: f64;
  /** The most that it has on the first and on the last chord of an open line. */
  startAcceleration: f64;
  endBraking: f64;
}

/**
 * The line of least time. Its unknowns alternate: the offset on a spoke, then the squared speed on
 * the chord after it. So both accelerations at a spoke are central differences of five neighbours.
 */
export class TimeProblem extends LineProblem {
  /** At each spoke: the friction circle and the engine, and the power and the brakes if they have a limit. */
  private readonly limits: i32;
  /** One over the mean time for a chord. */
  private readonly timeWeight: f64;
  private readonly car: Car;
  private readonly steeringWeights: Float64Array;
  private readonly one: Float64Array = new Float64Array(1).fill(1);
  private readonly forwardSlope: Float64Array = new Float64Array(STENCIL);
  private readonly sidewaysSlope: Float64Array = new Float64Array(STENCIL);
  private readonly slope: Float64Array = new Float64Array(STENCIL);

  constructor(mesh: Mesh, car: Car) {
    super(mesh, 2);
    this.car = car;
    this.steeringWeights = new Float64Array(mesh.count);
    const shape = this.shape;
    const unknowns = this.unknowns;
    this.limits = 2 + i32(car.power < Infinity) + i32(car.brakes < Infinity);
    // The two ends of an open line have one limit each.
    this.constraints = this.limits * (shape.chords - shape.firstBend) + 2 * shape.firstBend;
    shape.measure(unknowns);
    for (let i = 0; i < shape.count; i++) {
      unknowns[2 * i + 1] = mesh.at(Column.Square, i);
      this.upper[2 * i + 1] = car.topSpeed * car.topSpeed;
    }
    let lapTime: f64 = 0;
    for (let i = 0; i < shape.chords; i++) {
      lapTime += shape.lengths[i] / Math.sqrt(unknowns[2 * i + 1]);
    }
    this.timeWeight = f64(shape.chords) / lapTime;
    for (let i = 0; i < shape.chords; i++) {
      const square = unknowns[2 * i + 1];
      // A car that is too slow to need its grip can take a bend tighter than the mesh is made for.
      const radius = Math.min(mesh.spacing, square / car.grip);
      const scale = (radius * mesh.spacing) / shape.lengths[i];
      const time = shape.lengths[i] / Math.sqrt(square);
      this.steeringWeights[i] = STEERING * scale * scale * this.timeWeight * time;
    }
  }

  linearise(solver: InteriorPoint): void {
    const shape = this.shape;
    const car = this.car;
    shape.measure(this.unknowns);
    for (let i = 0; i < shape.chords; i++) this.addTime(solver, i);
    for (let i = shape.firstBend; i < shape.chords; i++) this.addGrip(solver, i);
    for (let i = shape.firstBend; i < shape.chords - shape.firstBend; i++) {
      shape.addSteering(solver, i, this.steeringWeights[i]);
    }
    if (shape.mesh.closed) return;
    this.addEnd(solver, this.constraints - 2, 0, car.startSpeed, car.startAcceleration);
    this.addEnd(solver, this.constraints - 1, shape.chords - 1, car.endSpeed, car.endBraking);
  }

  /** The middle of an end chord is half a chord of `acceleration` from the speed at that end. */
  private addEnd(solver: InteriorPoint, k: i32, i: i32, speed: f64, acceleration: f64): void {
    const shape = this.shape;
    const slope = this.slope;
    const scale = 1 / (speed * speed + acceleration * this.shape.mesh.spacing);
    const excess = this.unknowns[2 * i + 1] - speed * speed - acceleration * shape.lengths[i];
    slope.fill(0);
    slope[0] = -scale * acceleration * shape.lengthSlopes[2 * i];
    slope[1] = scale;
    slope[2] = -scale * acceleration * shape.lengthSlopes[2 * i + 1];
    solver.constrain(k, 2 * i, scale * excess, slope);
  }

  /** Near a standstill, the mean speed on a chord is well below the speed in its middle. */
  private meanSpeed(i: i32): f64 {
    const square = this.unknowns[2 * i + 1];
    const middle = Math.sqrt(square);
    if (this.shape.mesh.closed || (i > 0 && i < this.shape.chords - 1)) return middle;
    const end = Math.min(middle, i == 0 ? this.car.startSpeed : this.car.endSpeed);
    return (end + Math.sqrt(2 * square - end * end)) / 2;
  }

  private addTime(solver: InteriorPoint, i: i32): void {
    const square = this.unknowns[2 * i + 1];
    const pace = this.timeWeight / this.meanSpeed(i);
    const time = pace * this.shape.lengths[i];
    this.shape.addLength(solver, i, pace);
    solver.addSlope(2 * i + 1, 1, this.one, (-0.5 * time) / square);
    solver.hessian.addDiagonal(2 * i + 1, (0.75 * time) / (square * square));
  }

  /** Accelerations are in shares of the grip at rest. */
  private addGrip(solver: InteriorPoint, i: i32): void {
    const shape = this.shape;
    const forwardSlope = this.forwardSlope;
    const sidewaysSlope = this.sidewaysSlope;
    const slope = this.slope;
    const grip = this.car.grip;
    const airDrag = this.car.airDrag;
    const downforce = this.car.downforce;
    const before = shape.before(i);
    const first = 2 * before;
    const entry = this.unknowns[first + 1] / grip;
    const exit = this.unknowns[2 * i + 1] / grip;
    const mean = (entry + exit) / 2;
    const span = shape.spans[i];
    const gain = (exit - entry) / (2 * span);
    const stretch = -gain / span;
    const forward = gain + airDrag * mean;
    const sideways = mean * shape.curvatures[i];
    for (let k = 0; k < 3; k++) {
      forwardSlope[2 * k] = stretch * shape.spanSlopes[3 * i + k];
      sidewaysSlope[2 * k] = mean * shape.curvatureSlopes[3 * i + k];
    }
    forwardSlope[1] = (airDrag - 1 / span) / (2 * grip);
    forwardSlope[3] = (airDrag + 1 / span) / (2 * grip);
    sidewaysSlope[1] = sidewaysSlope[3] = shape.curvatures[i] / (2 * grip);

    const circle = this.limits * (i - shape.firstBend);
    this.addPedals(solver, circle + 1, first, forward, mean * grip);

    // From here on, they are in shares of the grip at this speed.
    const share = 1 / (1 + downforce * mean);
    const bySquare = downforce / (2 * grip);
    const along = share * forward;
    const across = share * sideways;
    for (let k = 0; k < STENCIL; k++) {
      const growth = f64(k & 1) * bySquare;
      forwardSlope[k] = share * (forwardSlope[k] - along * growth);
      sidewaysSlope[k] = share * (sidewaysSlope[k] - across * growth);
      slope[k] = along * forwardSlope[k] + across * sidewaysSlope[k];
    }
    solver.constrain(circle, first, (along * along + across * across - 1) / 2, slope);
    solver.hessian.addSquareOfFive(first, forwardSlope, solver.multipliers[circle]);
    solver.hessian.addSquareOfFive(first, sidewaysSlope, solver.multipliers[circle]);
  }

  /** The limits of the engine, its power and the brakes, as the constraints from `next` on. */
  private addPedals(solver: InteriorPoint, next: i32, first: i32, forward: f64, square: f64): void {
    const forwardSlope = this.forwardSlope;
    const slope = this.slope;
    const car = this.car;
    // A limit far past the tyres' would only upset the scale.
    const most = 2 * (car.grip + car.downforce * car.topSpeed * car.topSpeed);
    const engine = car.grip / Math.min(car.engine, most);
    for (let k = 0; k < STENCIL; k++) slope[k] = engine * forwardSlope[k];
    solver.constrain(next++, first, engine * forward - 1, slope);
    if (car.brakes < Infinity) {
      const brakes = -car.grip / Math.min(car.brakes, most);
      for (let k = 0; k < STENCIL; k++) slope[k] = brakes * forwardSlope[k];
      solver.constrain(next++, first, brakes * forward - 1, slope);
    }
    if (car.power < Infinity) {
      const power = (car.grip * Math.sqrt(square)) / Math.min(car.power, most * car.topSpeed);
      const bySpeed = Math.max(0, forward) / (4 * square);
      for (let k = 0; k < STENCIL; k++) slope[k] = power * (forwardSlope[k] + f64(k & 1) * bySpeed);
      solver.constrain(next, first, power * forward - 1, slope);
    }
  }
}
