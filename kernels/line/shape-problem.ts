import { InteriorPoint } from "./interior-point";
import { LineProblem } from "./line-problem";
import { Mesh } from "./mesh";

/** A guide that turns by less than this many radians a spoke is as good as straight. */
const LEAST_TURN: f64 = 1e-3;
/** Rounds the shortest line's corners enough for a spline to follow them. */
const TRACE_OF_BENDING: f64 = 0.002;
/** Keeps the shortest line from copying the facets of a round edge. */
const TRACE_OF_STEERING: f64 = 0.001;

/** The line of least curvature or least length. Its unknowns are the offsets. */
export class ShapeProblem extends LineProblem {
  private readonly isShortest: bool;
  private readonly bendingWeight: f64;

  constructor(mesh: Mesh, isShortest: bool) {
    super(mesh, 1);
    const spacing = mesh.spacing;
    const curvatures = this.shape.curvatures;
    const spans = this.shape.spans;
    this.shape.measure(this.unknowns);
    let bending: f64 = 0;
    for (let i = 0; i < mesh.count; i++) bending += curvatures[i] * curvatures[i] * spans[i];
    const perSpoke = Math.max(bending / f64(mesh.count), (LEAST_TURN * LEAST_TURN) / spacing);
    this.isShortest = isShortest;
    this.bendingWeight = isShortest ? TRACE_OF_BENDING * spacing : 1 / perSpoke;
  }

  linearise(solver: InteriorPoint): void {
    const shape = this.shape;
    const bendingWeight = this.bendingWeight;
    const spacing = shape.mesh.spacing;
    shape.measure(this.unknowns);
    for (let i = shape.firstBend; i < shape.chords; i++) shape.addBending(solver, i, bendingWeight);
    if (!this.isShortest) return;
    for (let i = 0; i < shape.chords; i++) shape.addLength(solver, i, 1 / spacing);
    for (let i = shape.firstBend; i < shape.chords - shape.firstBend; i++) {
      shape.addSteering(solver, i, TRACE_OF_STEERING * spacing * spacing);
    }
  }
}
