import { startWorkerRacer } from "../../bench/browser/worker-racer.ts";
import type { RacerName } from "../../bench/engines/index.ts";
import { race, type Outcome, type Report } from "../../bench/race/race.ts";
import { TURNS } from "../../bench/race/trial.ts";
import { raceScenes } from "../../bench/scenes/index.ts";
import { mount } from "../dom.ts";
import type { Page } from "../router.ts";
import { measureTickMs } from "./clock.ts";
import { runs, titles } from "./contenders.ts";
import { creditItems } from "./credits.ts";
import { element } from "./element.ts";
import { clockNote, standingsOf, steadierPeerNote, verdict } from "./figures.ts";
import { Lane } from "./lane.ts";
import "./page.css";
import markup from "./page.html?raw";

/** An engine stops after this much timed work, so that a slow one does not hold up the race. */
const BUDGET_MS = 5000;
/** An engine's timed turns, one to warm up and one to be judged. */
const ALL_TURNS = TURNS + 2;

/** Lets the browser finish a picture before an engine is timed. In a hidden tab the race waits. */
async function painted(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

function checkboxFor(engine: string, title: string): HTMLElement {
  const state = { type: "checkbox", value: engine, checked: true, disabled: engine === "prall" };
  return element("label", Object.assign(element("input"), state), title);
}

/** The page at #/race/SCENE: prall against its peers, in the visitor's browser. */
export function showRace(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  const picker = find<HTMLSelectElement>("select");
  const button = find<HTMLButtonElement>("button");
  const progress = find<HTMLProgressElement>("progress");
  const say = (text: string): void => void (find(".verdict").textContent = text);
  let entry = raceScenes[0];
  let lanes = new Map<RacerName, Lane>();
  let running: AbortController | undefined;

  function stop(): void {
    running?.abort();
    running = undefined;
    button.textContent = "Start";
    progress.value = 0;
  }

  function lineUp(): void {
    stop();
    const scene = entry.create();
    const boxes = [...root.querySelectorAll<HTMLInputElement>(".engines input")];
    for (const box of boxes) box.parentElement!.hidden = !runs(box.value as RacerName, scene);
    const engines = boxes
      .filter(({ checked, parentElement }) => checked && !parentElement!.hidden)
      .map(({ value }) => value as RacerName);
    lanes = new Map(engines.map((engine) => [engine, new Lane(engine, scene, entry.view)]));
    find("tbody").replaceChildren(...[...lanes.values()].map(({ row }) => row));
    find(".cards").replaceChildren(...[...lanes.values()].map(({ card }) => card));
    for (const lane of lanes.values()) lane.paint();
    button.disabled = engines.length < 2;
    say(button.disabled ? "Pick at least one peer." : "Ready.");
  }

  function showResult(outcomes: Outcome[], tickMs: number): void {
    const engines = [...lanes.keys()];
    const standings = standingsOf(engines, outcomes, tickMs);
    const slowest = Math.max(...standings.map(({ ratio }) => ratio));
    for (const standing of standings) lanes.get(standing.engine)!.showStanding(standing, slowest);
    const failed = engines.filter((engine, i) => engine !== "prall" && "failure" in outcomes[i]);
    say(
      [
        verdict(standings),
        steadierPeerNote(standings, tickMs),
        ...failed.map((engine) => `${titles[engine]} failed to run.`),
      ].join(" "),
    );
  }

  async function run(): Promise<void> {
    lineUp();
    const { signal } = (running = new AbortController());
    const engines = [...lanes.keys()];
    const turns = new Map<RacerName, number>();
    const tickMs = measureTickMs();
    find(".clock").textContent = clockNote(tickMs);
    button.textContent = "Stop";
    progress.max = ALL_TURNS * engines.length;
    say("Loading and warming up…");

    function watch(engine: RacerName, report: Report): Promise<void> {
      const before = turns.get(engine) ?? 0;
      turns.set(engine, "poses" in report ? before + 1 : ALL_TURNS);
      progress.value += turns.get(engine)! - before;
      if (before === 0 && turns.size === engines.length) say("Racing…");
      lanes.get(engine)!.show(report, tickMs);
      return painted();
    }

    try {
      const heat = { scene: entry.name, engines, budgetMs: BUDGET_MS };
      showResult(await race(heat, startWorkerRacer, { watch, signal }), tickMs);
    } catch (error) {
      if (signal.aborted) return;
      say(`The race could not be run. ${String(error)}`);
    }
    stop();
  }

  function open(name: string): void {
    const known = raceScenes.find((scene) => scene.name === name);
    entry = known ?? raceScenes[0];
    const notice = name && !known ? `There is no scene called “${name}”. ` : "";
    document.title = `Race: ${entry.title} · prall`;
    picker.value = entry.name;
    find(".description").textContent = notice + entry.description;
    lineUp();
  }

  picker.append(...raceScenes.map(({ title, name }) => new Option(title, name)));
  picker.onchange = (): void => void (location.hash = `#/race/${picker.value}`);
  find(".engines").append(
    ...Object.entries(titles).map(([name, title]) => checkboxFor(name, title)),
  );
  find(".engines").onchange = lineUp;
  find(".credits").append(...creditItems());
  button.onclick = (): void => {
    if (!running) return void run();
    stop();
    say("Stopped, with no result.");
  };
  addEventListener("resize", () => lanes.forEach((lane) => lane.paint()), { signal: closed });
  closed.addEventListener("abort", stop);

  return { open };
}
