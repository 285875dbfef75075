import type { Fluid } from "../../fluid/index.ts";
import type { Point, World } from "../../physics/index.ts";
import type { Projection } from "../camera.ts";
import { REACH } from "./weight.ts";

/** CSS pixels. Finer particles are drawn as if they were this far apart, so that spray stays visible. */
const LEAST_SPACING = 2;

/** By their kind, so that drawing loads nothing of prall/fluid. */
export function liquidsOf(world: World): Fluid[] {
  return world.actors.filter(({ kind }) => kind === "prall/fluid") as Fluid[];
}

/** Two opposite corners of the box round a liquid's particles, if it has any. */
export function cornersOf({ positions }: Fluid): Point[] {
  const least = { x: Infinity, y: Infinity };
  const most = { x: -Infinity, y: -Infinity };
  for (let at = 0; at < positions.length; at += 2) {
    least.x = Math.min(least.x, positions[at]);
    least.y = Math.min(least.y, positions[at + 1]);
    most.x = Math.max(most.x, positions[at]);
    most.y = Math.max(most.y, positions[at + 1]);
  }
  return positions.length > 0 ? [least, most] : [];
}

/** The particles of one liquid that touch a picture. One serves all liquids in turn. */
export class VisibleParticles {
  count = 0;
  /** Of a particle's weight, in pixels. */
  reach = 0;
  /** x, y, x, y, … in pixels. */
  places = new Float32Array();
  /** Each is red, green, blue and opacity, from its lowest byte up. */
  colors = new Uint32Array();

  /** Bodies are drawn between their last two steps, so particles are taken back as far. */
  read(liquid: Fluid, projection: Projection): this {
    const { positions, velocities, count, world } = liquid;
    const tints = new Uint32Array(liquid.colors.buffer, liquid.colors.byteOffset, count);
    if (count > this.colors.length) {
      this.colors = new Uint32Array(2 * count);
      this.places = new Float32Array(4 * count);
    }
    const { places, colors } = this;
    const { camera, size, zoomY } = projection;
    const { x: cameraX, y: cameraY, zoom } = camera;
    const { width, height } = size;
    const reach = REACH * Math.max(LEAST_SPACING, liquid.spacing * zoom);
    const lag = liquid.sleeping ? 0 : (1 - world.blend) * world.timeStep;
    let shown = 0;
    for (let index = 0; index < count; index++) {
      const at = 2 * index;
      const x = (positions[at] - lag * velocities[at] - cameraX) * zoom + width / 2;
      const y = (positions[at + 1] - lag * velocities[at + 1] - cameraY) * zoomY + height / 2;
      if (!(x > -reach && y > -reach && x < width + reach && y < height + reach)) continue;
      places[2 * shown] = x;
      places[2 * shown + 1] = y;
      colors[shown++] = tints[index];
    }
    this.count = shown;
    this.reach = reach;
    return this;
  }

  /** Their colour, if they all have the same. */
  get onlyColor(): number | undefined {
    const { colors, count } = this;
    for (let index = 1; index < count; index++) if (colors[index] !== colors[0]) return undefined;
    return colors[0];
  }
}
