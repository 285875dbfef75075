import { lengthOf } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";

/** A place on a curve, with its first (`dx`, `dy`) and second derivatives by chord length. */
export interface CurvePoint extends Point {
  dx: number;
  dy: number;
  ddx: number;
  ddy: number;
}

// The diagonal is twice the rest of its row, so each Gauss-Seidel sweep at least halves the error.
const SWEEPS = 40;

/** The cubic spline through some points: periodic when closed, with parabolic ends when open. */
export class Spline {
  readonly spans: number;
  readonly chords: Float64Array;
  private readonly knots: readonly Point[];
  private readonly bendX: Float64Array;
  private readonly bendY: Float64Array;

  constructor(knots: readonly Point[], closed: boolean) {
    this.knots = knots;
    this.spans = closed ? knots.length : knots.length - 1;
    this.chords = Float64Array.from({ length: this.spans }, (_, i) => {
      const next = knots[(i + 1) % knots.length];
      return lengthOf(next.x - knots[i].x, next.y - knots[i].y);
    });
    this.bendX = this.secondDerivatives("x", closed);
    this.bendY = this.secondDerivatives("y", closed);
  }

  /** The place at `share` (0 to 1) of the way from knot `span` to the next. */
  at(span: number, share: number): CurvePoint {
    const { knots, bendX, bendY } = this;
    const next = span + 1 === knots.length ? 0 : span + 1;
    const from = knots[span];
    const runX = knots[next].x - from.x;
    const runY = knots[next].y - from.y;
    const chord = this.chords[span];
    const rest = 1 - share;
    const sagFrom = (rest * (rest * rest - 1) * chord * chord) / 6;
    const sagTo = (share * (share * share - 1) * chord * chord) / 6;
    const tiltFrom = ((1 - 3 * rest * rest) * chord) / 6;
    const tiltTo = ((3 * share * share - 1) * chord) / 6;
    return {
      x: from.x + share * runX + sagFrom * bendX[span] + sagTo * bendX[next],
      y: from.y + share * runY + sagFrom * bendY[span] + sagTo * bendY[next],
      dx: runX / chord + tiltFrom * bendX[span] + tiltTo * bendX[next],
      dy: runY / chord + tiltFrom * bendY[span] + tiltTo * bendY[next],
      ddx: rest * bendX[span] + share * bendX[next],
      ddy: rest * bendY[span] + share * bendY[next],
    };
  }

  /** Arc length of a short piece of a span, by Simpson's rule. */
  lengthBetween(span: number, from: number, to: number): number {
    const speed = (share: number): number => {
      const { dx, dy } = this.at(span, share);
      return lengthOf(dx, dy);
    };
    const mean = (speed(from) + 4 * speed((from + to) / 2) + speed(to)) / 6;
    return mean * (to - from) * this.chords[span];
  }

  private secondDerivatives(axis: "x" | "y", closed: boolean): Float64Array {
    const { knots, chords } = this;
    const count = knots.length;
    const slopes = chords.map(
      (chord, i) => (knots[(i + 1) % count][axis] - knots[i][axis]) / chord,
    );
    const bends = new Float64Array(count);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let i = closed ? 0 : 1; i < this.spans; i++) {
        const before = i === 0 ? count - 1 : i - 1;
        const after = i + 1 === count ? 0 : i + 1;
        const pull = chords[before] * bends[before] + chords[i] * bends[after];
        bends[i] = (6 * (slopes[i] - slopes[before]) - pull) / (2 * (chords[before] + chords[i]));
      }
      if (closed) continue;
      bends[0] = bends[1];
      bends[count - 1] = bends[count - 2];
    }
    return bends;
  }
}
