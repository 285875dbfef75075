import { type Body, type Point, type World, math } from "prall";
import { type Prediction, predict } from "prall/kit";
import { type Brush, type Graphics, sketch } from "prall/sketch";

const about = "Pool on a nine-foot table. Pot all 15 balls, the black last, before 10 misses.";
const controls =
  "Drag back from anywhere, and let go. Or aim with ← →, set the power with ↑ ↓, and press Space.";
const view = { x: 0, y: -0.02, width: 3, height: 1.875 };
const table = { width: 800, height: 500, view, gravity: { x: 0, y: 0 } };

// In metres, from the middle of the cloth.
const [HALF_LENGTH, HALF_WIDTH, RADIUS] = [1.27, 0.635, 0.028575];
const [TOP_SPEED, FULL_PULL, MISSES] = [9, 0.7, 10];
const WHITE = "#f7f3e8";
const COLORS = ["#16161a", "#f5c518", "#2563d8", "#e03131", "#7b3fc4", "#f97f16", "#064", "#832"];
const ROWS = [[1], [9, 2], [10, 8, 3], [11, 7, 14, 4], [5, 13, 15, 6, 12]];

/** Clockwise from the top left: each pocket's middle, and the cushion's path into it and out. */
const POCKETS = [1, -1].flatMap((half) => {
  const at = (x: number, y: number): Point => ({ x: half * x, y: -half * (HALF_WIDTH + y) });
  const jaws = [at(-0.085, 0), at(0, 0.085), at(0.085, 0), at(0, -0.085)];
  const corner = (side: number): Point[] =>
    jaws.map(({ x, y }) => ({ x: side * (half * HALF_LENGTH + x), y }));
  const middle = [at(-0.07, 0), at(-0.055, 0.1), at(0.055, 0.1), at(0.07, 0)];
  return [
    { ...at(-HALF_LENGTH - 0.012, 0.012), jaws: corner(-1).toReversed() },
    { ...at(0, 0.045), jaws: middle },
    { ...at(HALF_LENGTH + 0.012, 0.012), jaws: corner(1) },
  ];
});
const CUSHION = POCKETS.flatMap(({ jaws }) => jaws);

/** A clone has no handlers, so the preview is given this rule too. */
function swallowBalls(world: World): void {
  world.on("enter", "pocket", ({ other }) => other.destroy());
}

