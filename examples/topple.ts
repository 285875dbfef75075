import { type Body, type Point, type World, math } from "prall";
import { createGoal, outcomeOf } from "prall/kit";
import { sketch } from "prall/sketch";

const about = "Stack odd shapes up to the line, and keep them there for three seconds.";
const controls = "Point or use ← → to aim. Let go or press Space to drop. ↑ ↓ turn, R restarts.";
const buttons = { "↺": "ArrowUp", "↻": "ArrowDown", Restart: "r" };
const view = { x: 0, y: -3, width: 16, height: 10 };
const options = { title: "Topple", about, controls, buttons, view, start: "title" };

const [SPLASHES, HOLD_SECONDS, SEA_LEVEL] = [3, 3, 1.1];
const DROP_HEIGHT = 0.3; // m: a short fall, so that aim decides and luck does not
const ROUNDS = [
  { name: "The pier", width: 4, height: 3.5, rocks: false },
  { name: "The pillar", width: 2.4, height: 4.5, rocks: false },
  { name: "The seesaw", width: 4.5, height: 5, rocks: true },
];

/** Corners as x, y, x, y, … in quarters of a metre. */
const PIECES = [
  { color: "#ff7a59", outline: [-4, -2, 4, -2, 4, 0, 1, 0, 1, 2, -1, 2, -1, 0, -4, 0] },
  { color: "#ffc15e", outline: [-2, -2, 2, -2, 4, 2, -4, 2] },
  { color: "#4fd1b5", outline: [-4, -2, 4, -2, 4, 2, 2, 2, 2, 0, -2, 0, -2, 2, -4, 2] },
  { color: "#6aa9ff", outline: [-3, -2, 3, -2, 1, 0, 3, 2, -3, 2, -1, 0] },
  { color: "#c792ea", outline: [-3, 0, -1.5, -2, 1.5, -2, 3, 0, 1.5, 2, -1.5, 2] },
  { color: "#f2e9dc", outline: [-5, -1, 5, -1, 5, 1, -5, 1] },
  { color: "#ff8fb1", outline: [-2, -2, 4, -2, 4, 0, 2, 0, 2, 2, -4, 2, -4, 0, -2, 0] },
  { color: "#a5d86e", outline: [-3, -2, 0, -2, 0, 0, 3, 0, 3, 2, -3, 2] },
];

function cornersOf(piece: number): Point[] {
  const { outline } = PIECES[piece];
  return outline.flatMap((x, i) => (i % 2 ? [] : [{ x: x / 4, y: outline[i + 1] / 4 }]));
}

function buildStage(world: World, { width, rocks }: (typeof ROUNDS)[number]): void {
  world.box({ type: "static", y: 12, width: 60, height: 1 }); // the sea bed
  const post = world.box({ type: "static", y: 2.2, width: rocks ? 0.4 : width / 2, height: 4 });
  const type = rocks ? "dynamic" : "static";
  const deck = world.box({ type, tag: "deck", y: 0.15, width, height: 0.3, friction: 0.9 });
  if (rocks) world.hinge(post, deck, { anchor: deck, spring: { stiffness: 320, damping: 120 } });
}

