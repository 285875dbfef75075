// Digging, with the pointer or with the keys.
import type { Point } from "prall";
import type { Terrain } from "prall/kit";
import type { Sketch } from "prall/sketch";
import { clamp, distance } from "../parts/numbers.ts";
import { VIEW } from "./levels.ts";
import type { State } from "./state.ts";

export const SPADE_RADIUS = 0.4; // m
const KEY_SPEED = 4; // m/s
const SHORTEST_CUT = 0.1; // m: shorter ones would only add corners to the ground
const LEAST_EARTH = 0.005; // m²: less makes no sound and no crumbs
const MOST_CUTS = 12;

/** Gives the function that moves the spade and digs, to be called in each step. */
export function createSpade(s: Sketch, earth: Terrain, state: State): (seconds: number) => void {
  const { pointer, keys } = s;

  /** The pointer has the spade while it is down or moves. Otherwise the keys have it. */
  function aim(seconds: number): Point {
    const isPointing = pointer.held || pointer.released || pointer.vx !== 0 || pointer.vy !== 0;
    const x = isPointing ? pointer.x : state.spade.x + KEY_SPEED * keys.x * seconds;
    const y = isPointing ? pointer.y : state.spade.y + KEY_SPEED * keys.y * seconds;
    return { x: clamp(x, 0, VIEW.width), y: clamp(y, 0, VIEW.height) };
  }

  /** A capsule joins the two places, so that a quick stroke leaves no earth standing between. */
  function cut(from: Point, to: Point): void {
    const radius = SPADE_RADIUS;
    const isStroke = distance(from, to) >= SHORTEST_CUT;
    const area = earth.carve(isStroke ? { kind: "capsule", from, to, radius } : { ...to, radius });
    state.cutTo = to;
    state.dug += area;
    if (area < LEAST_EARTH) return;
    state.cuts = [...state.cuts, { ...to, time: s.time }].slice(-MOST_CUTS);
    state.advancedAt = s.time;
    s.sound("hit", { volume: 0.15, pitch: s.random(0.5, 0.8) });
  }

  return (seconds) => {
    const spade = aim(seconds);
    state.spade = spade;
    if (pointer.pressed) state.cutTo = null;
    const isDigging =
      pointer.held || pointer.released || keys.held("Space") || keys.pressed("Space");
    if (!isDigging) state.cutTo = null;
    else if (state.cutTo === null) cut(pointer.pressed ? { ...pointer.start } : spade, spade);
    else if (distance(state.cutTo, spade) >= SHORTEST_CUT) cut(state.cutTo, spade);
  };
}
