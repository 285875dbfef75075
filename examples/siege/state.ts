// All that changes during a level, besides the bodies. It rewinds with the world.
import type { Sketch } from "prall/sketch";
import type { Aim } from "./sling.ts";

/** The cloud that a beaten goblin leaves. */
export interface Puff {
  x: number;
  y: number;
  time: number;
}

export interface SiegeState {
  aim: Aim;
  /** Whether the player holds the sling, but has pulled too little to fire. */
  isSlack: boolean;
  isLoaded: boolean;
  shotsLeft: number;
  firedAt: number;
  /** When the last goblin went. */
  clearedAt: number | null;
  /** By body id, from 0 for whole to 1 for broken. `body.data` would not rewind. */
  damage: Record<number, number>;
  puffs: Puff[];
}

export function createState(s: Sketch, shots: number): SiegeState {
  return s.state<SiegeState>({
    aim: { elevation: 0.4, power: 0.8 },
    isSlack: false,
    isLoaded: true,
    shotsLeft: shots,
    firedAt: 0,
    clearedAt: null,
    damage: {},
    puffs: [],
  });
}
