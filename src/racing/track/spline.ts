import { lengthOf } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";

/** A place on a curve, with its first (`dx`, `dy`) and second derivatives by chord length. */
export interface CurvePoint extends Point {
  dx: number;
  dy: number;
  ddx: number;
  ddy: number;
}

/** A knot's pull on the others at least halves with each knot between, so after this many it is lost in rounding. */
const INFLUENCE = 56;

/** The cubic spline through some points: periodic when closed, with parabolic ends when open. */
export class Spline {
  readonly spans: number;
  readonly chords: Float64Array;
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  private readonly bendX: Float64Array;
  private readonly bendY: Float64Array;

  constructor(knots: readonly Point[], closed: boolean) {
    this.spans = closed ? knots.length : knots.length - 1;
    const [xs, ys] = [0, 1].map(() => new Float64Array(knots.length));
    for (let i = 0; i < knots.length; i++) {
      xs[i] = knots[i].x;
      ys[i] = knots[i].y;
    }
    this.xs = xs;
    this.ys = ys;
    this.chords = new Float64Array(this.spans);
    for (let i = 0; i < this.spans; i++) {
      const next = i + 1 === knots.length ? 0 : i + 1;
      this.chords[i] = lengthOf(xs[next] - xs[i], ys[next] - ys[i]);
    }
    this.bendX = this.secondDerivatives(xs, closed);
    this.bendY = this.secondDerivatives(ys, closed);
  }

  /** The place at `share` (0 to 1) of the way from knot `span` to the next. */
  at(span: number, share: number): CurvePoint {
    const { xs, ys, bendX, bendY } = this;
    const next = span + 1 === xs.length ? 0 : span + 1;
    const runX = xs[next] - xs[span];
    const runY = ys[next] - ys[span];
    const chord = this.chords[span];
    const rest = 1 - share;
    const sagFrom = (rest * (rest * rest - 1) * chord * chord) / 6;
    const sagTo = (share * (share * share - 1) * chord * chord) / 6;
    const tiltFrom = ((1 - 3 * rest * rest) * chord) / 6;
    const tiltTo = ((3 * share * share - 1) * chord) / 6;
    return {
      x: xs[span] + share * runX + sagFrom * bendX[span] + sagTo * bendX[next],
      y: ys[span] + share * runY + sagFrom * bendY[span] + sagTo * bendY[next],
      dx: runX / chord + tiltFrom * bendX[span] + tiltTo * bendX[next],
      dy: runY / chord + tiltFrom * bendY[span] + tiltTo * bendY[next],
      ddx: rest * bendX[span] + share * bendX[next],
      ddy: rest * bendY[span] + share * bendY[next],
    };
  }

  /** Arc length of a short piece of a span, by Simpson's rule. */
  lengthBetween(span: number, from: number, to: number): number {
    const middle = this.speedAt(span, (from + to) / 2);
    const mean = (this.speedAt(span, from) + 4 * middle + this.speedAt(span, to)) / 6;
    return mean * (to - from) * this.chords[span];
  }

  private speedAt(span: number, share: number): number {
    const { dx, dy } = this.at(span, share);
    return lengthOf(dx, dy);
  }

  /** By Thomas's algorithm. A ring is unrolled so far past both ends that they do not matter. */
  private secondDerivatives(values: Float64Array, closed: boolean): Float64Array {
    const { chords } = this;
    const count = values.length;
    const bends = new Float64Array(count);
    const first = closed ? -INFLUENCE : 1;
    const rows = closed ? count + 2 * INFLUENCE : count - 2;
    const ratios = new Float64Array(rows + 1);
    const known = new Float64Array(rows + 1);
    // A parabolic end has the bend of its neighbour.
    if (!closed) ratios[0] = -1;
    for (let row = 1; row <= rows; row++) {
      const i = (first + row - 1 + INFLUENCE * count) % count;
      const before = i === 0 ? count - 1 : i - 1;
      const after = i + 1 === count ? 0 : i + 1;
      const kink =
        (values[after] - values[i]) / chords[i] - (values[i] - values[before]) / chords[before];
      const pivot = 2 * (chords[before] + chords[i]) - chords[before] * ratios[row - 1];
      ratios[row] = chords[i] / pivot;
      known[row] = (6 * kink - chords[before] * known[row - 1]) / pivot;
    }
    let bend = closed || rows === 0 ? 0 : known[rows] / (1 + ratios[rows]);
    for (let row = rows, i = first + rows; i >= 0; row--, i--) {
      if (i < count) bends[i] = bend;
      bend = known[row] - ratios[row] * bend;
    }
    return bends;
  }
}
