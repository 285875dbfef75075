import { goalsOf, outcomeOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { sketch } from "prall/sketch";
import { drawContraption } from "./contraption/drawing.ts";
import { type Kind, type Part, assemble, fireCatapult } from "./contraption/parts.ts";
import { type Brief, type Design, TAB, draftAt } from "./contraption/workshop.ts";
import cart from "./levels/contraption-cart.json" with { type: "json" };
import cave from "./levels/contraption-cave.json" with { type: "json" };
import wall from "./levels/contraption-wall.json" with { type: "json" };

const LEVELS = [cart, cave, wall];
const MOST_UNDOS = 40;

const options = {
  title: "Contraption",
  about: "Build a machine that carries the load to the green area.",
  controls: "Pick a part, and drag in the blue area. Space starts and stops, R clears, Z undoes.",
  buttons: { "Go / Stop": "Space", Undo: "z", Clear: "r" },
  view: { x: 10, y: 6.25, width: 20, height: 12.5 },
  start: "title",
};

export default sketch(options, (s) => {
  const world = s.useWorld(loadLevel(s.levelFile ?? LEVELS[s.level]));
  const { pointer, keys } = s;
  const brief = world.data as Brief;
  const kinds = Object.keys(brief.parts) as Kind[];
  const design = s.state<Design>({ parts: [], tool: kinds[0], running: false, earlier: [] });
  const [load] = s.group("load");
  const [delivery] = goalsOf(world);
  const goal = delivery.toOptions();
  const untouched = world.snapshot();
  drawContraption(s, brief, design, load, goal.kind === "reach" ? goal.area : null);

  /** Every edit and every run starts from the untouched level, so a machine always does the same. */
  function rebuild(changes: Partial<Design> = {}): void {
    // A restore winds the design back too, so it is copied first.
    const next = structuredClone({ ...design, running: false, ...changes });
    world.restore(untouched);
    Object.assign(design, next);
    assemble(world, design.parts, load);
    s.show(design.running ? "play" : "build", null);
    s.sound(design.running ? "jump" : "click");
  }

  function edit(parts: Part[]): void {
    rebuild({ parts, earlier: [...design.earlier, design.parts].slice(-MOST_UNDOS) });
  }

  // While the machine runs, Undo and Clear only stop it.
  s.onKey("r", () => (s.screen === "play" ? rebuild() : edit([])));
  s.onKey("z", () => {
    if (s.screen === "play") rebuild();
    else rebuild({ parts: design.earlier.at(-1) ?? [], earlier: design.earlier.slice(0, -1) });
  });

  s.update("build", () => {
    const isOnTabs = pointer.start.y < TAB.height;
    const tab = pointer.pressed && isOnTabs ? Math.floor(pointer.x / TAB.width) : -1;
    const picked = kinds.find((_, index) => index === tab || keys.pressed(`${index + 1}`));
    design.tool = picked ?? design.tool;

    if (keys.pressed("Space")) rebuild({ running: true });
    else if (pointer.released && !isOnTabs) {
      const { part, fault } = draftAt(pointer, brief, design, load);
      if (fault) s.sound("bounce", { pitch: 0.5 });
      else edit([...design.parts, part]);
    }
  });

  function lose(): void {
    const lost = goalsOf(world).find(({ status }) => status === "lost");
    const why = lost === delivery ? "Out of time" : lost?.toOptions().label;
    s.gameOver({ title: "NOT DELIVERED", text: why, next: () => rebuild() });
  }

  function win(): void {
    const name = s.levelFile ? `${brief.title}, edited` : brief.title;
    const best = s.record(design.parts.length, { name, lowest: true });
    const text = `Parts: ${design.parts.length}, best ${best}`;
    const isLast = s.levelFile !== null || s.level === LEVELS.length - 1;
    if (isLast) s.win({ title: "ALL DELIVERED", text, next: () => s.quit() });
    else s.win({ title: "DELIVERED", text, next: () => s.restart(s.level + 1) });
  }

  s.update(() => {
    if (!design.running || keys.pressed("Space")) rebuild();
    else if (outcomeOf(world) === "lost") lose();
    else if (outcomeOf(world) === "won") win();
  });

  // A catapult fires a second after the load has landed in it.
  load.on("hit", ({ other, speed }) => {
    if (speed > 1) s.sound("hit", { volume: 0.5 });
    if (other.tag === "catapult") s.after(1, () => other.alive && fireCatapult(other));
  });

  // It stands on the second line, under the tools.
  const heading = s.levelFile ? brief.title : `${s.level + 1}/${LEVELS.length} ${brief.title}`;
  s.hud(() => `\n${design.running ? `${Math.ceil(delivery.timeLeft)} s` : heading}`, "topRight");
});
