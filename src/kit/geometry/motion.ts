// Shares a body's mass and motion among its pieces.
import { max, sum } from "d3-array";
import { distance, rotate } from "../../physics/helpers.ts";
import { type Body, type BodyOptions, type Point, limits } from "../../physics/index.ts";
import type { Draft } from "./fragments.ts";

/** With its centre in the body's frame. */
interface Lump {
  mass: number;
  center: Point;
  inertia: number;
}

/** A relative difference below this is rounding. Mending it would only spoil round numbers. */
const ROUNDING = 1e-9;

/** The parallel axis theorem. */
function together(lumps: readonly Lump[]): Lump {
  const mass = sum(lumps, (lump) => lump.mass);
  const center = {
    x: sum(lumps, (lump) => lump.mass * lump.center.x) / mass,
    y: sum(lumps, (lump) => lump.mass * lump.center.y) / mass,
  };
  const inertia = sum(lumps, (lump) => {
    const arm = distance(center, lump.center);
    return lump.inertia + lump.mass * arm * arm;
  });
  return { mass, center, inertia };
}

/** As in the core, sensors weigh nothing beside a solid shape. */
function lumpOf(drafts: readonly Draft[], least: number, metre: number): Lump {
  const solids = drafts.filter(({ blueprint }) => !blueprint.sensor);
  return together(
    (solids.length > 0 ? solids : drafts).map(({ blueprint: { material, figure } }) => {
      const density = (material.density || least) / (metre * metre);
      const { area, centroid, moment } = figure;
      return { mass: density * area, center: centroid, inertia: density * moment };
    }),
  );
}

/** The spin with which `whole`, moving as the body does, has the body's angular momentum. */
function spinOf(body: Body, whole: Lump): number {
  const { x, y } = body.toLocal(body.center);
  const shift = rotate({ x: whole.center.x - x, y: whole.center.y - y }, body.angle);
  const moved = distance({ x, y }, whole.center) > ROUNDING * Math.sqrt(body.inertia / body.mass);
  const orbit = moved ? body.mass * (shift.x * body.vy - shift.y * body.vx) : 0;
  const inertia = (whole.inertia * body.mass) / whole.mass;
  return (body.inertia * body.angularVelocity - orbit) / inertia;
}

/**
 * The shapes and velocities of the pieces, which go on as one rigid body would. Arcs have become
 * corners and crumbs are gone, so their density and spin are set to give the body's own totals.
 */
export function shareMotion(body: Body, pieces: readonly (readonly Draft[])[]): BodyOptions[] {
  if (body.type !== "dynamic") {
    return pieces.map((drafts) => ({ shapes: drafts.map(({ options }) => options) }));
  }
  const densities = pieces.flat().map(({ blueprint }) => blueprint.material.density);
  // A piece of nothing but weightless shapes still needs a mass, however small.
  const least = ROUNDING * (max(densities) || 1);
  const isGiven = densities.includes(0) || body.toOptions().mass !== undefined;
  const lumps = pieces.map((drafts) => lumpOf(drafts, least, body.engine.metre));
  const whole = together(lumps);
  const ratio = body.mass / whole.mass;
  const scale = !isGiven && Math.abs(ratio - 1) > ROUNDING ? ratio : 1;
  const spin = body.fixedRotation ? body.angularVelocity : spinOf(body, whole);
  return pieces.map((drafts, index) => {
    const {
      mass,
      center: { x, y },
    } = lumps[index] as Lump;
    const arm = rotate({ x: x - whole.center.x, y: y - whole.center.y }, body.angle);
    return {
      vx: body.vx - spin * arm.y,
      vy: body.vy + spin * arm.x,
      angularVelocity: spin,
      mass: isGiven ? Math.max(limits.lightest, ratio * mass) : undefined,
      shapes: drafts.map(({ options, blueprint }) => ({
        ...options,
        density: scale * blueprint.material.density,
      })),
    };
  });
}
