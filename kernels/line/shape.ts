import { InteriorPoint } from "./interior-point";
import { Mesh } from "./mesh";

/**
 * The lengths and curvatures of a line on a mesh, their slopes by the offsets, and the costs that
 * are made of them. The offset of spoke i is unknown number i · `stride`.
 */
export class Shape {
  readonly count: i32;
  readonly chords: i32;
  /** The spokes that have a chord on either side run from this one up to `chords`. */
  readonly firstBend: i32;
  readonly lengths: Float64Array;
  /** Two for each chord: by the offsets at its start and its end. */
  readonly lengthSlopes: Float64Array;
  /** The length of line that belongs to each spoke. */
  readonly spans: Float64Array;
  readonly curvatures: Float64Array;
  /** Three for each spoke: by the offsets before, at and after it. */
  readonly spanSlopes: Float64Array;
  readonly curvatureSlopes: Float64Array;
  readonly mesh: Mesh;
  readonly stride: i32;
  private readonly directions: Float64Array;
  private readonly headingSlopes: Float64Array;
  private readonly pair: Float64Array = new Float64Array(2);
  private readonly triple: Float64Array = new Float64Array(3);
  private readonly quadruple: Float64Array = new Float64Array(4);

  constructor(mesh: Mesh, stride: i32) {
    const count = (this.count = mesh.count);
    this.mesh = mesh;
    this.stride = stride;
    this.chords = mesh.closed ? count : count - 1;
    this.firstBend = mesh.closed ? 0 : 1;
    this.lengths = new Float64Array(count);
    this.spans = new Float64Array(count);
    this.curvatures = new Float64Array(count);
    this.directions = new Float64Array(2 * count);
    this.lengthSlopes = new Float64Array(2 * count);
    this.headingSlopes = new Float64Array(2 * count);
    this.spanSlopes = new Float64Array(3 * count);
    this.curvatureSlopes = new Float64Array(3 * count);
  }

  before(i: i32): i32 {
    return (i == 0 ? this.count : i) - 1;
  }

  measure(unknowns: Float64Array): void {
    for (let i = 0; i < this.chords; i++) this.measureChord(i, unknowns);
    for (let i = this.firstBend; i < this.chords; i++) this.measureBend(i);
  }

  /** Adds weight · the length of chord i to the cost. */
  addLength(solver: InteriorPoint, i: i32, weight: f64): void {
    const pair = this.pair;
    const stride = this.stride;
    pair[0] = this.lengthSlopes[2 * i];
    pair[1] = this.lengthSlopes[2 * i + 1];
    solver.addSlope(i * stride, stride, pair, weight);
    pair[0] = this.headingSlopes[2 * i];
    pair[1] = this.headingSlopes[2 * i + 1];
    solver.hessian.addSquare(i * stride, stride, pair, weight * this.lengths[i]);
  }

  /** Adds weight · curvature² · length at spoke i. */
  addBending(solver: InteriorPoint, i: i32, weight: f64): void {
    const triple = this.triple;
    const stride = this.stride;
    const curvature = this.curvatures[i];
    const span = this.spans[i];
    for (let k = 0; k < 3; k++) {
      const stretch = (curvature * this.spanSlopes[3 * i + k]) / (2 * span);
      triple[k] = this.curvatureSlopes[3 * i + k] + stretch;
    }
    const first = this.before(i) * stride;
    solver.addSlope(first, stride, triple, 2 * weight * span * curvature);
    solver.hessian.addSquare(first, stride, triple, 2 * weight * span);
  }

  /** Adds weight · (the change of curvature along chord i)². */
  addSteering(solver: InteriorPoint, i: i32, weight: f64): void {
    const quadruple = this.quadruple;
    const stride = this.stride;
    const curvatureSlopes = this.curvatureSlopes;
    const next = i + 1 == this.count ? 0 : i + 1;
    quadruple[0] = -curvatureSlopes[3 * i];
    quadruple[1] = curvatureSlopes[3 * next] - curvatureSlopes[3 * i + 1];
    quadruple[2] = curvatureSlopes[3 * next + 1] - curvatureSlopes[3 * i + 2];
    quadruple[3] = curvatureSlopes[3 * next + 2];
    const change = this.curvatures[next] - this.curvatures[i];
    const first = this.before(i) * stride;
    solver.addSlope(first, stride, quadruple, 2 * weight * change);
    solver.hessian.addSquare(first, stride, quadruple, 2 * weight);
  }

  private measureChord(i: i32, unknowns: Float64Array): void {
    const next = i + 1 == this.count ? 0 : i + 1;
    const xs = this.mesh.xs;
    const ys = this.mesh.ys;
    const dxs = this.mesh.dxs;
    const dys = this.mesh.dys;
    const from = unknowns[i * this.stride];
    const to = unknowns[next * this.stride];
    const runX = xs[next] - xs[i] - to * dys[next] + from * dys[i];
    const runY = ys[next] - ys[i] + to * dxs[next] - from * dxs[i];
    const length = (this.lengths[i] = Math.sqrt(runX * runX + runY * runY));
    const x = (this.directions[2 * i] = runX / length);
    const y = (this.directions[2 * i + 1] = runY / length);
    this.lengthSlopes[2 * i] = x * dys[i] - y * dxs[i];
    this.lengthSlopes[2 * i + 1] = y * dxs[next] - x * dys[next];
    this.headingSlopes[2 * i] = -(x * dxs[i] + y * dys[i]) / length;
    this.headingSlopes[2 * i + 1] = (x * dxs[next] + y * dys[next]) / length;
  }

  /** The turn is measured as 2 · tan(angle / 2), so that a kink costs without bound. */
  private measureBend(i: i32): void {
    const directions = this.directions;
    const headingSlopes = this.headingSlopes;
    const lengthSlopes = this.lengthSlopes;
    const spanSlopes = this.spanSlopes;
    const curvatureSlopes = this.curvatureSlopes;
    const before = this.before(i);
    const a = 2 * before;
    const b = 2 * i;
    const cos = directions[a] * directions[b] + directions[a + 1] * directions[b + 1];
    const sin = directions[a] * directions[b + 1] - directions[a + 1] * directions[b];
    const span = (this.spans[i] = (this.lengths[before] + this.lengths[i]) / 2);
    const gain = 2 / ((1 + cos) * span);
    const curvature = (this.curvatures[i] = gain * sin);
    const at = 3 * i;
    spanSlopes[at] = lengthSlopes[a] / 2;
    spanSlopes[at + 1] = (lengthSlopes[a + 1] + lengthSlopes[b]) / 2;
    spanSlopes[at + 2] = lengthSlopes[b + 1] / 2;
    const thinning = curvature / span;
    curvatureSlopes[at] = -gain * headingSlopes[a] - thinning * spanSlopes[at];
    curvatureSlopes[at + 1] =
      gain * (headingSlopes[b] - headingSlopes[a + 1]) - thinning * spanSlopes[at + 1];
    curvatureSlopes[at + 2] = gain * headingSlopes[b + 1] - thinning * spanSlopes[at + 2];
  }
}
