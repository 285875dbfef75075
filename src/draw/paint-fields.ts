import type { Area } from "../physics/index.ts";
import { paintDot, traceLine } from "./marks.ts";
import type { Painting } from "./painting.ts";

const OPACITY = { water: 0.3, wind: 0.1 };
const ATTRACTOR_RADIUS = 4;

function tint({ surface, projection, settings }: Painting, area: Area, opacity: number): void {
  const from = projection.toScreen({ x: area.x - area.width / 2, y: area.y - area.height / 2 });
  const to = projection.toScreen({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
  traceLine(surface.pen, [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }]);
  surface.fill(settings.theme.field, opacity);
}

/** Fields that act everywhere have no place to be drawn. */
export function paintFields(painting: Painting): void {
  const { world, surface, projection, settings } = painting;
  for (const field of world.fields) {
    if (field.kind === "attractor") {
      paintDot(surface, projection.toScreen(field), ATTRACTOR_RADIUS, settings.theme.field);
    } else if ((field.kind === "water" || field.kind === "wind") && field.area) {
      tint(painting, field.area, OPACITY[field.kind]);
    }
  }
}
