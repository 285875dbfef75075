import type { Body, Point } from "prall";
import { sketch } from "prall/sketch";
import { drawPinball } from "./pinball/drawing.ts";
import { GOAL, SAVE_SECONDS, createState } from "./pinball/state.ts";
import { LANE, buildTable, isInLane } from "./pinball/table.ts";

const BUMPER = { kick: 380, points: 100, pitch: 1.5 }; // A kick is a speed, in pixels a second.
const SLING = { kick: 300, points: 20, pitch: 1 };
const LIGHT_POINTS = 250;
const JACKPOT_POINTS = 3000;
const FLIPPER = { up: 17, down: -12, maxTorque: 1e6 }; // radians a second
const DRAIN_Y = 715;

const options = {
  title: "Pinball",
  about: "Score 30,000 with three balls. Light PRALL to multiply, and six targets for a jackpot.",
  controls: "Hold Space to pull the plunger. ← and → flip. Or touch the left and right halves.",
  buttons: { "◀": "ArrowLeft", Pull: "Space", "▶": "ArrowRight" },
  width: 400,
  height: 700,
  gravity: { x: 0, y: 800 },
  start: "title",
};

export default sketch(options, (s) => {
  const { keys } = s;
  const state = createState(s);
  const table = buildTable(s.world);
  const { ball, flippers, plunger, lamps, targets } = table;
  drawPinball(s, table, state);

  // Scoring.

  function earn(points: number): void {
    state.score += points * state.multiplier;
  }

  function announce(news: string): void {
    state.news = news;
    state.newsUntil = s.time + 2;
    s.sound("jump");
  }

  /** Lights one of a bank. When that completes the bank, it goes dark again and this returns true. */
  function light(body: Body, bank: Body[]): boolean {
    if (state.lit.includes(body.id)) return false;
    state.lit.push(body.id);
    earn(LIGHT_POINTS);
    s.sound("score");
    const ids = bank.map(({ id }) => id);
    if (!ids.every((id) => state.lit.includes(id))) return false;
    state.lit = state.lit.filter((id) => !ids.includes(id));
    return true;
  }

  function kickBall(kicker: Body, normal: Point, { kick, points, pitch }: typeof BUMPER): void {
    // Kicks that were all alike could keep a rally going for ever.
    const impulse = kick * ball.mass * s.random(0.5, 1.3);
    ball.applyImpulse({ x: -impulse * normal.x, y: -impulse * normal.y });
    state.struckAt[kicker.id] = s.time;
    earn(points);
    s.sound("bounce", { pitch });
  }

  ball.on("hit", "bumper", ({ other, normal }) => kickBall(other, normal, BUMPER));
  ball.on("hit", "sling", ({ other, normal }) => {
    const isOnUpperFace = normal.y >= 0.1;
    if (isOnUpperFace) kickBall(other, normal, SLING);
  });
  ball.on("hit", "target", ({ other }) => {
    if (!light(other, targets)) return;
    earn(JACKPOT_POINTS);
    announce("JACKPOT");
  });
  ball.on("enter", "lamp", ({ other }) => {
    if (!light(other, lamps)) return;
    state.multiplier++;
    announce(`SCORES × ${state.multiplier}`);
  });

  // The player's controls.

  function workFlippers(): void {
    for (const { side, hinge } of flippers) {
      const byKey = side < 0 ? keys.held("ArrowLeft", "KeyA") : keys.held("ArrowRight", "KeyD");
      const byTouch = s.touches.some(({ x, held }) => held && side * (x - s.width / 2) > 0);
      const isUp = byKey || byTouch;
      const speed = side * (isUp ? FLIPPER.up : FLIPPER.down);
      if (isUp && hinge.motor?.speed !== speed) s.sound("click");
      hinge.motor = { speed, maxTorque: FLIPPER.maxTorque };
    }
  }

  function workPlunger(): void {
    if (isInLane(ball)) state.savedUntil = s.time + SAVE_SECONDS;
    const pulling = isInLane(ball) && (keys.held("Space", "ArrowDown") || s.pointer.held);
    if (state.pulling && !pulling) s.sound("shoot", { volume: 0.6 });
    state.pulling = pulling;
    plunger.motor = pulling ? { speed: 70, maxForce: 1e5 } : null;
  }

  // The end of a ball, and of the game.

  const result = (): string => `${state.score}, best ${s.record(state.score)}`;

  function drain(): void {
    state.saveUsed = !state.saveUsed && s.time < state.savedUntil;
    if (state.saveUsed) announce("BALL SAVED");
    else {
      state.balls--;
      if (state.balls === 0) return s.gameOver(result());
      s.sound("lose", { volume: 0.4 });
    }
    Object.assign(ball, { x: LANE, y: 590, vx: 0, vy: 0, angularVelocity: 0 });
  }

  s.onKey("r", () => s.restart());
  s.update(() => {
    workFlippers();
    workPlunger();
    if (state.score >= GOAL) s.win({ title: "WIZARD", text: result() });
    else if (ball.y > DRAIN_Y) drain();
  });
});
