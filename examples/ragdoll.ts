import { type Grab, type Point, math } from "prall";
import { type Ragdoll, createRagdoll } from "prall/kit";
import { sketch } from "prall/sketch";
import { drawBurst, drawFlight, drawSling, dressDoll, dressSet } from "./ragdoll/drawing.ts";
import { LEVELS, SLING, buildStage } from "./ragdoll/levels.ts";

const LONGEST_PULL = 2.5; // m
const SHORTEST_DRAG = 0.4; // m: anything less is a tap
const SPEED_PER_PULL = 7.5; // m/s for each metre
const DOLLS = 4; // in each level
const PATIENCE = 5; // seconds for the last doll to hit something

export default sketch(
  {
    title: "Ragdoll",
    about: "Fling four stunt dolls at the targets. One flight can take several.",
    controls: "Drag back and let go, or aim with the arrows and press Space. R: retry.",
    start: "title",
    width: 840,
    height: 450,
    view: { x: 14, y: 7.5, width: 28, height: 15 },
    buttons: { Retry: "r" },
  },
  (s) => {
    const { world, pointer } = s;
    const [name, build] = Object.entries(LEVELS)[s.level];
    const state = s.state({
      thrown: 0,
      thrownAt: 0,
      loaded: false,
      pull: { x: -1.2, y: 0.8 },
      bursts: [] as (Point & { time: number })[],
    });
    buildStage(world);
    const jellies = build(world);
    const dolls: { doll: Ragdoll; sling: Grab }[] = [];

    /** A new doll hangs in the sling by its chest. */
    function load(): void {
      const x = SLING.x + state.pull.x;
      const y = SLING.y + state.pull.y + 0.55;
      const doll = createRagdoll(world, { x, y, height: 2.6, tension: 0.005, tag: "doll" });
      dressDoll(s, doll, state.thrown);
      dolls[state.thrown] = { doll, sling: world.grab(doll.parts.chest, { frequency: 8 }) };
      state.loaded = true;
    }

    const launch = (): Point => ({
      x: -SPEED_PER_PULL * state.pull.x,
      y: -SPEED_PER_PULL * state.pull.y,
    });

    function fling(): void {
      const { doll, sling } = dolls[state.thrown];
      sling.destroy();
      doll.vx = launch().x;
      doll.vy = launch().y;
      doll.parts.chest.angularVelocity += 40; // It tumbles.
      state.thrown++;
      state.thrownAt = s.time;
      state.loaded = false;
      s.sound("shoot");
    }

    function aim(dt: number): void {
      const drag = { x: pointer.x - pointer.start.x, y: pointer.y - pointer.start.y };
      const isDragged =
        (pointer.held || pointer.released) && math.hypot(drag.x, drag.y) > SHORTEST_DRAG;
      const byKeys = { x: state.pull.x - s.keys.x * dt, y: state.pull.y - s.keys.y * dt };
      const { x, y } = isDragged ? { x: drag.x / 2, y: drag.y / 2 } : byKeys;
      const share = LONGEST_PULL / Math.max(math.hypot(x, y), LONGEST_PULL);
      state.pull = { x: x * share, y: y * share };
      dolls[state.thrown].sling.target = { x: SLING.x + state.pull.x, y: SLING.y + state.pull.y };
      if ((isDragged && pointer.released) || s.keys.pressed("Space")) fling();
    }

    world.on("hit", "target", ({ body, other }) => {
      if (other.tag !== "doll" && other.tag !== "crate") return;
      state.bursts.push({ x: body.x, y: body.y, time: s.time });
      body.destroy();
      s.sound("score", { pitch: 1 + state.bursts.length / 8 });
    });
    world.on("hit", "doll", ({ other, speed }) => {
      if (speed > 6 && other.tag !== "doll") s.sound("hit", { volume: 0.3 });
    });
    world.on("break", () => s.sound("explode"));

    function win(): void {
      const last = s.level === Object.keys(LEVELS).length - 1;
      const best = s.record(state.thrown, { name, lowest: true });
      s.win({
        title: last ? "That's a wrap" : "Bullseye!",
        text: `Dolls used: ${state.thrown}, best ${best}`,
        next: () => (last ? s.quit() : s.restart(s.level + 1)),
      });
    }

    load();
    s.onKey("r", () => s.restart());
    s.update((dt) => {
      const flight = s.time - state.thrownAt;
      if (s.group("target").length === 0) {
        if (s.time - (state.bursts.at(-1)?.time ?? 0) > 0.8) win();
      } else if (state.loaded) aim(dt);
      else if (state.thrown < DOLLS && flight > 1) load();
      else if (flight > PATIENCE) s.gameOver({ title: "Out of dolls" });
    });

    dressSet(s);
    s.hud(() => `${s.level + 1}. ${name}\nDolls ${DOLLS - state.thrown}`, "topLeft");
    s.draw((g) => {
      const waiting = state.loaded ? dolls[state.thrown].doll : undefined;
      for (const x of [2, 10, 19, 26]) g.circle(x, 17 + (x % 3), 8, "#192034"); // hills
      drawSling(g, waiting ? g.pose(waiting.parts.chest) : SLING);
      for (const { points } of jellies) {
        g.polygon(points, { fill: "#4fd1b5", stroke: "#b6f5e7", lineWidth: 6 });
      }
      g.world({ joints: false });
      if (waiting) drawFlight(g, waiting.center, launch(), world.gravity.y);
      for (const burst of state.bursts) drawBurst(g, burst, s.time - burst.time);
    });
  },
);
