import { type Body, type Point, math } from "prall";
import { createCharacter } from "prall/kit";
import { sketch } from "prall/sketch";
import { backdrop, dressBodies, tilesNear } from "./platformer/drawing.ts";
import { LEVELS, loadMap } from "./platformer/levels.ts";

// Lengths are in metres, and a tile is one.
const UPRIGHT = { height: 0.9, speed: 7 };
const CROUCHED = { height: 0.6, speed: 3 };
const HERO = {
  tag: "hero",
  width: 0.6,
  ...UPRIGHT,
  acceleration: 55,
  airAcceleration: 35,
  jumpHeight: 2.4,
  wallJumpSpeed: 7,
  climbSpeed: 4,
};
const ENEMY = { tag: "enemy", width: 0.7, height: 0.7, speed: 1.5 };
const PATROL = 1.8; // how far an enemy walks from its start
const SPRING_SPEED = 18;
const STOMP_SPEED = 9;
const PIT_Y = 12;
const VIEW = { x: 8.8, y: 5.5, width: 17.6, height: 11 };

const options = {
  title: "Platformer",
  about: "Reach the flag on three levels. Stomp on what walks, and gather coins.",
  controls: "← → run, Space jumps (also off walls), ↑ climbs, ↓ crouches or drops. R: retry.",
  buttons: {
    "◀": "ArrowLeft",
    "▶": "ArrowRight",
    Retry: "r",
    "▼": "ArrowDown",
    Jump: "Space",
    "▲": "ArrowUp",
  },
  view: VIEW,
  gravity: { x: 0, y: 30 }, // Jumps feel floaty at 9.81.
  start: "title",
};

export default sketch(options, (s) => {
  const { world, keys } = s;

  // The level, and where each thing in it starts.
  const map = loadMap(world, s.level % LEVELS.length);
  const length = map.bounds.width;
  const start = map.find("start");
  const state = s.state({ lives: 3, coins: 0, home: { x: start.x, y: start.y } });
  const starts = new Map<Body, Point>();
  const startOf = (body: Body): Point => starts.get(body)!;
  for (const { body, x, y } of map.objects) if (body) starts.set(body, { x, y });
  const enemies = map.findAll("enemy").map(({ x, y }) => {
    const enemy = createCharacter(world, { ...ENEMY, x, y });
    enemy.move = -1;
    starts.set(enemy.body, { x, y });
    return enemy;
  });
  world.walls({ tag: "earth", y: 0, width: length, height: 60 });

  const hero = createCharacter(world, { ...HERO, ...state.home });
  const { body } = hero;
  s.camera.follow(body, { lag: 0.15, within: { ...VIEW, x: length / 2, width: length } });

  // What happens to the hero.

  function putBack(crate: Body): void {
    Object.assign(crate, startOf(crate), { vx: 0, vy: 0 });
  }

  function hurt(): void {
    state.lives--;
    if (state.lives <= 0) return s.gameOver({ title: "OUT OF LIVES" });
    s.sound("explode", { volume: 0.5 });
    Object.assign(body, state.home, { vx: 0, vy: 0 });
    s.group("crate").forEach(putBack);
  }

  function finish(): void {
    const best = s.record(s.time, { name: `level ${s.level + 1}`, lowest: true });
    const coins = `${state.coins} of ${state.coins + s.group("coin").length} coins`;
    const text = `${coins} in ${s.time.toFixed(1)} s. Best ${best.toFixed(1)} s`;
    const next = (s.level + 1) % LEVELS.length;
    s.win({ title: next > 0 ? "LEVEL CLEAR" : "YOU WIN", text, next: () => s.restart(next) });
  }

  hero.on("jump", () => s.sound("jump"));
  hero.on("land", ({ speed }) => {
    if (speed > 8) s.sound("hit", { volume: 0.3 });
  });
  body.on("enter", "finish", finish);
  body.on("enter", "spikes", () => {
    // Of two spikes in one step, the first has sent it home already.
    if (body.x !== state.home.x) hurt();
  });
  body.on("enter", "checkpoint", ({ other }) => {
    state.home = { x: other.x, y: other.y + 1.5 };
  });
  body.on("enter", "coin", ({ other }) => {
    other.destroy();
    state.coins++;
    s.sound("score", { pitch: 1 + state.coins / 40 });
  });
  body.on("enter", "spring", () => {
    body.vy = -SPRING_SPEED;
    s.sound("bounce");
  });
  body.on("hit", "enemy", ({ other, normal }) => {
    const isFromAbove = normal.y >= 0.3;
    if (!isFromAbove) return hurt();
    other.destroy();
    body.vy = -STOMP_SPEED;
    s.sound("bounce");
  });

  // Each step.

  function steerHero(): void {
    hero.move = keys.x;
    hero.climb = -keys.y;
    if (keys.pressed("Space")) hero.jump();
    if (keys.released("Space")) hero.endJump();
    if (keys.pressed("ArrowDown", "KeyS") && hero.grounded) hero.drop();
    // Under a pillar there is no room to stand up, so it stays crouched until it is out.
    const { height, speed } = keys.y > 0 && hero.grounded ? CROUCHED : UPRIGHT;
    if (hero.resize({ height })) hero.tune({ speed });
  }

  function moveLevel(): void {
    const swing = math.sin(1.2 * s.time);
    for (const ferry of s.group("ferry")) ferry.moveTo({ x: startOf(ferry).x + 2.6 * swing });
    for (const lift of s.group("lift")) lift.moveTo({ y: startOf(lift).y + 2 * swing });
    for (const enemy of enemies.filter(({ alive }) => alive)) {
      const strayed = enemy.body.x - startOf(enemy.body).x;
      if (Math.abs(strayed) > PATROL) enemy.move = -Math.sign(strayed);
    }
    // A crate may be the only way on, so one that is lost comes back.
    for (const crate of s.group("crate")) if (crate.y > PIT_Y) putBack(crate);
  }

  s.onKey("r", () => s.restart());
  s.update(() => {
    steerHero();
    if (body.y > PIT_Y) hurt();
    moveLevel();
  });

  dressBodies(s, [hero, ...enemies], ({ x }) => x === state.home.x);
  s.hud(() => `${"♥".repeat(Math.max(state.lives, 0))}   ● ${state.coins}`, "topLeft");
  s.hud(() => `Level ${s.level + 1}   ${s.time.toFixed(1)}`, "topRight");
  s.draw((g) => {
    backdrop(g.screen, s.camera.x);
    tilesNear(g, map, s.camera.x);
    g.world();
  });
});
