import { type Body, type Point, math } from "prall";
import { createTerrain } from "prall/kit";
import { sketch } from "prall/sketch";

const about = "Take turns to fire across the hills, in wind. Wreck the other tank, or sink it.";
const controls = "Drag to aim and let go to fire, or use the arrows and Space. X changes weapon.";
const view = { x: 32, y: 20, width: 64, height: 40 };
const options = { title: "Artillery", about, controls, start: "title", view };
const [SEA, TOP_SPEED, AIR_DRAG] = [36, 36, 0.15]; // m, m/s, 1/s
const weapons = [
  { name: "Shell", radius: 2.6, damage: 40 },
  { name: "Bomb", radius: 4.6, damage: 60 },
  { name: "Earth", radius: 3.5, damage: 0 },
];
const colors = ["#4fd1b5", "#ff7a59"];
const recruit = { power: 0.6, health: 100, weapon: 0, shots: 0 };
const hull = { from: { x: -0.9, y: 0 }, to: { x: 0.9, y: 0 }, radius: 0.45, friction: 1.5 };
// A shell weighs 1 kg and is 0.5 m wide, so a wind's `drag` is twice the rate of its slowing.
const shellShape = { radius: 0.25, density: 16 / Math.PI, layer: "shell", tag: "shell" };
const clamp = (value: number, low: number, top: number): number =>
  Math.min(Math.max(value, low), top);

