import { BandMatrix } from "./band-matrix";

/** A constraint involves this many neighbouring unknowns. */
export const STENCIL = 5;
/** A step leaves at least this share of every slack, and of every multiplier. */
const KEPT: f64 = 0.02;
const KEPT_MULTIPLIER: f64 = 0.1;
/** A whole step takes this share off the barrier. */
const BARRIER_CUT: f64 = 0.75;
/** Shares of Newton's step. After a short one the barrier waits, and a long one may be the last. */
const SHORT_STEP: f64 = 0.2;
const LONG_STEP: f64 = 0.9;
/** In barriers, the most that a step may promise to gain per unknown: to lower the barrier, to stop. */
const CENTRED: f64 = 10;
const SETTLED: f64 = 0.1;
/** A slack starts at no less than this share of its range. */
const FIRST_SLACK: f64 = 0.05;

/**
 * A cost to minimise, with bounds on the unknowns and constraints of the form value ≤ 0. Unknowns
 * that share a term are at most six apart, and the last neighbours the first.
 */
export abstract class Problem {
  readonly unknowns: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  constraints: i32 = 0;

  constructor(size: i32) {
    this.unknowns = new Float64Array(size);
    this.lower = new Float64Array(size);
    this.upper = new Float64Array(size);
  }

  /** Gives the solver the cost's slope and bend, and the constraints, at the present unknowns. */
  abstract linearise(solver: InteriorPoint): void;
}

/**
 * A primal-dual interior-point method. Every bound and constraint has a slack, and need not hold
 * at the start, so the bounds may be moved between two calls of `converge` for a warm start.
 */
export class InteriorPoint {
  /** The problem adds a positive semidefinite estimate of its Lagrangian's second derivatives. */
  readonly hessian: BandMatrix;
  /** The cost's gradient. Solving turns it into the step, negated. */
  private readonly gradient: Float64Array;
  private readonly problem: Problem;
  /** These list the constraints, then the lower and upper bound of each unknown. */
  readonly multipliers: Float64Array;
  private readonly values: Float64Array;
  private readonly slacks: Float64Array;
  private readonly slackSteps: Float64Array;
  private readonly firsts: Int32Array;
  private readonly slopes: Float64Array;
  private barrier: f64;

  /** `barrier` is in units of the cost, of which each unknown should carry about 1. */
  constructor(problem: Problem, barrier: f64) {
    const unknowns = problem.unknowns;
    const constraints = problem.constraints;
    const count = constraints + 2 * unknowns.length;
    this.problem = problem;
    this.barrier = barrier;
    this.hessian = new BandMatrix(unknowns.length);
    this.gradient = new Float64Array(unknowns.length);
    this.values = new Float64Array(count);
    this.slackSteps = new Float64Array(count);
    this.firsts = new Int32Array(constraints);
    this.slopes = new Float64Array(constraints * STENCIL);
    this.multipliers = new Float64Array(count);
    this.slacks = new Float64Array(count).fill(1);
  }

  /** Gives every slack and multiplier a first value. */
  start(): void {
    const unknowns = this.problem.unknowns;
    const lower = this.problem.lower;
    const upper = this.problem.upper;
    const constraints = this.problem.constraints;
    this.linearise();
    for (let k = 0; k < this.slacks.length; k++) {
      const i = (k - constraints) >> 1;
      let range: f64 = i < 0 ? 1 : upper[i] - lower[i];
      if (i >= 0 && unknowns[i] != 0) range = Math.min(range, Math.abs(unknowns[i]));
      this.slacks[k] = Math.max(Math.abs(this.values[k]), FIRST_SLACK * range);
      this.multipliers[k] = this.barrier / this.slacks[k];
    }
  }

  /** Adds weight · `vector` to the cost's gradient, in the places `first`, `first + stride`, … */
  addSlope(first: i32, stride: i32, vector: Float64Array, weight: f64): void {
    const gradient = this.gradient;
    for (let k = 0, i = first; k < vector.length; k++, i += stride) {
      gradient[i < gradient.length ? i : i - gradient.length] += weight * vector[k];
    }
  }

