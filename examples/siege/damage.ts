// What breaks, and why: blows, steady loads, and fast stones through glass.
import type { Body, Point } from "prall";
import { slice } from "prall/kit";
import type { Sketch } from "prall/sketch";
import type { SiegeState } from "./state.ts";

/** The sum of blows that breaks each kind of body, in N·s. */
const TOUGHNESS = { goblin: 7, glass: 8, wood: 30 };
const SETTLING_SECONDS = 0.25; // As a fort first takes its own weight, that reads as a blow.
const CRUSHING_LOAD = 80; // N: a goblin bears a few planks, but no stone slab.
const CRUSHING_SECONDS = 1.5;
const PIERCING_SPEED = 6; // m/s
const SPEED_KEPT = 0.85; // The share of its speed that a stone keeps through one pane.
const DEBRIS_SECONDS = 1.6;
const SCATTER = 2; // m/s

/** Whether a goblin is squeezed too hard. */
export function isCrushed(goblin: Body): boolean {
  const forces = goblin.contacts().reduce((sum, contact) => sum + contact.force, 0);
  // A load counts twice in the sum: from above, and again from the floor.
  return forces / 2 > CRUSHING_LOAD;
}

/** Cuts a beam across at random slants, into about `count` pieces. */
function cutUp(s: Sketch, beam: Body, count: number): Body[] {
  const [{ width = 0, height = 0 }] = beam.shapes;
  const length = Math.max(width, height);
  const isUpright = height > width;
  const pointOnBeam = (along: number, across: number): Point =>
    beam.toWorld(isUpright ? { x: across, y: along } : { x: along, y: across });

  // Slicing destroys the beam, so all lines are found first.
  const lines = Array.from({ length: count - 1 }, (_, index) => {
    const along = length * ((index + 1) / count - 0.5);
    return { from: pointOnBeam(along, 0), to: pointOnBeam(along + s.random(-1.5, 1.5), 1) };
  });

  let pieces = [beam];
  for (const { from, to } of lines) {
    pieces = pieces.flatMap((piece) => {
      const parts = slice(piece, from, to);
      return parts.length > 0 ? parts : [piece];
    });
  }
  return pieces;
}

/** Debris is only for show: it meets nothing but the ground, and soon goes. */
function scatter(s: Sketch, pieces: Body[], tag: string): void {
  for (const piece of pieces) {
    piece.tag = tag;
    for (const shape of piece.shapes) shape.collidesWith = ["ground"];
    piece.vx += s.random(-SCATTER, SCATTER);
    piece.vy += s.random(-SCATTER, 0);
    piece.angularVelocity += s.random(-8, 8);
    s.after(DEBRIS_SECONDS * s.random(0.6, 1), () => piece.destroy());
  }
}

export function applyDamageRules(s: Sketch, state: SiegeState): void {
  const { world } = s;

  function breakApart(body: Body): void {
    delete state.damage[body.id];
    if (body.tag === "glass") {
      scatter(s, cutUp(s, body, 6), "shard");
      s.sound("explode", { volume: 0.4, pitch: 4 });
    } else if (body.tag === "wood") {
      scatter(s, cutUp(s, body, 3), "splinter");
      s.sound("explode", { volume: 0.4, pitch: 1.5 });
    } else {
      state.puffs.push({ x: body.x, y: body.y, time: s.time });
      body.destroy();
      s.sound("score");
    }
  }

  function hurt(body: Body, share: number): void {
    state.damage[body.id] = (state.damage[body.id] ?? 0) + share;
  }

  // Blows. Unlike `hit`, `impact` also tells of a blow that comes through a plank.
  // A goblin on the floor feels that blow twice: from the plank, and from below.
  for (const [tag, toughness] of Object.entries(TOUGHNESS)) {
    world.on("impact", tag, ({ body, impulse }) => {
      if (s.time > SETTLING_SECONDS) hurt(body, impulse / toughness);
    });
  }

  // Glass. `beforeHit` runs inside the step and may not edit, so it only takes a note.
  const piercings: { shot: Body; pane: Body }[] = [];
  world.on("beforeHit", "shot", (hit) => {
    if (hit.other.tag !== "glass" || hit.speed < PIERCING_SPEED) return;
    hit.pass();
    piercings.push({ shot: hit.body, pane: hit.other });
  });

  world.on("step", (dt) => {
    // The notes are used up in the step that took them, so they need not rewind.
    for (const { shot, pane } of piercings.splice(0)) {
      shot.vx *= SPEED_KEPT;
      shot.vy *= SPEED_KEPT;
      hurt(pane, 1);
    }
    for (const goblin of s.group("goblin")) {
      if (isCrushed(goblin)) hurt(goblin, dt / CRUSHING_SECONDS);
    }
    // Breaking comes last, so that a beam passes its blow on before it goes.
    const broken = world.bodies.filter(({ id }) => state.damage[id] >= 1);
    for (const body of broken) breakApart(body);
  });

  world.on("hit", "shot", ({ speed }) => {
    if (speed > 2) s.sound("hit", { volume: Math.min(speed / 15, 1) });
  });
}
