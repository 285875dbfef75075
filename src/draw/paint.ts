import { traceLine } from "./marks.ts";
import { paintBodies, paintTags } from "./paint-bodies.ts";
import { paintFields } from "./paint-fields.ts";
import { paintJoints } from "./paint-joints.ts";
import { paintLiquids } from "./paint-liquids.ts";
import { paintVectors } from "./paint-vectors.ts";
import type { Painting } from "./painting.ts";
import type { Surface } from "./surface.ts";

const TRAIL_WIDTH = 1.5;
const CONTACT_RADIUS = 2;
const NORMAL_LENGTH = 8;

export function paintTrails({ surface, projection, settings }: Painting): void {
  for (const { points, color } of settings.trails) {
    traceLine(
      surface.pen,
      points.map((point) => projection.toScreen(point)),
    );
    surface.stroke(color ?? settings.theme.trail, 1, TRAIL_WIDTH);
  }
}

function paintContacts({ world, surface, projection, settings: { theme } }: Painting): void {
  const lengthY = NORMAL_LENGTH * Math.sign(projection.zoomY);
  for (const { point, normal } of world.contacts()) {
    const at = projection.toScreen(point);
    if (!projection.shows(at.x, at.y, NORMAL_LENGTH)) continue;
    surface.dot(at.x, at.y, CONTACT_RADIUS, theme.contact);
    traceLine(surface.pen, [
      at,
      { x: at.x + NORMAL_LENGTH * normal.x, y: at.y + lengthY * normal.y },
    ]);
    surface.stroke(theme.contact, 1, 1);
  }
}

export function paintMarksInFront(painting: Painting): void {
  const { fields, joints, contacts, tags, forces, velocities } = painting.settings;
  if (fields) paintFields(painting);
  if (joints) paintJoints(painting);
  if (contacts) paintContacts(painting);
  if (forces || velocities) paintVectors(painting);
  if (tags) paintTags(painting);
}

/** Paints the layers of a picture from back to front. */
export function paint(painting: Painting<Surface>): void {
  paintTrails(painting);
  if (painting.settings.liquids) paintLiquids(painting);
  paintBodies(painting);
  paintMarksInFront(painting);
}
