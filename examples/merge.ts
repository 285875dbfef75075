import type { Body } from "prall";
import { sketch } from "prall/sketch";
import { drawMerge } from "./merge/drawing.ts";
import { FRUITS, LARGEST, createFruit, fruitsIn, kindOf, radiusOf } from "./merge/fruits.ts";
import { DROP_Y, JAR, buildJar } from "./merge/jar.ts";
import { GULP_SECONDS, OVERFULL_SECONDS, createState } from "./merge/state.ts";
import { clamp } from "./parts/numbers.ts";

const DEALT_KINDS = [0, 1, 2, 3];
const KEY_SPEED = 5; // m/s
const RELOAD_SECONDS = 0.5;
const GROWTH_SPEED = 0.8; // m/s: slow enough to see the neighbours make room.
const WOBBLE = 0.01; // m: fruits that are dropped on one spot should not balance in a column.
const CHEER_SECONDS = 1;

const options = {
  title: "Merge",
  about: "Two fruits of a kind grow into a larger one. Grow a watermelon before the jar is full.",
  controls: "Point or use ← → to aim. Let go or press Space to drop. R: new jar.",
  buttons: { "New jar": "r" },
  width: 400,
  height: 600,
  view: { x: 0, y: -5, width: 8, height: 12 },
  gravity: { x: 0, y: 20 }, // The fruits are drawn large, and would seem to float at 9.81.
  start: "title",
};

export default sketch(options, (s) => {
  const { world, pointer, keys } = s;
  const state = createState(s, s.pick(DEALT_KINDS), s.pick(DEALT_KINDS));
  const brim = buildJar(world);
  drawMerge(s, state);

  function aim(dt: number): void {
    const isPointing = pointer.held || pointer.released || pointer.vx !== 0;
    const wanted = isPointing ? pointer.x : state.aim + keys.x * KEY_SPEED * dt;
    const reach = JAR.width / 2 - FRUITS[state.held].radius - WOBBLE;
    state.aim = clamp(wanted, -reach, reach);
  }

  function drop(): void {
    const place = { x: state.aim + s.random(-WOBBLE, WOBBLE), y: DROP_Y };
    // A fruit that was made inside the heap would burst out of it.
    const room = { kind: "circle", ...place, radius: FRUITS[state.held].radius } as const;
    if (world.bodiesIn(room, (body) => body.type === "dynamic").length > 0) return;

    createFruit(world, state.held, place);
    s.sound("click");
    state.held = state.next;
    state.next = s.pick(DEALT_KINDS);
    state.isReady = false;
    s.after(RELOAD_SECONDS, () => {
      state.isReady = true;
    });
  }

  function isGrowing(fruit: Body): boolean {
    return radiusOf(fruit) < FRUITS[kindOf(fruit)].radius;
  }

  /** A fruit keeps its contacts as it grows, and gently pushes aside what is in its way. */
  function grow(fruit: Body, dt: number): void {
    const fullRadius = FRUITS[kindOf(fruit)].radius;
    fruit.shapes[0].radius = Math.min(radiusOf(fruit) + GROWTH_SPEED * dt, fullRadius);
  }

  /** A `hit` would miss a fruit that grows into the kind of a neighbour that it touches already. */
  function twinTouching(fruit: Body): Body | undefined {
    if (kindOf(fruit) === LARGEST || isGrowing(fruit)) return undefined;
    const neighbours = fruit.contacts().map((contact) => contact.other);
    return neighbours.find((other) => other.tag === fruit.tag && !isGrowing(other));
  }

  /** The lower fruit swallows the upper one, so the heap keeps its footing. */
  function merge(a: Body, b: Body): void {
    const kind = kindOf(a);
    const [lower, upper] = a.y >= b.y ? [a, b] : [b, a];
    state.gulps.push({ kind, x: upper.x, y: upper.y, into: lower.id, time: s.time });
    upper.destroy();
    lower.tag = FRUITS[kind + 1].name;

    state.score += FRUITS[kind + 1].points;
    s.record(state.score);
    s.sound("score", { volume: 0.6, pitch: 1.6 - 0.12 * kind });
    if (kind + 1 === LARGEST) s.after(CHEER_SECONDS, win);
  }

  function win(): void {
    const text = `Score ${state.score}. Play on for more!`;
    s.win({ title: "WATERMELON!", text, next: () => s.show("play") });
  }

  function watchBrim(dt: number): void {
    // A fruit that only falls past the brim touches nothing.
    const isOverfull = brim.overlaps().some((fruit) => fruit.contacts().length > 0);
    state.overfullFor = isOverfull ? state.overfullFor + dt : 0;
    if (state.overfullFor < OVERFULL_SECONDS) return;
    s.gameOver({ title: "JAR FULL", text: `Score ${state.score}. Best ${s.record(state.score)}` });
  }

  s.onKey("r", () => s.restart());
  s.update((dt) => {
    aim(dt);
    if (state.isReady && (pointer.released || keys.pressed("Space"))) drop();

    for (const fruit of fruitsIn(world)) {
      if (!fruit.alive) continue; // An earlier fruit of this loop has swallowed it.
      if (isGrowing(fruit)) grow(fruit, dt);
      const twin = twinTouching(fruit);
      if (twin) merge(fruit, twin);
    }
    state.gulps = state.gulps.filter(({ time }) => s.time < time + GULP_SECONDS);
    watchBrim(dt);
  });

  world.on("hit", ({ speed }) => {
    if (speed > 4) s.sound("bounce", { volume: 0.25 });
  });

  s.hud(() => `Score ${state.score}\nBest ${s.best() ?? 0}`, "topLeft");
});
