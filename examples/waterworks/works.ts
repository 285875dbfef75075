// Builds a level: its ground, its machines, its water and its goal.
import type { World } from "prall";
import { type Fluid, createFluid } from "prall/fluid";
import { type Goal, type Terrain, createGoal, createTerrain } from "prall/kit";
import { BLUE, GRASS, type Level, VIEW } from "./levels.ts";
import { type Gate, buildGate } from "./machines.ts";

export interface Works {
  level: Level;
  earth: Terrain;
  rock: Terrain;
  gates: Gate[];
  water: Fluid;
  /** To fill the tank up to its mark. */
  goal: Goal;
}

const SPACING = 0.075; // m between particles, which makes about 2,000 of them
export const MARK = 1.4; // m: how deep the tank must be filled
export const DUCK_RADIUS = 0.24;

export function buildWorks(world: World, level: Level): Works {
  const { tank, ponds, drains } = level;
  world.walls().tag = "ground";

  // Both kinds of ground are terrain. The player's spade is only ever put to one of them.
  const earth = createTerrain(world, { tileSize: 2, tag: "ground" });
  const rock = createTerrain(world, { tag: "ground" });
  earth.fill({ kind: "box", ...VIEW, y: VIEW.y + GRASS, width: VIEW.width + 1 });
  for (const region of level.rock) {
    earth.carve(region);
    rock.fill(region);
  }
  for (const cave of level.caves) {
    earth.carve(cave);
    rock.carve(cave);
  }

  const gates = level.gates.map((plan) => buildGate(world, rock.body, plan));
  const floor = tank.y + tank.height / 2;
  const duck = { radius: DUCK_RADIUS, density: 0.35, fixedRotation: true, tag: "duck" };
  world.circle({ ...duck, x: tank.x, y: floor - DUCK_RADIUS });

  // The water comes last, since a pool leaves out whatever is solid by then.
  const water = createFluid(world, {
    spacing: SPACING,
    color: BLUE,
    layer: "water",
    pools: ponds,
    drains: drains.map((area) => ({ area })),
  });
  // Each particle stands for a square whose side is the spacing.
  const count = Math.round((tank.width * MARK) / (SPACING * SPACING));
  const goal = createGoal(world, { kind: "fill", area: tank, count, seconds: 1 });
  return { level, earth, rock, gates, water, goal };
}
