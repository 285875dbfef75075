import { type Body, math } from "prall";
import type { Prediction } from "prall/kit";
import { sketch } from "prall/sketch";
import { drawCue, drawPreview, foresee, strike, takeAim } from "./billiards/cue.ts";
import { drawBall, drawPowerBar, drawTable } from "./billiards/drawing.ts";
import {
  BLACK,
  HALF_LENGTH,
  RADIUS,
  ROWS,
  WHITE,
  ballOnTable,
  buildTable,
  spot,
  swallowBalls,
} from "./billiards/table.ts";
import { distance } from "./parts/numbers.ts";

const MISSES = 10;
const BALLS = ROWS.flat();
const AT_REST = 1e-4; // m/s

const options = {
  title: "Billiards",
  about: "Pool on a nine-foot table. Pot all 15 balls, the black last, before 10 misses.",
  controls:
    "Drag back from anywhere, and let go. Or aim with ← →, set the power with ↑ ↓, and press Space.",
  width: 800,
  height: 500,
  view: { x: 0, y: -0.02, width: 3, height: 1.875 },
  gravity: { x: 0, y: 0 },
  start: "title",
};

export default sketch(options, (s) => {
  const { world } = s;
  const state = s.state({
    angle: 0,
    power: 1,
    turning: 0,
    rolling: false,
    shots: 0,
    misses: 0,
    potted: [] as number[],
    news: "",
  });
  const white = (): Body => ballOnTable(world, WHITE)!;

  function rack(): void {
    // No rack is quite tight, so no two breaks are the same.
    const pitch = 2 * RADIUS + 0.0004;
    for (const [row, numbers] of ROWS.entries()) {
      const x = HALF_LENGTH / 2 + row * pitch * Math.sqrt(0.75);
      for (const [place, number] of numbers.entries()) {
        spot(world, number, x, (place - row / 2) * pitch + s.random(-1e-4, 1e-4));
      }
    }
  }

  /** The black comes last. */
  function aimAtNearest(): void {
    const from = white();
    const farness = (ball: Body): number => distance(ball, from) + (ball.data === BLACK ? 9 : 0);
    const [, nearest] = s.group("ball").toSorted((a, b) => farness(a) - farness(b));
    state.angle = math.atan2(nearest.y - from.y, nearest.x - from.x);
  }

  buildTable(world);
  spot(world, WHITE, -HALF_LENGTH / 2, s.random(-0.1, 0.1));
  rack();
  aimAtNearest();

  swallowBalls(world);
  world.on("destroy", "ball", () => s.sound("score"));
  world.on("hit", "ball", ({ other, speed }) => {
    if (speed > 0.1) s.sound(other.tag === "ball" ? "click" : "bounce", { volume: speed / 3 });
  });

  function shoot(): void {
    strike(white(), state);
    s.sound("hit", { volume: 0.3 + 0.7 * state.power });
    state.rolling = true;
    state.news = "";
    state.shots++;
  }

  /** Runs once all balls have stopped. */
  function judgeShot(): void {
    const fallen = BALLS.filter(
      (number) => !ballOnTable(world, number) && !state.potted.includes(number),
    );
    const whiteFell = !ballOnTable(world, WHITE);
    const isCleared = state.potted.length + fallen.length === BALLS.length;
    const blackTooSoon = fallen.includes(BLACK) && (!isCleared || whiteFell);
    const isBreak = state.shots === 1;
    if (!isBreak && (fallen.length === 0 || blackTooSoon || whiteFell)) {
      state.misses++;
      s.sound("lose", { volume: 0.3, pitch: 1.5 });
    }
    state.potted.push(...fallen.filter((number) => number !== BLACK || !blackTooSoon));
    if (blackTooSoon) {
      spot(world, BLACK, HALF_LENGTH / 2);
      state.news = "The black came too soon";
    }
    if (whiteFell) {
      spot(world, WHITE, -HALF_LENGTH / 2);
      state.news = "Foul: the white was potted";
    }
  }

  function nextShot(): void {
    state.rolling = false;
    state.power = 0.35;
    if (state.potted.length === BALLS.length) {
      const best = s.record(state.shots, { lowest: true });
      s.win({ title: "Table cleared", text: `${state.shots} shots, best ${best}` });
    } else if (state.misses === MISSES) {
      s.gameOver({ title: "Out of chalk", text: `${state.potted.length} of 15 potted` });
    } else aimAtNearest();
  }

  s.onKey("r", () => s.restart());
  s.update((dt) => {
    if (!state.rolling) {
      if (takeAim(s, state, dt)) shoot();
    } else if (s.group("ball").every(({ vx, vy }) => math.hypot(vx, vy) < AT_REST)) {
      judgeShot();
      nextShot();
    }
  });

  // A preview plays a copy of the world, so it is made again only when the shot changes.
  let preview: { key: string; shot: Prediction } | undefined;
  function presentPreview(): Prediction {
    const key = [state.angle, state.power, state.shots, white().x, white().y].join();
    if (preview?.key !== key) preview = { key, shot: foresee(s, white(), state) };
    return preview.shot;
  }

  s.draw((g) => {
    drawTable(g);
    for (const ball of s.group("ball")) drawBall(g, ball.data, g.pose(ball));
    state.potted.forEach((number, place) =>
      drawBall(g, number, { x: -1.36 + 0.07 * place, y: 0.85 }),
    );
    g.text(`Shots ${state.shots}`, -1.39, -0.87, { align: "left" });
    g.text(`Misses left ${MISSES - state.misses}`, 1.39, -0.87, { align: "right" });
    if (state.news) g.text(state.news, -0.1, -0.87, "#ffc15e");
    drawPowerBar(g, state.power);
    if (state.rolling || s.screen !== "play") return;
    drawPreview(g, presentPreview());
    drawCue(g, white(), state);
  });
});
