import { type Body, type Grab, math, type Point, type World } from "prall";
import { createBridge, createChain, createRagdoll, createSoftBody, createVehicle } from "prall/kit";
import type { Ragdoll, SoftBody } from "prall/kit";
import { type Brush, sketch } from "prall/sketch";

const FLOOR = 14;
const SLING = { x: 4.5, y: 9.3 };
const LONGEST_PULL = 2.5; // m
const SPEED_PER_PULL = 7.5; // m/s for each metre
const DOLLS = 4; // in each level
const PATIENCE = 5; // seconds for the last doll to hit something
const SHIRTS = ["#ff7a59", "#4fd1b5", "#c792ea", "#ffc15e"];
const SKIN = "#f2d3b3";

const target = (world: World, x: number, y: number, gravityScale = 0): Body =>
  world.circle({ x, y, radius: 0.55, density: 0.2, gravityScale, tag: "target" });
const wall = (world: World, x: number, y: number, width: number, height: number): Body =>
  world.box({ type: "static", x, y, width, height, tag: "wall" });

function crates(world: World, x: number, base: number, count: number): void {
  for (let row = 0; row < count; row++) {
    world.box({ x, y: base - 0.5 - row, width: 1, height: 1, density: 0.25, tag: "crate" });
  }
}

/** Each builds its scene, and gives its jellies, which need drawing. */
const LEVELS: Record<string, (world: World) => SoftBody[]> = {
  "Warming up"(world) {
    for (const x of [17, 22]) crates(world, x, FLOOR, x - 15);
    target(world, 14, 6);
    target(world, 19.5, 8);
    target(world, 24.5, 11);
    return [];
  },
  Piñatas(world) {
    for (const [x, y] of [
      [13, 4],
      [18, 6.5],
      [22.5, 5],
    ]) {
      const ends = { from: { x, y: 0 }, to: { x, y: y - 0.55 }, b: target(world, x, y, 1) };
      createChain(world, { ...ends, links: 8, tag: "rope" });
    }
    const [a, b] = [14.5, 23.5].map((x) => wall(world, x, 12, 1, 4));
    const ends = { a, b, from: { x: 15, y: 10.1 }, to: { x: 23, y: 10.1 } };
    createBridge(world, { ...ends, links: 10, breakForce: 110, drag: 0.5, tag: "crate" });
    target(world, 20.5, 12.8);
    return [];
  },
  "Special delivery"(world) {
    wall(world, 15, 11, 0.8, 6);
    wall(world, 15, 1.5, 0.8, 3);
    const van = createVehicle(world, { x: 19, y: 13, topSpeed: 2, tag: "van" });
    world.weld(van.chassis, target(world, 19, 12, 1));
    world.on("step", () => (van.throttle = math.sin(world.time) > 0 ? 1 : -1));
    target(world, 15, 5.5);
    target(world, 23, 5);
    target(world, 25.5, 9);
    const jelly = { x: 11.5, y: 12.4, radius: 1.5, frequency: 2.5, density: 0.3, tag: "jelly" };
    return [createSoftBody(world, jelly)];
  },
};

function drawFace(g: Brush, head: Body): void {
  g.circle(0, 0, 0.25, SKIN);
  for (const x of [-0.08, 0.08]) g.circle(x, -0.04, 0.035, "#12151f");
  g.circle(0, 0.1, math.hypot(head.vx, head.vy) > 6 ? 0.07 : 0.03, "#7a2a2a");
}

