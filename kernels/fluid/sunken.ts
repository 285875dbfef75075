// The part of a piece that lies under a water line.
import { lengthOf, within } from "../../core/math/scalar";
import { first, second } from "./lanes";
import { Piece, Plane } from "./solids";
import { next, previous } from "./table";

/** Places are from the centre of the piece's body. The pressure is `level` there, and grows by `fall` a cell. */
@unmanaged
export class Sunken {
  area: f64;
  momentX: f64;
  momentY: f64;
  private level: f64;
  private fallX: f64;
  private fallY: f64;
  /** The corner that `visit` found last. */
  private x: f64;
  private y: f64;

  measure(piece: Piece, level: f64, fall: v128): void {
    this.area = this.momentX = this.momentY = 0;
    this.level = level;
    this.fallX = first(fall);
    this.fallY = second(fall);
    if (piece.isCircle) this.measureCircle(piece);
    else this.measurePolygon(piece);
  }

  @inline pressureAt(x: f64, y: f64): f64 {
    return this.level + this.fallX * x + this.fallY * y;
  }

  /** The centroid is taken as the centre, since the lift acts along the line through both. */
  private measureCircle(piece: Piece): void {
    const x = piece.now.x - piece.body.centerX;
    const y = piece.now.y - piece.body.centerY;
    const radius = piece.radius;
    const depth = within(
      this.pressureAt(x, y) / (radius * lengthOf(this.fallX, this.fallY)),
      -1,
      1,
    );
    this.area = radius * radius * (Math.acos(-depth) + depth * Math.sqrt(1 - depth * depth));
    this.momentX = this.area * x;
    this.momentY = this.area * y;
  }

  private visit(piece: Piece, one: Plane, other: Plane): void {
    const sine = one.normalX * other.normalY - one.normalY * other.normalX;
    // Two planes that are all but parallel meet nowhere in particular, and make no corner.
    if (sine < 1e-6) return;
    const x = (one.offset * other.normalY - other.offset * one.normalY) / sine;
    const y = (other.offset * one.normalX - one.offset * other.normalX) / sine;
    this.x = piece.now.x - piece.body.centerX + piece.now.turnedX(x, y);
    this.y = piece.now.y - piece.body.centerY + piece.now.turnedY(x, y);
  }

  private measurePolygon(piece: Piece): void {
    const last = previous(piece.endOfPlanes);
    this.x = piece.now.x - piece.body.centerX;
    this.y = piece.now.y - piece.body.centerY;
    this.visit(piece, last, piece.firstPlane);
    const startX = this.x;
    const startY = this.y;
    for (let plane = piece.firstPlane; plane != last; plane = next(plane)) {
      const x = this.x;
      const y = this.y;
      this.visit(piece, plane, next(plane));
      this.addEdge(x, y, this.x, this.y);
    }
    this.addEdge(this.x, this.y, startX, startY);
  }

  /** Adds a triangle from the edge's sunken part to a point on the water line, so the line itself needs none. */
  private addEdge(fromX: f64, fromY: f64, toX: f64, toY: f64): void {
    const atFrom = this.pressureAt(fromX, fromY);
    const atTo = this.pressureAt(toX, toY);
    if (atFrom <= 0 && atTo <= 0) return;
    const start = atFrom > 0 ? 0 : atFrom / (atFrom - atTo);
    const end = atTo > 0 ? 1 : atFrom / (atFrom - atTo);
    const rise = this.level / (this.fallX * this.fallX + this.fallY * this.fallY);
    const apexX = -rise * this.fallX;
    const apexY = -rise * this.fallY;
    const area =
      0.5 * (end - start) * ((fromX - apexX) * (toY - fromY) - (fromY - apexY) * (toX - fromX));
    this.area += area;
    this.momentX += (area * (apexX + 2 * fromX + (start + end) * (toX - fromX))) / 3;
    this.momentY += (area * (apexY + 2 * fromY + (start + end) * (toY - fromY))) / 3;
  }
}