  /** States constraint `k`, with its slope by the `STENCIL` unknowns from `first` on. */
  constrain(k: i32, first: i32, value: f64, slope: Float64Array): void {
    this.values[k] = value;
    this.firsts[k] = first;
    const gradient = this.gradient;
    const slopes = this.slopes;
    const nearness = 1 / this.slacks[k];
    const push = this.push(k, nearness);
    for (let j = 0, i = first; j < STENCIL; j++, i++) {
      slopes[k * STENCIL + j] = slope[j];
      gradient[i < gradient.length ? i : i - gradient.length] += push * slope[j];
    }
    this.hessian.addSquareOfFive(first, slope, this.multipliers[k] * nearness);
  }

  /** Steps until the barrier is down to `goal` and a further step would gain little. */
  converge(goal: f64, mostSteps: i32): void {
    for (let steps = 0; steps < mostSteps; steps++) {
      this.linearise();
      const promise = this.hessian.solve(this.gradient) / f64(this.gradient.length);
      const share = this.step();
      if (this.barrier <= goal && share > LONG_STEP && promise < SETTLED * goal) break;
      if (promise > CENTRED * this.barrier) continue;
      if (share > SHORT_STEP)
        this.barrier = Math.max(goal, this.barrier * (1 - BARRIER_CUT * share));
    }
  }

  /** How hard constraint `k` pushes the step away from itself. `nearness` is one over its slack. */
  private push(k: i32, nearness: f64): f64 {
    return (this.barrier + this.multipliers[k] * (this.values[k] + this.slacks[k])) * nearness;
  }

  private linearise(): void {
    const problem = this.problem;
    const values = this.values;
    const slacks = this.slacks;
    const multipliers = this.multipliers;
    const gradient = this.gradient;
    const hessian = this.hessian;
    const unknowns = problem.unknowns;
    const lower = problem.lower;
    const upper = problem.upper;
    hessian.clear();
    gradient.fill(0);
    problem.linearise(this);
    for (let i = 0, k = problem.constraints; i < unknowns.length; i++, k += 2) {
      values[k] = lower[i] - unknowns[i];
      values[k + 1] = unknowns[i] - upper[i];
      const below = 1 / slacks[k];
      const above = 1 / slacks[k + 1];
      gradient[i] += this.push(k + 1, above) - this.push(k, below);
      hessian.addDiagonal(i, multipliers[k] * below + multipliers[k + 1] * above);
    }
  }

  /** Takes as much of Newton's step as keeps the slacks positive, and returns that share. */
  private step(): f64 {
    const slacks = this.slacks;
    const slackSteps = this.slackSteps;
    const multipliers = this.multipliers;
    const gradient = this.gradient;
    const barrier = this.barrier;
    const unknowns = this.problem.unknowns;
    this.findSlackSteps();
    let share: f64 = 1;
    for (let k = 0; k < slacks.length; k++) {
      const room = (1 - KEPT) * slacks[k];
      if (-share * slackSteps[k] > room) share = -room / slackSteps[k];
    }
    if (!(share > 0)) return 0;
    for (let i = 0; i < unknowns.length; i++) unknowns[i] -= share * gradient[i];
    for (let k = 0; k < slacks.length; k++) {
      const old = multipliers[k];
      const wanted = (barrier - old * slackSteps[k]) / slacks[k];
      slacks[k] += share * slackSteps[k];
      // Each multiplier is held back on its own, so that one bend does not slow the whole lap.
      if (wanted > KEPT_MULTIPLIER * old) multipliers[k] = wanted;
      else multipliers[k] = Math.max(wanted, KEPT_MULTIPLIER * Math.min(old, barrier / slacks[k]));
    }
    return share;
  }

  private findSlackSteps(): void {
    const values = this.values;
    const slacks = this.slacks;
    const slackSteps = this.slackSteps;
    const gradient = this.gradient;
    const firsts = this.firsts;
    const slopes = this.slopes;
    const size = gradient.length;
    for (let k = 0; k < firsts.length; k++) {
      let change = -values[k] - slacks[k];
      for (let j = 0, i = firsts[k]; j < STENCIL; j++, i++) {
        change += slopes[k * STENCIL + j] * gradient[i < size ? i : i - size];
      }
      slackSteps[k] = change;
    }
    for (let i = 0, k = firsts.length; i < size; i++, k += 2) {
      slackSteps[k] = -values[k] - slacks[k] - gradient[i];
      slackSteps[k + 1] = -values[k + 1] - slacks[k + 1] + gradient[i];
    }
  }
}
