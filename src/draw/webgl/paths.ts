// Lines, and polygons too large for one quad. Points are x, y, x, y, … in pixels.
import type { Size } from "../camera.ts";
import { type Batch, MOST_CORNERS } from "./batch.ts";
import { Form } from "./shape-shaders.ts";

/** The cosine of a turn beyond which two pieces of a line need a round joint to close their gap. */
const SHARP_TURN = 0.9;
const FEW_CORNERS = 8;
/** Corners times pixels. Each pixel of a polygon's quad measures its distance to every side. */
const MOST_WORK = 200_000;

export function fitsOneQuad(corners: number, halfWidth: number, halfHeight: number): boolean {
  const work = 4 * halfWidth * halfHeight * corners;
  return corners <= FEW_CORNERS || (corners <= MOST_CORNERS && work <= MOST_WORK);
}

/** Where it runs on smoothly its pieces do not overlap, or a faint line would have dark beads. */
export function addLine(
  batch: Batch,
  picture: Size,
  points: readonly number[],
  color: number,
  width: number,
): void {
  batch.fill = color;
  batch.strokeWidth = 0;
  batch.radius = batch.halfHeight = width / 2;
  let isFirst = true;
  for (let at = 2; at < points.length; at += 2) {
    const alongX = points[at] - points[at - 2];
    const alongY = points[at + 1] - points[at - 1];
    const length = Math.sqrt(alongX * alongX + alongY * alongY);
    const isLast = at + 2 === points.length;
    if (length === 0 && !isLast) continue;
    const cos = length > 0 ? alongX / length : 1;
    const sin = length > 0 ? alongY / length : 0;
    const isRoundStart = isFirst || cos * batch.cos + sin * batch.sin < SHARP_TURN;
    isFirst = false;
    batch.x = points[at] - alongX / 2;
    batch.y = points[at + 1] - alongY / 2;
    batch.cos = cos;
    batch.sin = sin;
    batch.halfWidth = (length + width) / 2;
    const isShown =
      Math.abs(2 * batch.x - picture.width) < picture.width + Math.abs(alongX) + 2 * width &&
      Math.abs(2 * batch.y - picture.height) < picture.height + Math.abs(alongY) + 2 * width;
    if (isShown) batch.addBox((isRoundStart ? 0 : Form.flatStart) | (isLast ? 0 : Form.flatEnd));
  }
}
