import type { Area, Geometry, Point } from "../physics/index.ts";
import { polygonOf } from "../physics/shapes/figure.ts";
import { traceLine } from "./marks.ts";
import type { Painting } from "./painting.ts";

const OPACITY = { water: 0.3, wind: 0.1 };
const ATTRACTOR_RADIUS = 4;

function outlineOf(shape: Geometry | null, area: Area): readonly Point[] {
  const isClosed = shape && shape.kind !== "segment" && shape.kind !== "chain";
  return polygonOf(isClosed ? shape : { kind: "box", ...area, angle: 0 });
}

/** Fields that act everywhere have no place to be drawn. */
export function paintFields(painting: Painting): void {
  const { world, surface, projection, settings } = painting;
  for (const field of world.fields) {
    if (field.kind === "attractor") {
      const { x, y } = projection.toScreen(field);
      surface.dot(x, y, ATTRACTOR_RADIUS, settings.theme.field);
    } else if ((field.kind === "water" || field.kind === "wind") && field.area) {
      traceLine(
        surface.pen,
        outlineOf(field.shape, field.area).map((point) => projection.toScreen(point)),
      );
      surface.fill(settings.theme.field, OPACITY[field.kind]);
    }
  }
}
