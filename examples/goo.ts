import type { Body, Point } from "prall";
import { createStructure, goalsOf, outcomeOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { sketch } from "prall/sketch";
import {
  BALLOON,
  GOO,
  RADIUS,
  drawOffer,
  drawScenery,
  drawStruts,
  dressBodies,
} from "./goo/drawing.ts";
import gorge from "./levels/goo-gorge.json" with { type: "json" };
import saw from "./levels/goo-saw.json" with { type: "json" };
import tower from "./levels/goo-tower.json" with { type: "json" };
import { distance } from "./parts/numbers.ts";

const LEVELS = [tower, gorge, saw];
const REACH = 1.9; // m: the longest strut
const BREAK_STRAIN = 0.1;
const LIFT = 3; // a balloon carries this many balls of goo
const PATIENCE = 6; // seconds with no goo in hand, before the level is lost

export default sketch(
  {
    title: "Goo",
    about: "Build a wobbly tower or bridge to the pipe. Struts turn red before they snap.",
    controls: "Tap near two balls to add one, or on a ball to take it back. B: balloon. R: retry.",
    start: "title",
    width: 800,
    height: 500,
    buttons: { Balloon: "b", Retry: "r" },
  },
  (s) => {
    const { pointer } = s;
    const world = s.useWorld(loadLevel(s.levelFile ?? LEVELS[s.level]));
    const { title, hint, goo, balloons } = world.data as typeof tower.data;
    const state = s.state({ goo, balloons, lifting: false, waited: 0 });
    const [goal] = goalsOf(world);
    const [pipe] = s.group("pipe");
    s.camera.fit({ x: 8, y: 5, width: 16, height: 10 });

    const structure = createStructure(world, {
      radius: RADIUS,
      reach: REACH,
      frequency: 7.5,
      dampingRatio: 0.3,
      breakStrain: BREAK_STRAIN,
      friction: 2,
      drag: 0.4,
      tag: "goo",
    });
    // The balls that the level starts with are tied to their neighbours.
    const seeds = s.group("goo");
    seeds.forEach((a, index) => {
      for (const b of seeds.slice(0, index)) if (distance(a, b) < REACH) structure.connect(a, b);
    });
    structure.on("break", () => s.sound("hit", { pitch: 1.5 }));
    world.on("hit", "spikes", ({ other }) => pop(other));

    function pop(ball: Body): void {
      ball.destroy();
      s.sound("explode", { volume: 0.4, pitch: 2 });
    }

    /** The nearest ball that the player has added. On a small screen, a finger may be further off. */
    function ballAt(at: Point): Body | undefined {
      const added = structure.bodies.filter((ball) => !seeds.includes(ball));
      const [nearest] = added.sort((a, b) => distance(a, at) - distance(b, at));
      return nearest && distance(nearest, at) < Math.max(1.5 * RADIUS, pointer.reach)
        ? nearest
        : undefined;
    }

    /** What a ball put here would hang on. It cannot go into, or reach through, anything solid. */
    function supportsAt(at: Point): Body[] {
      const supports = structure.supports(at);
      const blocked = (ball: Body): boolean =>
        world.raycastAll(ball, at).some(({ body }) => !structure.bodies.includes(body));
      return (state.goo > 0 || state.lifting) && !supports.some(blocked) ? supports : [];
    }

    function tap(at: Point): void {
      const taken = ballAt(at);
      if (taken) {
        state[taken.tag === "goo" ? "goo" : "balloons"]++;
        taken.destroy();
        return s.sound("click");
      }
      const ball = supportsAt(at).length > 0 && structure.grow(at);
      if (!ball) return s.sound("click", { pitch: 0.5 });
      if (state.lifting) Object.assign(ball, { tag: "balloon", gravityScale: -LIFT });
      state[state.lifting ? "balloons" : "goo"]--;
      state.lifting = false;
      s.sound("bounce", { pitch: 0.8 + structure.bodies.length / 25 });
    }

    function win(): void {
      const best = s.record(state.goo, { name: s.levelFile ? `${title}, edited` : title });
      const last = s.levelFile !== null || s.level === LEVELS.length - 1;
      s.win({
        title: last ? "All the goo is home" : "Slurp!",
        text: `${state.goo} goo to spare, best ${best}`,
        next: () => (last ? s.quit() : s.restart(s.level + 1)),
      });
    }

    s.onKey("r", () => s.restart());
    s.update((dt) => {
      if (s.keys.pressed("b")) state.lifting = !state.lifting && state.balloons > 0;
      if (pointer.released) tap(pointer);
      const strays = structure.bodies.filter(({ y }) => Math.abs(y - 5) > 9);
      for (const ball of strays) pop(ball);

      state.waited = state.goo > 0 || goal.progress > 0 ? 0 : state.waited + dt;
      if (outcomeOf(world) === "won") win();
      else if (state.waited > PATIENCE) s.gameOver({ title: "Out of goo" });
      else if (structure.bodies.length < 2) s.gameOver({ title: "Nothing left to build on" });
    });

    function advice(): string {
      if (state.waited > 0) return `Take some goo back! ${Math.ceil(PATIENCE - state.waited)}`;
      if (state.lifting) return "The next one is a balloon";
      return state.goo === goo ? hint : "";
    }

    dressBodies(s);
    s.hud(() => `${s.level + 1}. ${title}`, "topLeft");
    s.hud(() => `Goo ${state.goo}${balloons ? `  Balloons ${state.balloons}` : ""}`, "topRight");
    s.hud(advice, "bottom");
    s.draw((g) => {
      drawScenery(g, pipe, goal.progress, s.time);
      drawStruts(g, structure, BREAK_STRAIN);
      drawOffer(g, pointer, supportsAt(pointer), state.lifting ? BALLOON : GOO);
      g.world({ joints: false });
    });
  },
);
