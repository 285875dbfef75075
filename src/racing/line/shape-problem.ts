import type { InteriorPoint, Problem } from "./interior-point.ts";
import type { Mesh } from "./mesh.ts";
import { Shape } from "./shape.ts";

/** A guide that turns by less than this many radians a spoke is as good as straight. */
const LEAST_TURN = 1e-3;
/** Rounds the shortest line's corners enough for a spline to follow them. */
const TRACE_OF_BENDING = 0.002;
/** Keeps the shortest line from copying the facets of a round edge. */
const TRACE_OF_STEERING = 0.001;

/** A problem whose answer is a line on a mesh. */
export interface LineProblem extends Problem {
  offsets(): Float64Array;
}

/** The line of least curvature or least length. Its unknowns are the offsets. */
export class ShapeProblem implements LineProblem {
  readonly unknowns: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly reach: number;
  readonly constraints = 0;
  private readonly shape: Shape;
  private readonly spacing: number;
  private readonly isShortest: boolean;
  private readonly bendingWeight: number;

  constructor(mesh: Mesh, goal: "curvature" | "length") {
    const { spacing } = mesh;
    this.unknowns = new Float64Array(mesh.spokes.length);
    this.lower = mesh.lower;
    this.upper = mesh.upper;
    this.shape = new Shape(mesh, 1);
    this.spacing = spacing;
    this.isShortest = goal === "length";
    this.reach = this.isShortest ? 3 : 2;
    this.shape.measure(this.unknowns);
    const { curvatures, spans } = this.shape;
    const bending = curvatures.reduce((sum, value, i) => sum + value * value * spans[i], 0);
    const perSpoke = Math.max(bending / spans.length, (LEAST_TURN * LEAST_TURN) / spacing);
    this.bendingWeight = this.isShortest ? TRACE_OF_BENDING * spacing : 1 / perSpoke;
  }

  offsets(): Float64Array {
    return this.unknowns;
  }

  linearise(solver: InteriorPoint): void {
    const { shape, spacing, bendingWeight } = this;
    shape.measure(this.unknowns);
    for (let i = shape.firstBend; i < shape.chords; i++) shape.addBending(solver, i, bendingWeight);
    if (!this.isShortest) return;
    for (let i = 0; i < shape.chords; i++) shape.addLength(solver, i, 1 / spacing);
    for (let i = shape.firstBend; i < shape.chords - shape.firstBend; i++) {
      shape.addSteering(solver, i, TRACE_OF_STEERING * spacing * spacing);
    }
  }
}
