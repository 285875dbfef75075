// Sounds and particles. They are no part of the world, so a rollback leaves them alone.
import { type Point, math } from "prall";
import type { Brush, Sketch } from "prall/sketch";
import { TEAMS } from "./drawing.ts";
import type { Match } from "./match.ts";
import type { Side } from "./pitch.ts";

export type Effect =
  | { kind: "kick"; x: number; y: number; power: number }
  | { kind: "tackle"; x: number; y: number }
  | { kind: "goal"; x: number; y: number; side: Side }
  | { kind: "bounce"; speed: number }
  | { kind: "whistle"; isFinal: boolean };

interface Burst extends Point {
  color: string;
  count: number;
  reach: number;
  seconds: number;
}

const GRASS = { color: "#c8f5a8", count: 8, reach: 1, seconds: 0.35 };
const CONFETTI = { count: 70, reach: 6, seconds: 1.6 };
const GOLDEN_ANGLE = 2.4; // rad: it spreads any number of bits evenly.
const LOUDEST_BOUNCE = 20; // m/s

/** ZzFX parameters for a trill of this length. */
function whistle(seconds: number): number[] {
  return [0.35, 0, 2100, 0.01, seconds, 0.05, 0, 1, 0, 0, 0, 0, 0.03, 0, 0, 0, 0, 1, 0, 0.5];
}

/** Tells of all that can be heard or seen to happen in a match. */
export function listen(match: Match, tell: (effect: Effect) => void): void {
  for (const footballer of match.setup.footballers) {
    footballer.on("kick", (kick) => tell({ kind: "kick", ...kick }));
  }
  match.on("tackle", (place) => tell({ kind: "tackle", ...place }));
  match.on("goal", (goal) => tell({ kind: "goal", ...goal }));
  match.on("bounce", ({ speed }) => tell({ kind: "bounce", speed }));
  match.on("whistle", ({ phase }) => tell({ kind: "whistle", isFinal: phase === "fullTime" }));
}

export class Effects {
  readonly #s: Sketch;
  #bursts: (Burst & { began: number })[] = [];

  constructor(s: Sketch) {
    this.#s = s;
  }

  play(effect: Effect): void {
    const s = this.#s;
    switch (effect.kind) {
      case "kick":
        s.sound("hit", { volume: 0.5 + 0.5 * effect.power, pitch: 0.8 });
        this.#burst({ ...effect, ...GRASS });
        break;
      case "tackle":
        s.sound("hit", { volume: 0.5, pitch: 0.5 });
        this.#burst({ ...effect, ...GRASS });
        break;
      case "goal":
        s.sound("win");
        this.#burst({ ...effect, ...CONFETTI, color: TEAMS[effect.side].shirt });
        break;
      case "bounce":
        s.sound("bounce", { volume: effect.speed / LOUDEST_BOUNCE, pitch: 0.6 });
        break;
      case "whistle":
        s.sound(whistle(effect.isFinal ? 0.8 : 0.2));
    }
  }

  draw(g: Brush): void {
    for (const { x, y, color, count, reach, seconds, began } of this.#bursts) {
      const age = (this.#s.time - began) / seconds;
      if (age < 0 || age >= 1) continue;
      for (let bit = 0; bit < count; bit++) {
        const angle = GOLDEN_ANGLE * bit;
        const out = reach * Math.sqrt((age * (bit + 1)) / count);
        const fill = bit % 3 === 0 ? "#ffffff" : color;
        const style = { fill, opacity: 1 - age * age, angle: angle + 8 * age };
        g.box(x + out * math.cos(angle), y + out * math.sin(angle), 0.24, 0.12, style);
      }
    }
  }

  #burst(burst: Burst): void {
    const now = this.#s.time;
    const running = this.#bursts.filter(({ began, seconds }) => now < began + seconds);
    this.#bursts = [...running, { ...burst, began: now }];
  }
}