export default sketch({ ...options, buttons: { Weapon: "x" } }, (s) => {
  const { world, pointer, keys } = s;
  const tune = s.tweak({ twoPlayers: { value: false, label: "Two players", restart: true } });
  const crews = [-1, 1 - Math.PI].map((angle) => ({ ...recruit, angle, stock: [999, 1, 2] }));
  const blast = { x: 0, y: 0, radius: 0, time: -9 };
  const state = s.state({ turn: 0, aiming: true, crews, blast });

  const [phase, ripple, peak] = [s.random(0, 6), s.random(0, 6), s.random(4, 11)];
  const sites = [s.random(7, 14), s.random(50, 57)];
  function height(at: number): number {
    const x = sites.find((site) => Math.abs(site - at) < 2) ?? at; // level under each tank
    const mountain = peak * math.exp(((x - 32) * (32 - x)) / 70);
    return 27 + 2 * math.sin(x / 5 + phase) + 0.6 * math.sin(x / 1.7 + ripple) - mountain;
  }
  const skyline = Array.from({ length: 121 }, (_, i) => ({ x: 2 + i / 2, y: height(2 + i / 2) }));
  const points = [...skyline, { x: 64, y: 41 }, { x: 0, y: 41 }];
  const terrain = createTerrain(world, { points, friction: 1.5, tag: "ground" });
  const tanks = sites.map((x) => world.capsule({ ...hull, tag: "tank", x, y: height(x) - 0.45 }));
  const wind = world.wind({ vx: s.random(-6, 6), drag: 2 * AIR_DRAG, layers: ["shell"] });
  const crew = (): (typeof crews)[number] => state.crews[state.turn]!;
  const byComputer = (): boolean => state.turn === 1 && !tune.twoPlayers;

  function launch(angle: number, power: number): Point & { vx: number; vy: number } {
    const [{ x, y }, cos, sin] = [tanks[state.turn]!, math.cos(angle), math.sin(angle)];
    const speed = power * TOP_SPEED;
    return { x: x + 1.8 * cos, y: y - 0.5 + 1.8 * sin, vx: speed * cos, vy: speed * sin };
  }

  /** The flight of a shell, a tenth of a second at a time, up to what it hits. */
  function flight(angle: number, power: number, count: number): Point[] {
    const { x, y, vx, vy } = launch(angle, power);
    const [path, fall] = [[{ x, y }], world.gravity.y / AIR_DRAG];
    for (let time = 0.1; path.length < count && path.at(-1)!.y < SEA; time += 0.1) {
      const lag = (1 - math.exp(-AIR_DRAG * time)) / AIR_DRAG;
      const drift = wind.vx * time + (vx - wind.vx) * lag;
      const next = { x: x + drift, y: y + fall * time + (vy - fall) * lag };
      const hit = world.raycast(path.at(-1)!, next);
      if (hit) return [...path, hit.point];
      path.push(next);
    }
    return path;
  }

  /** The computer's error shrinks with each shot and each round that it has lost. */
  function computerAims(): void {
    const [own, target] = [crew(), tanks[0]!];
    const skill = 1 + 0.6 * own.shots + 0.5 * s.level;
    const x = target.x + (s.pick([-1, 1]) * s.random(4, 11)) / skill;
    let best = Infinity;
    for (const angle of [-2.3, -2.05, -1.85, -1.7]) {
      for (let power = 0.3; power <= 1; power += 0.015) {
        const end = flight(angle, power, 90).at(-1)!;
        const miss = math.hypot(end.x - x, (end.y - target.y) / 2);
        if (miss < best) [best, own.angle, own.power] = [miss, angle, power];
      }
    }
    own.weapon = own.shots === 3 ? 1 : 0;
    s.after(0.8, fire);
  }

  function fire(): void {
    const own = crew();
    const weapon = weapons[own.weapon]!;
    const shell = world.circle({ ...launch(own.angle, own.power), ...shellShape });
    s.trail(shell, { seconds: 1.5, color: colors[state.turn]! });
    shell.on("hit", ({ point }) => burst(shell, point, weapon));
    if (--own.stock[own.weapon]! === 0) own.weapon = 0;
    own.shots++;
    state.aiming = false;
    s.sound("shoot");
  }

  function burst(shell: Body, { x, y }: Point, { radius, damage }: (typeof weapons)[number]): void {
    shell.destroy();
    s.sound(damage ? "explode" : "hit");
    s.after(1.5, nextTurn);
    const away = tanks.map((tank) => math.hypot(tank.x - x, tank.y - y));
    if (damage === 0) {
      terrain.fill({ x, y, radius });
      const buried = tanks.filter((_, index) => away[index]! < radius + 1.4);
      for (const tank of buried) terrain.carve({ x: tank.x, y: tank.y - 0.5, radius: 1.9 });
      return;
    }
    state.blast = { x, y, radius, time: s.time };
    terrain.carve({ x, y, radius });
    world.explode({ x, y, radius: radius + 1, impulse: 2.5 * radius });
    for (const [index, own] of state.crews.entries()) {
      own.health -= Math.round(damage * clamp((radius + 2 - away[index]!) / (radius + 1), 0, 1));
    }
    for (let i = 0; i < 14; i++) {
      const [vx, vy] = [s.random(-7, 7), s.random(-13, -3)];
      const clod = world.circle({ x, y, vx, vy, radius: 0.2, tag: "clod", collidesWith: [] });
      s.after(s.random(0.6, 1.4), () => clod.destroy());
    }
  }

  function nextTurn(): void {
    state.turn = 1 - state.turn;
    state.aiming = true;
    wind.vx = clamp(wind.vx + s.random(-5, 5), -10, 10);
    if (byComputer()) computerAims();
  }

  s.update((dt) => {
    const out = tanks.map((tank, index) => tank.y > SEA || state.crews[index]!.health <= 0);
    if (out.includes(true) && s.time > state.blast.time + 1) {
      if (tune.twoPlayers) return s.win(out[0] ? (out[1] ? "A DRAW" : "RED WINS") : "GREEN WINS");
      const won = s.level + (out[0] ? 0 : 1);
      const text = `Rounds won: ${won}. Best ${s.record(won)}`;
      if (out[0]) return s.gameOver({ title: "DEFEAT", text, next: () => s.restart(0) });
      return s.win({ title: "VICTORY", text, next: () => s.restart(won) });
    }
    for (const shell of s.group("shell").filter(({ y }) => y > SEA + 4)) {
      shell.destroy();
      nextTurn();
    }
    if (!state.aiming || byComputer()) return;
    const [own, tank] = [crew(), tanks[state.turn]!];
    if (pointer.held || pointer.released) {
      own.angle = math.atan2(pointer.y - tank.y, pointer.x - tank.x);
      own.power = math.hypot(pointer.x - tank.x, pointer.y - tank.y) / 22;
    }
    own.angle += 0.6 * keys.x * dt;
    own.power = clamp(own.power - 0.25 * keys.y * dt, 0.15, 1);
    if (keys.pressed("x")) {
      do own.weapon = (own.weapon + 1) % weapons.length;
      while (own.stock[own.weapon] === 0);
      s.sound("click");
    }
    if (pointer.released || keys.pressed("Space")) fire();
  });

  s.look("ground", { hidden: true });
  s.look("clod", "#a97c5b");
  tanks.forEach((tank, index) => s.look(tank, colors[index]!));
  const arrows = (): string => (wind.vx < 0 ? "◀" : "▶").repeat(1 + Math.abs(wind.vx) / 2.5);
  s.hud(() => `Wind ${arrows()}`);
  s.hud(() => `${weapons[crew().weapon]!.name} ${Math.round(100 * crew().power)}%`, "topLeft");
  s.hud(() => `Round ${s.level + 1}`, "topRight");
  s.draw((g) => {
    for (let y = 0; y < 40; y++) g.box(32, y + 1, 64, 2, `hsl(${228 + 2.5 * y} 38% ${14 + y}%)`);
    g.circle(44, 19, 5, { fill: "#ffc15e", opacity: 0.8 });
    for (let i = 0; i < 16; i++) {
      const x = (((23 * i + s.time * wind.vx) % 70) + 70) % 70;
      g.box(x - 3, 4 + 1.3 * i, Math.abs(wind.vx) / 4, 0.1, { fill: "#ffffff", opacity: 0.25 });
    }
    for (const { points, hole } of terrain.outlines) {
      g.polygon(points, { fill: hole ? "#1f1826" : "#3b2d3f", stroke: "#a97c5b" });
    }
    for (const [index, { angle, health }] of state.crews.entries()) {
      const [{ x, y }, color] = [g.pose(tanks[index]!), colors[index]!];
      const barrel = { x: x + 0.9 * Math.cos(angle), y: y - 0.5 + 0.9 * Math.sin(angle) };
      g.box(barrel.x, barrel.y, 1.8, 0.3, { fill: color, angle });
      g.circle(x, y - 0.45, 0.65, color);
      g.box(x, y + 1.8, 4, 0.5, "#12151f");
      g.box(x, y + 1.8, Math.max(health, 0) / 25, 0.5, color);
    }
    g.world({ fields: false });
    const preview = state.aiming ? flight(crew().angle, crew().power, 9) : [];
    for (const { x, y } of preview) g.circle(x, y, 0.16, colors[state.turn]!);
    const { x, y, radius, time } = state.blast;
    const age = (s.time - time) / 0.4;
    if (age < 1) g.circle(x, y, radius * (0.7 + 0.6 * age), { fill: "#ffe3a3", opacity: 1 - age });
    g.box(32, SEA + 3, 64, 6, { fill: "#3f7fd9", opacity: 0.65 });
  });
});
