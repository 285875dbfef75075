// Runs in every runtime, so it uses nothing but the language and prall.
import { World } from "prall";
import { loadWorld } from "prall/save";
import { kinds, playOn } from "../save/everything.ts";
import { scenes } from "./scenes.ts";

const STEPS = 300;
const CHECKPOINTS = [1, 30, STEPS];
export const EVENTS = [
  "hit",
  "separate",
  "enter",
  "exit",
  "sleep",
  "wake",
  "destroy",
  "blowUp",
  "break",
  "step",
];

function plain(value) {
  if (value?.geometry) return value.kind;
  if (value?.alive !== undefined) return value.id;
  if (typeof value !== "object" || value === null) return value;
  return Object.entries(value).map(([key, item]) => [key, plain(item)]);
}

function hashOf(notes) {
  const world = new World();
  world.state({ notes });
  return world.hash();
}

/** The hash that each save, given as a list of bytes, goes on to. */
export function playSaves(saves) {
  return saves.map((bytes) => playOn(loadWorld(Uint8Array.from(bytes), { kinds }), 120).hash());
}

/** Each scene's hashes, early and late so that a difference shows about when it began. */
export function runSuite(watch = (_world) => {}) {
  const hashes = {};
  for (const [name, create] of Object.entries(scenes)) {
    const { world, act } = create();
    const notes = [];
    const note = (...values) => void notes.push(plain(values));
    for (const event of EVENTS) world.on(event, (details) => note(event, details));
    watch(world);
    for (let step = 1; step <= STEPS; step++) {
      act?.(step, note);
      world.step();
      if (CHECKPOINTS.includes(step)) hashes[`${name}, step ${step}`] = world.hash();
    }
    hashes[`${name}, events and answers`] = hashOf(notes);
  }
  return hashes;
}
