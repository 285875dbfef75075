import { BandMatrix } from "./band-matrix.ts";

/** A constraint involves this many neighbouring unknowns. */
export const STENCIL = 5;
/** A step leaves at least this share of every slack, and of every multiplier. */
const KEPT = 0.02;
const KEPT_MULTIPLIER = 0.1;
/** A whole step takes this share off the barrier. */
const BARRIER_CUT = 0.75;
/** Shares of Newton's step. After a short one the barrier waits, and a long one may be the last. */
const SHORT_STEP = 0.2;
const LONG_STEP = 0.9;
/** In barriers, the most that a step may promise to gain per unknown: to lower the barrier, to stop. */
const CENTRED = 10;
const SETTLED = 0.1;
/** A slack starts at no less than this share of its range. */
const FIRST_SLACK = 0.05;

/** A cost to minimise, with bounds on the unknowns and constraints of the form value ≤ 0. */
export interface Problem {
  readonly unknowns: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** Unknowns that share a term are at most this far apart. The last neighbours the first. */
  readonly reach: number;
  readonly constraints: number;
  /** Gives the solver the cost's slope and bend, and the constraints, at the present unknowns. */
  linearise(solver: InteriorPoint): void;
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
  private barrier: number;

  /** `barrier` is in units of the cost, of which each unknown should carry about 1. */
  constructor(problem: Problem, barrier: number) {
    const { unknowns, lower, upper, constraints } = problem;
    const count = constraints + 2 * unknowns.length;
    this.problem = problem;
    this.barrier = barrier;
    this.hessian = new BandMatrix(unknowns.length, problem.reach);
    this.gradient = new Float64Array(unknowns.length);
    this.values = new Float64Array(count);
    this.slackSteps = new Float64Array(count);
    this.firsts = new Int32Array(constraints);
    this.slopes = new Float64Array(constraints * STENCIL);
    this.multipliers = new Float64Array(count);
    this.slacks = new Float64Array(count).fill(1);
    this.linearise();
    for (let k = 0; k < count; k++) {
      const i = (k - constraints) >> 1;
      const range = i < 0 ? 1 : Math.min(upper[i] - lower[i], Math.abs(unknowns[i]) || Infinity);
      this.slacks[k] = Math.max(Math.abs(this.values[k]), FIRST_SLACK * range);
      this.multipliers[k] = barrier / this.slacks[k];
    }
  }

  /** Adds weight · `vector` to the cost's gradient, in the places `first`, `first + stride`, … */
  addSlope(first: number, stride: number, vector: Float64Array, weight: number): void {
    const { gradient } = this;
    for (let k = 0, i = first; k < vector.length; k++, i += stride) {
      gradient[i < gradient.length ? i : i - gradient.length] += weight * vector[k];
    }
  }

  /** States constraint `k`, with its slope by the `STENCIL` unknowns from `first` on. */
  constrain(k: number, first: number, value: number, slope: Float64Array): void {
    this.values[k] = value;
    this.firsts[k] = first;
    for (let j = 0; j < STENCIL; j++) this.slopes[k * STENCIL + j] = slope[j];
    this.addSlope(first, 1, slope, this.push(k));
    this.hessian.addSquare(first, 1, slope, this.multipliers[k] / this.slacks[k]);
  }

  /** Steps until the barrier is down to `goal` and a further step would gain little. */
  converge(goal: number, mostSteps: number): void {
    for (let steps = 0; steps < mostSteps; steps++) {
      this.linearise();
      const promise = this.hessian.solve(this.gradient) / this.gradient.length;
      const share = this.step();
      if (this.barrier <= goal && share > LONG_STEP && promise < SETTLED * goal) break;
      if (promise > CENTRED * this.barrier) continue;
      if (share > SHORT_STEP)
        this.barrier = Math.max(goal, this.barrier * (1 - BARRIER_CUT * share));
    }
  }

  /** How hard constraint `k` pushes the step away from itself. */
  private push(k: number): number {
    const slack = this.slacks[k];
    return (this.barrier + this.multipliers[k] * (this.values[k] + slack)) / slack;
  }

  private linearise(): void {
    const { problem, values, slacks, multipliers, gradient, hessian } = this;
    const { unknowns, lower, upper } = problem;
    hessian.clear();
    gradient.fill(0);
    problem.linearise(this);
    for (let i = 0, k = problem.constraints; i < unknowns.length; i++, k += 2) {
      values[k] = lower[i] - unknowns[i];
      values[k + 1] = unknowns[i] - upper[i];
      gradient[i] += this.push(k + 1) - this.push(k);
      hessian.addDiagonal(i, multipliers[k] / slacks[k] + multipliers[k + 1] / slacks[k + 1]);
    }
  }

  /** Takes as much of Newton's step as keeps the slacks positive, and returns that share. */
  private step(): number {
    const { slacks, slackSteps, multipliers, gradient, barrier } = this;
    const { unknowns } = this.problem;
    this.findSlackSteps();
    let share = 1;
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
      multipliers[k] = Math.max(wanted, KEPT_MULTIPLIER * Math.min(old, barrier / slacks[k]));
    }
    return share;
  }

  private findSlackSteps(): void {
    const { values, slacks, slackSteps, gradient, firsts, slopes } = this;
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
