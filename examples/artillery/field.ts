// The hills, the tanks on them, and the wind.
import { type Body, type Wind, math } from "prall";
import { type Terrain, createTerrain } from "prall/kit";
import type { Sketch } from "prall/sketch";

export interface Field {
  terrain: Terrain;
  tanks: Body[];
  wind: Wind;
}

export const SEA_LEVEL = 36; // m from the top of the picture
export const AIR_DRAG = 0.15; // per second: how fast a shell takes on the wind's speed
const HULL = { from: { x: -0.9, y: 0 }, to: { x: 0.9, y: 0 }, radius: 0.45, friction: 1.5 };

export function buildField(s: Sketch): Field {
  const { world } = s;
  const hillPhase = s.random(0, 6);
  const bumpPhase = s.random(0, 6);
  const peak = s.random(4, 11);
  const sites = [s.random(7, 14), s.random(50, 57)];

  /** Hills, bumps, and a mountain in the middle. The ground is level under each tank. */
  function groundAt(place: number): number {
    const x = sites.find((site) => Math.abs(site - place) < 2) ?? place;
    const mountain = peak * math.exp(((x - 32) * (32 - x)) / 70);
    return 27 + 2 * math.sin(x / 5 + hillPhase) + 0.6 * math.sin(x / 1.7 + bumpPhase) - mountain;
  }

  const places = Array.from({ length: 121 }, (_, index) => 2 + index / 2);
  const skyline = places.map((x) => ({ x, y: groundAt(x) }));
  const points = [...skyline, { x: 64, y: 41 }, { x: 0, y: 41 }];
  const terrain = createTerrain(world, { points, friction: 1.5, tag: "ground" });
  const tanks = sites.map((x) =>
    world.capsule({ ...HULL, tag: "tank", x, y: groundAt(x) - HULL.radius }),
  );
  // A shell weighs 1 kg and is 0.5 m wide, so a wind's `drag` is twice the rate of its slowing.
  const wind = world.wind({ vx: s.random(-6, 6), drag: 2 * AIR_DRAG, layers: ["shell"] });
  return { terrain, tanks, wind };
}