export default sketch({ title: "Billiards", about, controls, start: "title", ...table }, (s) => {
  const { world, pointer, keys } = s;
  const score = { shots: 0, misses: 0, potted: [] as number[] };
  const state = s.state({ angle: 0, power: 1, turning: 0, rolling: false, ...score });
  const onTable = (number: number): Body | undefined =>
    s.group("ball").find(({ data }) => data === number);

  function spot(number: number, x: number, y = 0): void {
    const inwards = -0.01 * Math.sign(x);
    const there = (): Body[] => world.bodiesIn({ kind: "circle", x, y, radius: RADIUS });
    while (there().length > 0) x += inwards;
    const density = 0.17 / (Math.PI * RADIUS * RADIUS);
    const resin = { density, friction: 0.05, restitution: 0.96, drag: 0.4, angularDrag: 2 };
    world.circle({ tag: "ball", data: number, x, y, radius: RADIUS, ...resin });
  }

  world.groundFriction({ rolling: 0.025 });
  world.chain({ type: "static", tag: "cushion", points: CUSHION, loop: true });
  for (const { x, y } of POCKETS)
    world.circle({ type: "static", tag: "pocket", x, y, radius: 0.03, sensor: true });
  spot(0, -HALF_LENGTH / 2, s.random(-0.1, 0.1));
  const pitch = 2 * RADIUS + 0.0004; // no rack is quite tight, so no two breaks are the same
  ROWS.forEach((numbers, row) => {
    const x = HALF_LENGTH / 2 + row * pitch * Math.sqrt(0.75);
    numbers.forEach((number, i) => spot(number, x, (i - row / 2) * pitch + s.random(-1e-4, 1e-4)));
  });
  aimAtNearest();

  swallowBalls(world);
  world.on("destroy", "ball", () => s.sound("score"));
  world.on("hit", "ball", ({ other, speed }) => {
    if (speed > 0.1)
      s.sound(other.tag === "ball" ? "click" : "bounce", { volume: Math.min(1, speed / 3) });
  });

  function aimAtNearest(): void {
    const cue = onTable(0)!;
    const far = (ball: Body): number =>
      math.hypot(ball.x - cue.x, ball.y - cue.y) + (ball.data === 8 ? 9 : 0);
    const [, nearest] = s.group("ball").toSorted((a, b) => far(a) - far(b));
    state.angle = math.atan2(nearest.y - cue.y, nearest.x - cue.x);
  }

  function strike(cue: Body): void {
    cue.vx = TOP_SPEED * state.power * math.cos(state.angle);
    cue.vy = TOP_SPEED * state.power * math.sin(state.angle);
  }

  function aim(dt: number): void {
    state.turning = keys.x === 0 ? 0 : Math.min(state.turning + dt, 1.2); // fine at first, then fast
    state.angle += keys.x * (0.03 + state.turning * state.turning) * dt;
    state.power = Math.min(Math.max(state.power - 0.6 * keys.y * dt, 0.04), 1);
    const [x, y] = [pointer.start.x - pointer.x, pointer.start.y - pointer.y];
    const pull = math.hypot(x, y) / FULL_PULL;
    const pulled = pull > 0.04; // going back to the start calls the shot off
    if (pointer.held && pulled)
      Object.assign(state, { angle: math.atan2(y, x), power: Math.min(pull, 1) });
    if (!keys.pressed("Space") && !(pointer.released && pulled)) return;
    strike(onTable(0)!);
    s.sound("hit", { volume: 0.3 + 0.7 * state.power });
    state.rolling = true;
    state.shots++;
  }

  function judge(): void {
    Object.assign(state, { rolling: false, power: 0.35 });
    const fallen = ROWS.flat().filter(
      (number) => !onTable(number) && !state.potted.includes(number),
    );
    const cleared = state.potted.length + fallen.length === 15;
    const blackTooSoon = fallen.includes(8) && !(cleared && onTable(0));
    const freeBreak = state.shots === 1;
    if (!freeBreak && (fallen.length === 0 || blackTooSoon || !onTable(0))) {
      state.misses++;
      s.sound("lose", { volume: 0.3, pitch: 1.5 });
    }
    state.potted.push(...fallen.filter((number) => number !== 8 || !blackTooSoon));
    if (blackTooSoon) spot(8, HALF_LENGTH / 2);
    if (!onTable(0)) spot(0, -HALF_LENGTH / 2);
    if (state.potted.length === 15) {
      const best = s.record(state.shots, { lowest: true });
      s.win({ title: "Table cleared", text: `${state.shots} shots, best ${best}` });
    } else if (state.misses === MISSES) {
      s.gameOver({ title: "Out of chalk", text: `${state.potted.length} of 15 potted` });
    } else aimAtNearest();
  }

  s.update((dt) => {
    if (keys.pressed("r")) s.restart();
    if (!state.rolling) aim(dt);
    else if (s.group("ball").every(({ vx, vy }) => math.hypot(vx, vy) < 1e-4)) judge();
  });

  let preview: { key: string; shot: Prediction } | undefined;
  function drawAim(g: Graphics, cue: Body): void {
    const key = [state.angle, state.power, state.shots, cue.x, cue.y].join();
    if (preview?.key !== key) {
      const start = (cue: Body, future: World): void => {
        swallowBalls(future);
        strike(cue);
      };
      const seconds = Math.min(0.25 / state.power, 2);
      preview = { key, shot: predict(world, cue, { seconds, start, follow: s.group("ball") }) };
    }
    const { path, hits, pathOf } = preview.shot;
    const line = [...path];
    // A bounce falls between two steps, so its corner is put into the line.
    for (const { step, point, normal } of hits.toReversed()) {
      line.splice(step, 0, { x: point.x - RADIUS * normal.x, y: point.y - RADIUS * normal.y });
    }
    g.line(line, { stroke: "#fff", lineWidth: 1.5, dash: [5, 5], opacity: 0.7 });
    const first = hits.findIndex(({ other }) => other.tag === "ball");
    if (first >= 0) {
      const { other, step } = hits[first];
      const { x, y } = line[step + first];
      g.circle(x, y, RADIUS, { stroke: "#fff", lineWidth: 1 });
      g.line(pathOf(other).slice(0, step + 14), { stroke: "#ffe08a", opacity: 0.9 });
    }
    const behind = (distance: number): Point => {
      const back = distance + 0.05 + 0.2 * state.power;
      return { x: cue.x - back * math.cos(state.angle), y: cue.y - back * math.sin(state.angle) };
    };
    g.line([behind(0), behind(0.9)], { stroke: "#e8c98f", lineWidth: 4 });
    g.line([behind(0.9), behind(1.45)], { stroke: "#3a1f14", lineWidth: 6 });
  }

  s.draw((g) => {
    drawTable(g);
    for (const ball of s.group("ball")) drawBall(g, ball.data, g.pose(ball));
    state.potted.forEach((number, i) => drawBall(g, number, { x: -1.36 + 0.07 * i, y: 0.85 }));
    g.text(`Shots ${state.shots}`, -1.39, -0.87, { align: "left" });
    g.text(`Misses left ${MISSES - state.misses}`, 1.39, -0.87, { align: "right" });
    g.box(1.09, 0.85, 0.6, 0.03, "#ffffff22");
    g.box(0.79 + 0.3 * state.power, 0.85, 0.6 * state.power, 0.03, "#ffc15e");
    if (!state.rolling && s.screen === "play") drawAim(g, onTable(0)!);
  });
});

function drawTable(g: Brush): void {
  g.box(0, 0, 2 * HALF_LENGTH + 0.26, 2 * HALF_WIDTH + 0.26, "#6b3d22");
  g.box(0, 0, 2 * HALF_LENGTH + 0.09, 2 * HALF_WIDTH + 0.09, "#11654a");
  g.polygon(CUSHION, "#1b8a65");
  for (const { x, y } of POCKETS) g.circle(x, y, 0.068, { fill: "#0b0d10", stroke: "#b99652" });
  for (const side of [-1, 1]) {
    for (const i of [-3, -2, -1, 1, 2, 3])
      g.circle((i * HALF_LENGTH) / 4, side * 0.722, 0.007, "#f0e2c0");
    for (const i of [-1, 0, 1]) g.circle(side * 1.357, (i * HALF_WIDTH) / 2, 0.007, "#f0e2c0");
  }
}

function drawBall(g: Brush, number: number, { x, y }: Point): void {
  const color = number === 0 ? WHITE : COLORS[number % 8];
  g.circle(x + 0.006, y + 0.008, RADIUS, "#00000044");
  g.circle(x, y, RADIUS, number > 8 ? WHITE : color);
  if (number > 8) g.box(x, y, 1.8 * RADIUS, 1.1 * RADIUS, color);
  if (number === 0) return;
  g.circle(x, y, 0.5 * RADIUS, WHITE);
  g.text(number, x, y, { color: "#111", size: 6 });
}
