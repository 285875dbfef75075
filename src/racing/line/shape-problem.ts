import type { InteriorPoint, Problem } from "./interior-point.ts";
import type { Mesh } from "./mesh.ts";
import { Shape } from "./shape.ts";

/** Makes a spoke in a bend of five road widths' radius cost about 1, as the solver expects. */
const BENDING = 100;
/** Rounds the shortest line's corners enough for a spline to follow them. */
const TRACE_OF_BENDING = 0.002;

/** A problem whose answer is a line on a mesh. */
export interface LineProblem extends Problem {
  offsets(): Float64Array;
}

/** The line of least curvature or least length. Its unknowns are the offsets. */
export class ShapeProblem implements LineProblem {
  readonly unknowns: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly reach = 2;
  readonly constraints = 0;
  private readonly shape: Shape;
  private readonly lengthWeight: number;
  private readonly bendingWeight: number;

  constructor(mesh: Mesh, goal: "curvature" | "length") {
    const { spacing } = mesh;
    this.unknowns = new Float64Array(mesh.spokes.length);
    this.lower = mesh.lower;
    this.upper = mesh.upper;
    this.shape = new Shape(mesh, 1);
    this.lengthWeight = goal === "length" ? 1 / spacing : 0;
    this.bendingWeight = (goal === "length" ? TRACE_OF_BENDING : BENDING) * spacing;
  }

  offsets(): Float64Array {
    return this.unknowns;
  }

  linearise(solver: InteriorPoint): void {
    const { shape, lengthWeight, bendingWeight } = this;
    shape.measure(this.unknowns);
    for (let i = shape.firstBend; i < shape.chords; i++) shape.addBending(solver, i, bendingWeight);
    if (lengthWeight === 0) return;
    for (let i = 0; i < shape.chords; i++) shape.addLength(solver, i, lengthWeight);
  }
}
