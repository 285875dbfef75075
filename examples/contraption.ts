import { type Area, type Body, type Hinge, type Point, type World, math } from "prall";
import { goalsOf, outcomeOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { type Brush, sketch } from "prall/sketch";
import cart from "./levels/contraption-cart.json" with { type: "json" };
import cave from "./levels/contraption-cave.json" with { type: "json" };
import wall from "./levels/contraption-wall.json" with { type: "json" };

type Kind = "wheel" | "rod" | "ramp" | "conveyor" | "catapult";
type Part = { kind: Kind; from: Point; to: Point };
type Brief = { title: string; hint: string; workshop: Area; parts: Record<Kind, number> };

const about = "Build a machine that carries the load to the green area.";
const controls = "Pick a part, and drag in the blue area. Space starts and stops, Z undoes.";
const buttons = { "Go / Stop": "Space", Undo: "z", Restart: "r" };
const view = { x: 10, y: 6.25, width: 20, height: 12.5 };
const options = { title: "Contraption", about, controls, buttons, view, start: "title" };

const LEVELS = [cart, cave, wall];
const LONGEST = { wheel: 0, rod: 4, ramp: 6.5, conveyor: 6.5, catapult: 3 };
const COLORS = {
  wheel: "#ffc15e",
  rod: "#f2e9dc",
  ramp: "#6aa9ff",
  conveyor: "#c792ea",
  catapult: "#ff8fb1",
};
const [TAB_WIDTH, TAB_HEIGHT] = [4, 1.4];

const distance = (a: Point, b: Point): number => math.hypot(a.x - b.x, a.y - b.y);
const pinsOf = ({ kind, from, to }: Part): Point[] =>
  kind === "wheel" ? [to] : kind === "rod" ? [from, to] : [];
const inside = ({ x, y }: Point, area: Area): boolean =>
  Math.abs(x - area.x) <= area.width / 2 && Math.abs(y - area.y) <= area.height / 2;

/** A part's origin is where its drag ended, and its x axis points along the drag. */
function addPart(world: World, { kind, from, to }: Part): Body {
  const place = { tag: kind, ...to, angle: math.atan2(to.y - from.y, to.x - from.x) };
  // A machine's parts pass through each other, so that frames can be braced.
  const machine = { ...place, layer: "machine", collidesWith: ["default"] };
  if (kind === "wheel") return world.circle({ ...machine, radius: 0.6, friction: 1.5 });
  const bar = { from: { x: -distance(from, to), y: 0 }, to: { x: 0, y: 0 }, radius: 0.12 };
  const side = to.x < from.x ? -1 : 1;
  if (kind === "rod") return world.capsule({ ...machine, ...bar });
  if (kind === "ramp") return world.capsule({ type: "static", ...place, ...bar, friction: 0 });
  const belt = { friction: 2, surfaceSpeed: 2.5 * side };
  if (kind === "conveyor") return world.capsule({ type: "static", ...place, ...bar, ...belt });
  const arm = world.capsule({ ...place, ...bar, friction: 1 });
  for (const x of [-1.2, 0]) {
    arm.addShape({ kind: "capsule", from: { x, y: 0 }, to: { x, y: -0.55 * side }, radius: 0.08 });
  }
  const limits = side < 0 ? { min: 0, max: 0.7 } : { min: -0.7, max: 0 };
  world.hinge(world.body({ type: "static" }), arm, { anchor: from, limits });
  return arm;
}

function fire(arm: Body): void {
  const hinge = arm.joints[0] as Hinge;
  hinge.motor = { speed: hinge.limits?.min === 0 ? 5 : -5, maxTorque: 2000 };
}

/** Parts that share a pin are hinged to the first of them. Wheels come last, to drive against it. */
function assemble(world: World, parts: Part[], load: Body): void {
  const hubs = [{ anchor: load.center, body: load }];
  for (const part of parts.toSorted((a, b) => +(a.kind === "wheel") - +(b.kind === "wheel"))) {
    const body = addPart(world, part);
    const motor = part.kind === "wheel" ? { speed: 4, maxTorque: 10 } : null;
    for (const anchor of pinsOf(part)) {
      const hub = hubs.find((other) => distance(other.anchor, anchor) < 0.01);
      if (hub) world.hinge(hub.body, body, { anchor, motor });
      else hubs.push({ anchor, body });
    }
  }
}

function drawArea(g: Brush, { x, y, width, height }: Area, color: string): void {
  g.box(x, y, width, height, { fill: color, opacity: 0.14 });
  g.box(x, y, width, height, { stroke: color, dash: [6, 6] });
}

export default sketch(options, (s) => {
  s.useWorld(loadLevel(s.levelFile ?? LEVELS[s.level]));
  const { world, pointer, keys } = s;
  const { title, hint, workshop, parts: stock } = world.data as Brief;
  const kinds = Object.keys(stock) as Kind[];
  const state = s.state({ parts: [] as Part[], tool: kinds[0], running: false });
  const [[load], [delivery]] = [s.group("load"), goalsOf(world)];
  const goal = delivery.toOptions();
  const untouched = world.snapshot();
  const left = (kind: Kind): number =>
    stock[kind] - state.parts.filter((part) => part.kind === kind).length;

  /** Every edit and every run starts from the untouched level, so a machine always does the same. */
  function rebuild(design: Part[], running = false): void {
    const [parts, tool] = [structuredClone(design), state.tool]; // a restore rewrites the state
    world.restore(untouched);
    Object.assign(state, { parts, tool, running });
    assemble(world, parts, load);
    s.show(running ? "play" : "build", null);
    s.sound(running ? "jump" : "click");
  }

  function snap(point: Point): Point {
    const pin = [load, ...state.parts.flatMap(pinsOf)].find((at) => distance(at, point) < 0.5);
    return pin
      ? { x: pin.x, y: pin.y }
      : { x: Math.round(point.x * 4) / 4, y: Math.round(point.y * 4) / 4 };
  }

  /** The part under the pointer, and why it cannot be placed, if it cannot. */
  function draft(): { part: Part; fault?: string } {
    const [kind, to] = [state.tool, snap(pointer)];
    const part = { kind, from: kind === "wheel" ? to : snap(pointer.start), to };
    const length = distance(part.from, to);
    if (left(kind) === 0) return { part, fault: `No ${kind} left` };
    if (!inside(part.from, workshop) || !inside(to, workshop))
      return { part, fault: "Build in the blue area" };
    if (length > LONGEST[kind]) return { part, fault: "Too long" };
    return { part, fault: length < LONGEST[kind] / 6 ? "Drag further" : undefined };
  }

  s.update("build", () => {
    const onTabs = pointer.start.y < TAB_HEIGHT;
    const tab = pointer.pressed && onTabs ? Math.floor(pointer.x / TAB_WIDTH) : -1;
    state.tool = kinds.find((_, i) => i === tab || keys.pressed(`${i + 1}`)) ?? state.tool;
    if (keys.pressed("Space")) rebuild(state.parts, true);
    else if (keys.pressed("z")) rebuild(state.parts.slice(0, -1));
    else if (keys.pressed("r")) rebuild([]);
    else if (pointer.released && !onTabs) {
      const { part, fault } = draft();
      if (fault) s.sound("bounce", { pitch: 0.5 });
      else rebuild([...state.parts, part]);
    }
  });

  s.update(() => {
    const last = s.levelFile !== null || s.level === LEVELS.length - 1;
    if (!state.running || keys.pressed("Space", "z", "r")) rebuild(state.parts);
    else if (outcomeOf(world) === "lost") {
      const lost = goalsOf(world).find(({ status }) => status === "lost");
      const why = lost === delivery ? "Out of time" : lost?.toOptions().label;
      s.gameOver({ title: "NOT DELIVERED", text: why, next: () => rebuild(state.parts) });
    } else if (outcomeOf(world) === "won") {
      const best = s.record(state.parts.length, {
        name: s.levelFile ? `${title}, edited` : title,
        lowest: true,
      });
      const text = `Parts: ${state.parts.length}, best ${best}`;
      const next = (): void => (last ? s.quit() : s.restart(s.level + 1));
      s.win({ title: last ? "ALL DELIVERED" : "DELIVERED", text, next });
    }
  });

  load.on("hit", ({ other, speed }) => {
    if (speed > 1) s.sound("hit", { volume: 0.5 });
    if (other.tag !== "catapult") return;
    s.after(1, () => other.alive && fire(other));
  });

  for (const kind of kinds) s.look(kind, COLORS[kind]);
  s.look("load", "#ff7a59");
  s.look("wheel", {
    color: COLORS.wheel,
    draw: (g) => g.circle(0, 0, 0.42, { stroke: "#12151f", lineWidth: 3, dash: [7, 7] }),
  });
  s.hud(
    () =>
      state.running
        ? `${Math.ceil(delivery.timeLeft)} s`
        : s.levelFile
          ? title
          : `${s.level + 1}/3 ${title}`,
    "topRight",
  );
  s.draw((g) => {
    if (!state.running) drawArea(g, workshop, "#6aa9ff");
    if (goal.kind === "reach") drawArea(g, goal.area, "#4fd1b5");
    g.world();
    for (const { kind, from, to } of state.parts) {
      if (kind === "catapult") g.box(from.x, from.y, 0.4, 0.4, { fill: COLORS.rod, angle: 0.8 });
      for (let i = 0; kind === "conveyor" && i < 8; i++) {
        const along = ((i + 3 * s.time) % 8) / 8;
        g.circle(
          from.x + along * (to.x - from.x),
          from.y + along * (to.y - from.y),
          0.07,
          "#12151f",
        );
      }
    }
    if (state.running) return;
    for (const { x, y } of [load, ...state.parts.flatMap(pinsOf)]) g.circle(x, y, 0.12, "#12151f");
    kinds.forEach((kind, i) => {
      const [x, opacity] = [(i + 0.5) * TAB_WIDTH, kind === state.tool ? 1 : 0.45];
      g.box(x, 0.75, TAB_WIDTH - 0.3, TAB_HEIGHT - 0.3, { fill: COLORS[kind], opacity });
      g.text(`${kind} × ${left(kind)}`, x, 0.75, { color: "#12151f", size: 14 });
    });
    const { part, fault } = pointer.held && pointer.start.y >= TAB_HEIGHT ? draft() : {};
    g.text(fault ?? hint, 10, 12, { size: 14 });
    if (!part) return;
    const color = fault ? "#ff3d81" : COLORS[part.kind];
    g.line([part.from, part.to], { stroke: color, lineWidth: 7, opacity: 0.6 });
    g.circle(part.to.x, part.to.y, part.kind === "wheel" ? 0.6 : 0.2, {
      fill: color,
      opacity: 0.6,
    });
  });
});
