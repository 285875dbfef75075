import { type Body, type Point, math } from "prall";
import { type Character, createCharacter } from "prall/kit";
import { type Brush, sketch } from "prall/sketch";

// # earth, ~ ice, / \ slopes, = ledge, M ferry, L lift, C crate, S spring, ^ spikes, E enemy,
// H ladder, _ pillar to crawl under, o coin, P start, K checkpoint, F finish. A tile is a metre, and
// the first row is at y = 3.
const levels = [
  String.raw`
                                       ooo
                                       ===                 oo   __ o F
         ooo           ooo         ooo       ooo         ##############
        /###\                      ===                   ##############
  P oo /#####\    E        K   ^^       E        K   C   ##############
#######################   ###################   #######################`,
  String.raw`
                       o      oo                                                 o  F
                       o  #######\                                              H######
                          ########\                    Ko   ooo        oo       H######
            ooo           #########\              oo   ##                       H######
  P                 K  S  ##########\ K    E      ##   ##    M         ^^       H######
#########    M     ############################   ##   ##          ####################`,
  String.raw`
                               Koo                                             o                  F
                              ######   o                                         #######       o####
           o      oo          ######   #   o        oooo        ooo              #######        ####
                            L ######   #   #        ====                         #######       o####
  P        ^      ^^    K     ######   #   #    K   E    E             K  ^^   S #######   K _  ####
######~~~~~~~~~~~~~~~~~####   ######   #   #   ##############    M    ##############################`,
];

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
const crawlway = 0.7;
const heroBuild = { tag: "hero", width: 0.6, ...upright, ...gait, wallJumpSpeed: 7, climbSpeed: 4 };
const enemyBuild = { tag: "enemy", width: 0.7, height: 0.7, speed: 1.5 };
const crateBuild = { tag: "crate", width: 1, height: 1, density: 0.6 };
const ledgeBuild = { type: "static", tag: "ledge", oneWay: true, width: 1, height: 0.2 } as const;

const path = (...xy: number[]): Point[] =>
  xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1]! }));
const spikes = path(-0.5, 0.15, -0.25, -0.4, 0, 0.1, 0.25, -0.4, 0.5, 0.15);
const coil = path(-0.3, 0.15, 0.3, 0.02, -0.3, -0.1, 0.4, -0.25, -0.4, -0.25);

function figure(g: Brush, { body, grounded, ladder, move, facing, height }: Character): void {
  const dangle = ladder ? 0.06 * Math.sin(8 * body.y) : 0.08;
  const stride = grounded ? 0.13 * Math.sin(4 * body.x) * move : dangle;
  const color = body.tag === "hero" ? "#ffc15e" : "#ff5d73";
  const head = Math.min(0.33, height / 2 - 0.04);
  g.circle(0, head - height / 2, head, color);
  g.box(0, head / 2 - 0.065, 0.66, height - head - 0.13, color);
  for (const side of [-1, 1]) {
    g.box(side * (0.15 + stride), height / 2 - 0.07, 0.22, 0.14, "#f2e9dc");
    g.circle(0.1 * facing + 0.11 * side, -0.1, 0.06, "#12151f");
  }
}

function rungs(g: Brush): void {
  for (const side of [-1, 1]) {
    g.box(0.3 * side, 0, 0.08, 1, "#c98f5a");
    g.box(0, 0.25 * side, 0.6, 0.08, "#c98f5a");
  }
}

function flag(g: Brush, top: number, color: string): void {
  g.box(0, (top + 2) / 2, 0.08, 2 - top, "#f2e9dc");
  g.polygon(path(0, top, 0.8, top + 0.3, 0, top + 0.6), color);
}

