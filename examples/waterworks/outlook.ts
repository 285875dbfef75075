// Tells whether a level can still be won. Water does not run uphill, so its height says much.
import type { Area, Point } from "prall";
import { type Gate, WHEEL, isOpen } from "./machines.ts";
import type { Works } from "./works.ts";

const PUDDLE = 0.5; // m² of water: too little to work a machine

const topOf = ({ y, height }: Area): number => y - height / 2;

function isIn({ x, y }: Point, area: Area): boolean {
  return Math.abs(x - area.x) <= area.width / 2 && Math.abs(y - area.y) <= area.height / 2;
}

/** The particles that may yet run down to a height, which those in the traps cannot. */
function countAbove({ water }: Works, height: number, traps: Area[]): number {
  const { positions } = water;
  let count = 0;
  for (let index = 0; index < positions.length; index += 2) {
    const particle = { x: positions[index], y: positions[index + 1] };
    if (particle.y < height && !traps.some((trap) => isIn(particle, trap))) count++;
  }
  return count;
}

/** Water has to come from above this height to work a gate. */
function inletOf({ plan: { drive } }: Gate): number {
  return "well" in drive ? topOf(drive.well) : drive.wheel.y + WHEEL.radius;
}

/** Why the level is past winning, or `null` while there is hope. */
export function troubleOf(works: Works): string | null {
  const { level, gates, water, goal } = works;
  const wells = gates.flatMap(({ plan: { drive } }) => ("well" in drive ? [drive.well] : []));
  if (goal.count + countAbove(works, topOf(level.tank), wells) < goal.needed) {
    return "Too little water is left to fill the tank";
  }

  const puddle = PUDDLE / (water.spacing * water.spacing);
  for (const gate of gates.filter((each) => !isOpen(each))) {
    const { holds } = gate.plan;
    if (countAbove(works, inletOf(gate), holds ? [holds] : []) < puddle) {
      return `The gate is shut, and no water is left for its ${gate.driver.tag}`;
    }
  }
  return null;
}
