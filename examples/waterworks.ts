import { sketch } from "prall/sketch";
import { drawWaterworks } from "./waterworks/drawing.ts";
import { LEVELS, VIEW } from "./waterworks/levels.ts";
import { isOpen } from "./waterworks/machines.ts";
import { troubleOf } from "./waterworks/outlook.ts";
import { createSpade } from "./waterworks/spade.ts";
import { createState } from "./waterworks/state.ts";
import { buildWorks } from "./waterworks/works.ts";

const CHECK_SECONDS = 0.5;
const GRACE_SECONDS = 3; // A level must look lost for this long, since water sloshes.
const STUCK_SECONDS = 8; // With no digging and no gain, before the game offers a retry.
const FIRST_DIG = 1; // m² of earth, after which the hint has been read

const options = {
  title: "Waterworks",
  about: "Dig through the earth, and lead the water past wheels, floats and gates to the tank.",
  controls: "Drag to dig, or hold Space and use the arrows. Grey rock is too hard. R: retry.",
  buttons: { Retry: "r" },
  width: 800,
  height: 500,
  view: VIEW,
  start: "title",
};

export default sketch(options, (s) => {
  const level = LEVELS[s.level];
  const state = createState(s);
  const works = buildWorks(s.world, level);
  const { earth, gates, goal } = works;
  const dig = createSpade(s, earth, state);
  drawWaterworks(s, works, state);

  goal.on("won", () => {
    const dug = Math.round(10 * state.dug) / 10;
    const best = s.record(dug, { name: level.name, lowest: true });
    const text = `Earth dug: ${dug} m². Least: ${best} m²`;
    const isLast = s.level === LEVELS.length - 1;
    if (isLast) s.win({ title: "ALL TANKS FULL", text, next: () => s.quit() });
    else s.win({ title: "TANK FULL", text, next: () => s.restart(s.level + 1) });
  });

  s.onKey("r", () => s.restart());
  s.update((dt) => {
    dig(dt);
    for (const gate of gates) gate.work(dt);
  });

  // A chime for each gate that opens, and a note that rises as the tank fills.
  s.every(CHECK_SECONDS, () => {
    const opened = gates.filter(isOpen).length;
    if (opened > state.opened) s.sound("score");
    state.opened = opened;
    if (goal.count <= state.fullest) return;
    state.fullest = goal.count;
    state.advancedAt = s.time;
    state.hopelessFor = 0;
    s.sound("bounce", { volume: 0.4, pitch: 1 + goal.count / goal.needed });
  });

  s.every(CHECK_SECONDS, () => {
    const trouble = troubleOf(works);
    state.hopelessFor = trouble ? state.hopelessFor + CHECK_SECONDS : 0;
    if (trouble && state.hopelessFor >= GRACE_SECONDS) {
      s.gameOver({ title: "RUN DRY", text: trouble, prompt: "Tap or press a key to retry" });
    }
  });

  function advice(): string {
    if (state.dug < FIRST_DIG) return level.hint;
    return s.time > state.advancedAt + STUCK_SECONDS ? "Stuck? Dig on, or press Retry" : "";
  }

  s.hud(() => `${s.level + 1}/${LEVELS.length}  ${level.name}`, "topLeft");
  s.hud(() => `Tank ${Math.min(100, Math.floor((100 * goal.count) / goal.needed))}%`, "topRight");
  s.hud(advice, "bottom");
});
