// All that changes in a duel besides the world's bodies. It rewinds with them.
import type { Sketch } from "prall/sketch";

export interface Weapon {
  name: string;
  /** Of its crater, or of its heap of earth, in metres. */
  radius: number;
  damage: number;
  stock: number;
}

export const WEAPONS: Weapon[] = [
  { name: "Shell", radius: 2.6, damage: 40, stock: 999 },
  { name: "Bomb", radius: 4.6, damage: 60, stock: 1 },
  { name: "Earth", radius: 3.5, damage: 0, stock: 2 },
];

export const TEAMS = [
  { name: "Green", color: "#4fd1b5" },
  { name: "Red", color: "#ff7a59" },
];

export interface Crew {
  angle: number;
  /** From 0 to 1. */
  power: number;
  health: number;
  /** An index into `WEAPONS`, as are those of `stock`. */
  weapon: number;
  stock: number[];
  shots: number;
}

export interface State {
  /** An index into `TEAMS` and `crews`. */
  turn: number;
  aiming: boolean;
  crews: Crew[];
  /** The last explosion, for drawing. */
  blast: { x: number; y: number; radius: number; time: number };
}

function recruit(angle: number): Crew {
  const stock = WEAPONS.map((weapon) => weapon.stock);
  return { angle, power: 0.6, health: 100, weapon: 0, stock, shots: 0 };
}

export function createState(s: Sketch): State {
  const crews = [recruit(-1), recruit(1 - Math.PI)];
  return s.state({ turn: 0, aiming: true, crews, blast: { x: 0, y: 0, radius: 0, time: -9 } });
}