/** The y at which a piece hangs just clear of whatever is below it. */
function hoverY(world: World, piece: Body, corners: Point[]): number {
  const points = corners.map((corner) => piece.toWorld(corner));
  const xs = points.map(({ x }) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const underside = Math.max(...points.map(({ y }) => y)) - piece.y;
  const probe = { kind: "box", width: right - left, height: 0.02 } as const;
  const x = (left + right) / 2;
  const below = world.shapecast(probe, { x, y: -30 }, { x, y: 0 }, { ignore: piece });
  return (below?.point.y ?? 0) - DROP_HEIGHT - underside;
}

export default sketch(options, (s) => {
  const { world, pointer, keys } = s;
  const round = ROUNDS[s.level];
  const deal = (): number => Math.floor(s.random(0, PIECES.length));
  const state = s.state({ aim: 0, turns: 0, now: 0, next: deal(), dropped: 0, splashes: 0 });
  buildStage(world, round);
  s.look("deck", "#b08968");

  const line = -round.height;
  const tall = { y: line, seconds: HOLD_SECONDS, maxSpeed: 0.25 };
  const tower = createGoal(world, { kind: "above", tag: "piece", ...tall });
  const sea = { x: 0, y: SEA_LEVEL + 6, width: 60, height: 12 };
  const sunk = createGoal(world, { kind: "reach", area: sea, count: SPLASHES, avoid: true });

  function offerPiece(): void {
    Object.assign(state, { now: state.next, next: deal(), turns: 0 });
    const shape = { points: cornersOf(state.now), friction: 0.9, collidesWith: [] };
    const piece = world.polygon({ type: "kinematic", tag: "held", x: state.aim, y: -9, ...shape });
    s.look(piece, PIECES[state.now].color);
  }

  function steer(piece: Body): void {
    const turn = Number(keys.pressed("ArrowDown")) - Number(keys.pressed("ArrowUp"));
    if (turn) s.sound("click");
    state.turns += turn;
    piece.angle = (state.turns * Math.PI) / 4;
    piece.x = Math.round(state.aim * 20) / 20;
    const y = hoverY(world, piece, cornersOf(state.now));
    piece.y = Math.min(y, piece.y + 0.25 * (y - piece.y)); // it sinks gently, and rises at once
    if (!pointer.released && !keys.pressed("Space")) return;
    Object.assign(piece, { y, type: "dynamic", tag: "piece" });
    for (const shape of piece.shapes) shape.collidesWith = null;
    state.dropped++;
    s.after(0.7, offerPiece);
  }

  function win(): void {
    const best = s.record(state.dropped, { name: round.name, lowest: true });
    const last = s.level === ROUNDS.length - 1;
    const text = `${state.dropped} pieces, best ${best}`;
    const next = (): void => (last ? s.quit() : s.restart(s.level + 1));
    s.win({ title: last ? "MASTER BUILDER" : "IT STANDS", text, next });
  }

  offerPiece();
  world.on("hit", ({ speed }) => speed > 1 && s.sound("hit", { volume: 0.5 }));
  s.update((dt) => {
    if (pointer.held || pointer.released || pointer.vx !== 0) state.aim = pointer.x;
    state.aim = Math.min(Math.max(state.aim + 3 * keys.x * dt, -5), 5);
    s.group("held").forEach(steer);
    if (sunk.count > state.splashes) s.sound("explode", { volume: 0.4, pitch: 2 });
    state.splashes = sunk.count;
    if (keys.pressed("r")) s.restart(s.level);
    else if (outcomeOf(world) === "won") win();
    else if (outcomeOf(world) === "lost") s.gameOver({ title: "TOPPLED", text: "Three are sunk" });
  });

  s.hud(() => `${s.level + 1}/${ROUNDS.length}  ${round.name}`, "topLeft");
  s.hud(() => "♥".repeat(Math.max(SPLASHES - state.splashes, 0)), "topRight");
  s.draw((g) => {
    g.circle(-5.5, -1.2, 1.3, { fill: "#ffc15e", opacity: 0.85 });
    for (const x of [-7, -3.8, 4.5, 7.2]) g.box(x, 2, 3.4, 3.4, { fill: "#1f2540", angle: 0.8 });
    const across = (to: number): Point[] => [-8, to].map((x) => ({ x, y: line }));
    g.line(across(8), { stroke: "#7f8ab8", lineWidth: 2, dash: [8, 8] });
    g.line(across(16 * tower.progress - 8), { stroke: "#4fd1b5", lineWidth: 5 });
    const left = Math.ceil(HOLD_SECONDS * (1 - tower.progress));
    g.text(tower.progress > 0.1 ? `Hold… ${left}` : `${round.height} m`, -6.3, line - 0.4);
    g.world();
    const preview = cornersOf(state.next).map(({ x, y }) => ({ x: 6.8 + x / 2, y: y / 2 - 6.1 }));
    g.polygon(preview, PIECES[state.next].color);
    g.text("Next", 6.8, -6.7, { size: 13 });
    const waves = Array.from({ length: 65 }, (_, i) => ({
      x: i / 4 - 8,
      y: SEA_LEVEL + 0.07 * math.sin(i * 0.7 + 2 * s.time),
    }));
    g.polygon([...waves, { x: 8, y: 3 }, { x: -8, y: 3 }], { fill: "#2f6fd0", opacity: 0.7 });
  });
});
