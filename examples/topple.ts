import type { Body, World } from "prall";
import { createGoal, outcomeOf } from "prall/kit";
import { sketch } from "prall/sketch";
import { clamp } from "./parts/numbers.ts";
import { SEA_LEVEL, drawGoalLine, drawNext, drawSea, drawSunset } from "./topple/drawing.ts";
import { PIECES, cornersOf, hoverY } from "./topple/pieces.ts";

const SPLASHES = 3; // So many pieces in the sea lose the round.
const HOLD_SECONDS = 3;
const KEY_SPEED = 3; // m/s
const ROUNDS = [
  { name: "The pier", width: 4, height: 3.5, rocks: false },
  { name: "The pillar", width: 2.4, height: 4.5, rocks: false },
  { name: "The seesaw", width: 4.5, height: 5, rocks: true },
];

const options = {
  title: "Topple",
  about: "Stack odd shapes up to the line, and keep them there for three seconds.",
  controls: "Point or use ← → to aim. Let go or press Space to drop. ↑ ↓ turn. R: retry.",
  buttons: { "↺": "ArrowUp", "↻": "ArrowDown", Retry: "r" },
  view: { x: 0, y: -3, width: 16, height: 10 },
  start: "title",
};

/** A deck on a post. One that rocks is hinged there, with a spring that rights it. */
function buildStage(world: World, { width, rocks }: (typeof ROUNDS)[number]): void {
  world.box({ type: "static", y: 12, width: 60, height: 1 }); // the sea bed
  const post = world.box({ type: "static", y: 2.2, width: rocks ? 0.4 : width / 2, height: 4 });
  const type = rocks ? "dynamic" : "static";
  const deck = world.box({ type, tag: "deck", y: 0.15, width, height: 0.3, friction: 0.9 });
  if (rocks) world.hinge(post, deck, { anchor: deck, spring: { stiffness: 320, damping: 120 } });
}

export default sketch(options, (s) => {
  const { world, pointer, keys } = s;
  const round = ROUNDS[s.level];
  const deal = (): number => Math.floor(s.random(0, PIECES.length));
  const state = s.state({ aim: 0, turns: 0, now: 0, next: deal(), dropped: 0, splashes: 0 });
  buildStage(world, round);
  s.look("deck", "#b08968");

  // Two goals decide the round: one to meet, and one to avoid.
  const line = -round.height;
  const tall = { y: line, seconds: HOLD_SECONDS, maxSpeed: 0.25 };
  const tower = createGoal(world, { kind: "above", tag: "piece", ...tall });
  const sea = { x: 0, y: SEA_LEVEL + 6, width: 60, height: 12 };
  const sunk = createGoal(world, { kind: "reach", area: sea, count: SPLASHES, avoid: true });

  /** In the hand, a piece is kinematic and collides with nothing. */
  function offerPiece(): void {
    state.now = state.next;
    state.next = deal();
    state.turns = 0;
    const shape = { points: cornersOf(state.now), friction: 0.9, collidesWith: [] };
    const piece = world.polygon({ type: "kinematic", tag: "held", x: state.aim, y: -9, ...shape });
    s.look(piece, PIECES[state.now].color);
  }

  function drop(piece: Body, y: number): void {
    Object.assign(piece, { y, type: "dynamic", tag: "piece" });
    for (const shape of piece.shapes) shape.collidesWith = null;
    state.dropped++;
    s.after(0.7, offerPiece);
  }

  function steer(piece: Body): void {
    const turn = Number(keys.pressed("ArrowDown")) - Number(keys.pressed("ArrowUp"));
    if (turn) s.sound("click");
    state.turns += turn;
    piece.angle = (state.turns * Math.PI) / 4;
    piece.x = Math.round(state.aim * 20) / 20;
    const y = hoverY(world, piece, cornersOf(state.now));
    piece.y = Math.min(y, piece.y + 0.25 * (y - piece.y)); // It sinks gently, and rises at once.
    if (pointer.released || keys.pressed("Space")) drop(piece, y);
  }

  function win(): void {
    const best = s.record(state.dropped, { name: round.name, lowest: true });
    const text = `${state.dropped} pieces, best ${best}`;
    if (s.level === ROUNDS.length - 1)
      s.win({ title: "MASTER BUILDER", text, next: () => s.quit() });
    else s.win({ title: "IT STANDS", text, next: () => s.restart(s.level + 1) });
  }

  offerPiece();
  world.on("hit", ({ speed }) => {
    if (speed > 1) s.sound("hit", { volume: 0.5 });
  });

  s.onKey("r", () => s.restart());
  s.update((dt) => {
    if (pointer.held || pointer.released || pointer.vx !== 0) state.aim = pointer.x;
    state.aim = clamp(state.aim + KEY_SPEED * keys.x * dt, -5, 5);
    s.group("held").forEach(steer);

    if (sunk.count > state.splashes) s.sound("explode", { volume: 0.4, pitch: 2 });
    state.splashes = sunk.count;
    if (outcomeOf(world) === "won") win();
    else if (outcomeOf(world) === "lost") s.gameOver({ title: "TOPPLED", text: "Three are sunk" });
  });

  s.hud(() => `${s.level + 1}/${ROUNDS.length}  ${round.name}`, "topLeft");
  s.hud(() => "♥".repeat(Math.max(SPLASHES - state.splashes, 0)), "topRight");
  s.draw((g) => {
    drawSunset(g);
    const secondsLeft = Math.ceil(HOLD_SECONDS * (1 - tower.progress));
    const label = tower.progress > 0.1 ? `Hold… ${secondsLeft}` : `${round.height} m`;
    drawGoalLine(g, line, tower.progress, label);
    g.world();
    drawNext(g, state.next);
    drawSea(g, s.time);
  });
});
