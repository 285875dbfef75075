import { Problem } from "./interior-point";
import { Mesh } from "./mesh";
import { Shape } from "./shape";

/** A problem about a line on a mesh. The offset of spoke i is unknown number i · `stride`. */
export abstract class LineProblem extends Problem {
  readonly shape: Shape;

  constructor(mesh: Mesh, stride: i32) {
    super(stride * mesh.count);
    this.shape = new Shape(mesh, stride);
  }
}