export default sketch(options, (s) => {
  const { world, keys } = s;
  const rows = levels[s.level % levels.length]!.split("\n").slice(1);
  const length = Math.max(...rows.map((row) => row.length));
  const state = s.state({ lives: 3, coins: 0, home: { x: 0, y: 0 } });
  const enemies: Character[] = [];
  const starts = new Map<Body, Point>();
  const art: ((g: Brush) => void)[] = [];
  const fixed = { type: "static" } as const;

  function place(tile: string, x: number, y: number, above = " "): void {
    const sensor = (tag: string, width: number, height: number): Body =>
      world.box({ ...fixed, sensor: true, tag, x, y: y + 0.5 - height / 2, width, height });
    if ("#~/\\".includes(tile)) {
      const [left, right] = [tile === "/" ? 0.5 : -0.5, tile === "\\" ? 0.5 : -0.5];
      const top = path(x - 0.5, y + left, x + 0.5, y + right);
      const bottom = y + (y > 8 ? 3 : 0.5);
      const points = [...top, ...path(x + 0.5, bottom, x - 0.5, bottom)];
      world.polygon({ ...fixed, tag: "earth", points, friction: tile === "~" ? 0.08 : 0.5 });
      art.unshift((g) => g.polygon(points, { fill: "#4a3b52", stroke: "#4a3b52", lineWidth: 1 }));
      const stroke = tile === "~" ? "#c8ecff" : "#5fd68b";
      if (!"#~/\\".includes(above)) art.push((g) => g.line(top, { stroke, lineWidth: 5 }));
    }
    if (tile === "_") {
      const bottom = y + 0.5 - crawlway;
      world.box({ ...fixed, tag: "pillar", x, y: bottom - 15, width: 1, height: 30 });
    }
    if (tile === "H") sensor("ladder", 0.8, 1);
    // A ledge on top of a ladder is something to stand on, and lets a climber through.
    const ladderTop = tile === "H" && above !== "H";
    if (tile === "=" || ladderTop) world.box({ ...ledgeBuild, x, y: y - 0.4 });
    const moving = { type: "kinematic", oneWay: true, x, y: y - 0.35, height: 0.3 } as const;
    if (tile === "M") starts.set(world.box({ ...moving, tag: "ferry", width: 3 }), moving);
    if (tile === "L") starts.set(world.box({ ...moving, tag: "lift", width: 2 }), moving);
    if (tile === "C") starts.set(world.box({ ...crateBuild, x, y }), { x, y });
    if (tile === "o") world.circle({ ...fixed, sensor: true, tag: "coin", x, y, radius: 0.25 });
    if (tile === "^") sensor("spikes", 0.6, 0.3);
    if (tile === "S") sensor("spring", 0.8, 0.3);
    if (tile === "K" || tile === "F") sensor(tile === "K" ? "checkpoint" : "finish", 0.3, 4);
    if (tile === "P") state.home = { x, y };
    if (tile !== "E") return;
    const enemy = createCharacter(world, { ...enemyBuild, x, y });
    enemy.move = -1;
    enemies.push(enemy);
    starts.set(enemy.body, { x, y });
  }
  for (const [y, row] of rows.entries()) {
    for (const [x, tile] of [...row].entries()) place(tile, x + 0.5, y + 3.5, rows[y - 1]?.[x]);
  }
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
    const next = (s.level + 1) % levels.length;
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
  drawn("ladder", rungs);
  drawn("finish", (g) => flag(g, -1, "#ffc15e"));
  drawn("checkpoint", (g, { x }) => flag(g, 0.6, x === state.home.x ? "#4fd1b5" : "#7f8ab8"));
  drawn("spikes", (g) => g.polygon(spikes, "#ff5d73"));
  drawn("spring", (g) => g.line(coil, { stroke: "#6aa9ff", lineWidth: 4 }));
  drawn("coin", (g, { x }) => g.circle(0, 0.07 * Math.sin(4 * s.time + x), 0.18, "#ffd84a"));
  s.look("earth", { hidden: true });
  s.look("pillar", "#6b5878");
  for (const tag of ["ledge", "crate"]) s.look(tag, "#c98f5a");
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
    for (const paint of art) paint(g);
    g.world();
  });
});
