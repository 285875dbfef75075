import { type Body, type Point, math } from "prall";
import { createCharacter } from "prall/kit";
import { type Brush, sketch } from "prall/sketch";
import { WOOD, coil, figure, flag, path, spikes, tilesNear } from "./platformer/drawing.ts";
import { LEVELS, loadMap } from "./platformer/levels.ts";

const about = "Reach the flag on three levels. Stomp on what walks, and gather coins.";
const controls = "← → run, Space jumps (also off walls), ↑ climbs, ↓ crouches or drops.";
const buttons = {
  "◀": "ArrowLeft",
  "▶": "ArrowRight",
  "▼": "ArrowDown",
  "▲": "ArrowUp",
  Jump: "Space",
};
const view = { x: 8.8, y: 5.5, width: 17.6, height: 11 };
const gravity = { x: 0, y: 30 };
const options = { title: "Platformer", about, controls, start: "title", buttons, view, gravity };
const gait = { acceleration: 55, airAcceleration: 35, jumpHeight: 2.4 };
const upright = { height: 0.9, speed: 7 };
const crouched = { height: 0.6, speed: 3 };
const heroBuild = { tag: "hero", width: 0.6, ...upright, ...gait, wallJumpSpeed: 7, climbSpeed: 4 };
const enemyBuild = { tag: "enemy", width: 0.7, height: 0.7, speed: 1.5 };

export default sketch(options, (s) => {
  const { world, keys } = s;
  const map = loadMap(world, s.level % LEVELS.length);
  const length = map.bounds.width;
  const { x, y } = map.find("start");
  const state = s.state({ lives: 3, coins: 0, home: { x, y } });
  const starts = new Map<Body, Point>();
  for (const { body, x, y } of map.objects) if (body) starts.set(body, { x, y });
  const enemies = map.findAll("enemy").map(({ x, y }) => {
    const enemy = createCharacter(world, { ...enemyBuild, x, y });
    enemy.move = -1;
    starts.set(enemy.body, { x, y });
    return enemy;
  });
  world.walls({ tag: "earth", y: 0, width: length, height: 60 });

  const hero = createCharacter(world, { ...heroBuild, ...state.home });
  const { body } = hero;
  s.camera.follow(body, { lag: 0.15, within: { ...view, x: length / 2, width: length } });

  function hurt(): void {
    const next = (): void => s.restart(s.level);
    if (--state.lives <= 0) return s.gameOver({ title: "OUT OF LIVES", next });
    s.sound("explode", { volume: 0.5 });
    Object.assign(body, state.home, { vx: 0, vy: 0 });
    for (const crate of s.group("crate")) Object.assign(crate, starts.get(crate), { vx: 0, vy: 0 });
  }
  hero.on("jump", () => s.sound("jump"));
  hero.on("land", ({ speed }) => speed > 8 && s.sound("hit", { volume: 0.3 }));
  body.on("enter", "spikes", () => body.x !== state.home.x && hurt()); // once for two at a time
  body.on("enter", "checkpoint", ({ other }) => (state.home = { x: other.x, y: other.y + 1.5 }));
  body.on("enter", "coin", ({ other }) => {
    other.destroy();
    s.sound("score", { pitch: 1 + ++state.coins / 40 });
  });
  body.on("enter", "spring", () => {
    body.vy = -18;
    s.sound("bounce");
  });
  body.on("hit", "enemy", ({ other, normal }) => {
    if (normal.y < 0.3) return hurt();
    other.destroy();
    body.vy = -9;
    s.sound("bounce");
  });
  body.on("enter", "finish", () => {
    const best = s.record(s.time, { name: `level ${s.level + 1}`, lowest: true }).toFixed(1);
    const coins = `${state.coins} of ${state.coins + s.group("coin").length} coins`;
    const text = `${coins} in ${s.time.toFixed(1)} s. Best ${best} s`;
    const next = (s.level + 1) % LEVELS.length;
    s.win({ title: next ? "LEVEL CLEAR" : "YOU WIN", text, next: () => s.restart(next) });
  });

  s.update(() => {
    hero.move = keys.x;
    hero.climb = -keys.y;
    if (keys.pressed("Space")) hero.jump();
    if (keys.released("Space")) hero.endJump();
    if (keys.pressed("ArrowDown", "s") && hero.grounded) hero.drop();
    // Under a pillar there is no room to stand up, so it stays crouched until it is out.
    const { height, speed } = keys.y > 0 && hero.grounded ? crouched : upright;
    if (hero.resize({ height })) hero.tune({ speed });
    if (body.y > 12) hurt();
    const swing = math.sin(1.2 * s.time);
    for (const ferry of s.group("ferry")) ferry.moveTo({ x: starts.get(ferry)!.x + 2.6 * swing });
    for (const lift of s.group("lift")) lift.moveTo({ y: starts.get(lift)!.y + 2 * swing });
    for (const enemy of enemies.filter(({ alive }) => alive)) {
      const strayed = enemy.body.x - starts.get(enemy.body)!.x;
      if (Math.abs(strayed) > 1.8) enemy.move = -Math.sign(strayed);
    }
  });

  function drawn(what: Body | string, draw: (g: Brush, body: Body) => void): void {
    s.look(what, { hidden: true, draw });
  }
  drawn(body, (g) => figure(g, hero));
  for (const enemy of enemies) drawn(enemy.body, (g) => figure(g, enemy));
  drawn("finish", (g) => flag(g, -1, "#ffc15e"));
  drawn("checkpoint", (g, { x }) => flag(g, 0.6, x === state.home.x ? "#4fd1b5" : "#7f8ab8"));
  drawn("spikes", (g) => g.polygon(spikes, "#ff5d73"));
  drawn("spring", (g) => g.line(coil, { stroke: "#6aa9ff", lineWidth: 4 }));
  drawn("coin", (g, { x }) => g.circle(0, 0.07 * Math.sin(4 * s.time + x), 0.18, "#ffd84a"));
  for (const tag of ["earth", "ladder", "ladders"]) s.look(tag, { hidden: true });
  s.look("pillar", "#6b5878");
  for (const tag of ["ledge", "crate"]) s.look(tag, WOOD);
  s.hud(() => `${"♥".repeat(Math.max(state.lives, 0))}   ● ${state.coins}`, "topLeft");
  s.hud(() => `Level ${s.level + 1}   ${s.time.toFixed(1)}`, "topRight");
  s.draw((g) => {
    g.screen.box(320, 200, 640, 400, "#1d2747");
    g.screen.circle(500, 90, 30, "#f2e9dc");
    for (const [depth, color] of ["#253259", "#2c3c6b"].entries()) {
      const shift = s.camera.x * (0.06 + 0.14 * depth);
      const ridge = (i: number): number =>
        190 + 60 * depth + 35 * Math.sin(i / (6 - depth) + shift);
      const hills = Array.from({ length: 41 }, (_, i) => ({ x: 16 * i, y: ridge(i) }));
      g.screen.polygon([...hills, ...path(640, 400, 0, 400)], color);
    }
    tilesNear(g, map, s.camera.x);
    g.world();
  });
});