function drawTarget(g: Brush): void {
  [0.55, 0.38, 0.2].forEach((radius, ring) =>
    g.circle(0, 0, radius, ring % 2 ? "#fff" : "#e8445a"),
  );
}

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
    wall(world, 14, FLOOR + 1, 60, 2);
    wall(world, 28.3, 0, 1, 2 * FLOOR);
    const jellies = build(world);
    const dolls: { doll: Ragdoll; sling: Grab }[] = [];

    function load(): void {
      const [x, y] = [SLING.x + state.pull.x, SLING.y + state.pull.y + 0.55];
      const doll = createRagdoll(world, { x, y, height: 2.6, tension: 0.005, tag: "doll" });
      for (const [part, body] of Object.entries(doll.parts)) {
        const legs = /hips|Thigh|Shin/.test(part);
        s.look(body, legs ? "#6aa9ff" : part.endsWith("Forearm") ? SKIN : SHIRTS[state.thrown]);
      }
      s.look(doll.parts.head, { hidden: true, draw: drawFace });
      dolls[state.thrown] = { doll, sling: world.grab(doll.parts.chest, { frequency: 8 }) };
      state.loaded = true;
    }

    const launch = (): Point => ({
      x: -SPEED_PER_PULL * state.pull.x,
      y: -SPEED_PER_PULL * state.pull.y,
    });

    function aim(dt: number): void {
      const { doll, sling } = dolls[state.thrown];
      const drag = { x: pointer.x - pointer.start.x, y: pointer.y - pointer.start.y };
      const dragged = (pointer.held || pointer.released) && math.hypot(drag.x, drag.y) > 0.4;
      const { x, y } = dragged
        ? { x: drag.x / 2, y: drag.y / 2 }
        : { x: state.pull.x - s.keys.x * dt, y: state.pull.y - s.keys.y * dt };
      const share = LONGEST_PULL / Math.max(math.hypot(x, y), LONGEST_PULL);
      state.pull = { x: x * share, y: y * share };
      sling.target = { x: SLING.x + state.pull.x, y: SLING.y + state.pull.y };
      if (!(dragged && pointer.released) && !s.keys.pressed("Space")) return;
      sling.destroy();
      ({ x: doll.vx, y: doll.vy } = launch());
      doll.parts.chest.angularVelocity += 40;
      Object.assign(state, { thrown: state.thrown + 1, thrownAt: s.time, loaded: false });
      s.sound("shoot");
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
    s.update((dt) => {
      if (s.keys.pressed("r")) s.restart(s.level);
      const flight = s.time - state.thrownAt;
      if (s.group("target").length === 0) {
        if (s.time - (state.bursts.at(-1)?.time ?? 0) > 0.8) win();
      } else if (state.loaded) aim(dt);
      else if (state.thrown < DOLLS && flight > 1) load();
      else if (flight > PATIENCE) s.gameOver({ title: "Out of dolls" });
    });

    const colors = { wall: "#39466b", crate: "#c08a52", rope: "#a9b2cf", van: "#6aa9ff" };
    for (const [tag, color] of Object.entries(colors)) s.look(tag, color);
    s.look("target", { hidden: true, draw: drawTarget });
    s.look("jelly", { hidden: true });
    s.hud(() => `${s.level + 1}. ${name}\nDolls ${DOLLS - state.thrown}`, "topLeft");

    s.draw((g) => {
      for (const x of [2, 10, 19, 26]) g.circle(x, 17 + (x % 3), 8, "#192034");
      const tips = [-1, 1].map((side) => ({ x: SLING.x + side * 0.7, y: SLING.y - 0.4 }));
      const fork = [
        { x: SLING.x, y: SLING.y + 1.4 },
        { x: SLING.x, y: FLOOR },
      ];
      for (const tip of tips) g.line([tip, ...fork], { stroke: "#8a5a34", lineWidth: 9 });
      const pouch = state.loaded ? g.pose(dolls[state.thrown].doll.parts.chest) : SLING;
      g.line([tips[0], pouch, tips[1]], { stroke: "#e8445a", lineWidth: 3 });
      for (const { points } of jellies)
        g.polygon(points, { fill: "#4fd1b5", stroke: "#b6f5e7", lineWidth: 6 });
      g.world({ joints: false });

      for (let t = 0.1; state.loaded && t < 0.8; t += 0.06) {
        const [{ x, y }, speed] = [dolls[state.thrown].doll.center, launch()];
        const drop = (world.gravity.y * t * t) / 2;
        g.circle(x + speed.x * t, y + speed.y * t + drop, 0.08, { opacity: 1 - t });
      }
      for (const { x, y, time } of state.bursts) {
        const age = s.time - time;
        for (let bit = 0; bit < 14 && age < 1; bit++) {
          const [dx, dy] = [3 * age * math.cos(2.4 * bit), 3 * age * math.sin(2.4 * bit)];
          const style = { fill: SHIRTS[bit % 4], opacity: 1 - age, angle: bit + 6 * age };
          g.box(x + dx, y + dy + 2 * age * age, 0.3, 0.16, style);
        }
      }
    });
  },
);
