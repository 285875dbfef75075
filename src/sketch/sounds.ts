import * as check from "../physics/check.ts";
import type { SoundName } from "./types/sketch.ts";

type Parameters = readonly (number | undefined)[];

export interface Sound {
  name: string;
  parameters: Parameters;
  volume: number;
  pitch: number;
}

/** ZzFX's order: volume, randomness, hertz, attack, sustain, release, wave, curve, slide, … */
const EFFECTS: Record<SoundName, Parameters> = {
  click: [0.6, 0.02, 900, 0, 0.005, 0.03, 1],
  hit: [1, 0.1, 190, 0, 0.01, 0.07, 1, 1.5, -3, 0, 0, 0, 0, 0.6],
  bounce: [1, 0.05, 330, 0, 0.02, 0.09, 0, 1, 2],
  score: [0.8, 0, 784, 0, 0.06, 0.18, 1, 1, 0, 0, 392, 0.06],
  jump: [0.8, 0.05, 260, 0.01, 0.04, 0.12, 1, 1, 7],
  shoot: [0.7, 0.1, 620, 0, 0.03, 0.14, 2, 1, -7],
  explode: [1.2, 0.1, 70, 0.005, 0.1, 0.5, 4, 1.5, 0, 0, 0, 0, 0, 1.5, 0, 0.3],
  win: [0.8, 0, 523, 0.01, 0.35, 0.3, 1, 1, 0, 0, 131, 0.1, 0.11],
  lose: [0.8, 0, 294, 0.01, 0.25, 0.35, 1, 1, -0.5],
};
const PARAMETER_COUNT = 21;
/** Where attack, sustain, release, delay and decay stand. Their samples are made all at once. */
const DURATIONS = [3, 4, 5, 16, 18];
const LONGEST_PART = 10;

function checkParameters(list: readonly unknown[]): Parameters {
  if (list.length > PARAMETER_COUNT) {
    throw check.invalid("sound: sound", `a list of at most ${PARAMETER_COUNT} numbers`, list);
  }
  return Array.from(list, (value, i) => {
    if (value === undefined) return undefined;
    const name = `sound: sound[${i}]`;
    return DURATIONS.includes(i)
      ? check.between(name, value, 0, LONGEST_PART)
      : check.finite(name, value);
  });
}

export function checkSound(sound: unknown, options: unknown): Sound {
  const given = check.options("sound: ", options, ["volume", "pitch"]);
  const volume = Math.min(1, check.nonNegative("sound: volume", check.or(given.volume, 1)));
  const pitch = check.between("sound: pitch", check.or(given.pitch, 1), 0.1, 10);
  if (Array.isArray(sound)) {
    return { name: "custom", parameters: checkParameters(sound), volume, pitch };
  }
  const name = check.oneOf("sound: sound", sound, Object.keys(EFFECTS) as SoundName[]);
  return { name, parameters: EFFECTS[name], volume, pitch };
}
