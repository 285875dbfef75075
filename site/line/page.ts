import { extent } from "d3-array";
import { type LineOptions, type ReadTrackOptions, lineToCsv } from "prall/racing";
import { download } from "prall/sketch";
import { CIRCUITS } from "../../examples/circuit/tracks.ts";
import { mount } from "../dom.ts";
import type { Page } from "../router.ts";
import { drive } from "./drive.ts";
import { Garage } from "./garage.ts";
import "./page.css";
import markup from "./page.html?raw";
import { type Choice, Picture, speedColor } from "./picture.ts";
import type { FileFacts } from "./solver.ts";
import { Study } from "./study.ts";
import { Trace } from "./trace.ts";

type Size = "width" | "length" | "scale";

function sizesWanted(facts: FileFacts | undefined): Size[] {
  if (!facts) return [];
  const scale = { drawing: ["length"], metres: ["scale"], degrees: [] }[facts.unit] as Size[];
  return facts.hasWidths ? scale : ["width", ...scale];
}

function statusOf({ facts, road }: Study): string {
  if (!facts) return "";
  if (!road) return "Pick the line that is the track.";
  const lines =
    road.paths.length > 1 ? `Edges ${road.paths.join(" and ")}` : `Line ${road.paths[0]}`;
  return road.laps.length > 1
    ? `${lines}, with lap ${road.lap} of ${road.laps.length} as the road`
    : lines;
}

/** The page at #/line: the ideal line of a track, for a car that sliders describe. */
export function showLine(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  const input = (name: string): HTMLInputElement => find(`[name=${name}]`);
  const menu = find<HTMLSelectElement>("[name=track]");
  const garage = new Garage(find("[name=preset]"), find(".sliders"), () => study.solveAgain());
  const picture = new Picture(root.querySelector("svg")!);
  const trace = new Trace(find(".trace"), closed);
  const sizes = (facts: FileFacts): ReadTrackOptions =>
    Object.fromEntries(sizesWanted(facts).map((name) => [name, input(name).valueAsNumber]));
  const study = new Study(
    { sizes, limits: (): LineOptions => garage.limits, changed: show },
    closed,
  );
  let driving: AbortController | undefined;

  function lapChoices(): Choice[] {
    return study.laps.map((lap, index) => ({
      points: lap.points,
      label: `Lap ${index + 1}: ${lap.time === null ? `${Math.round(lap.length)} m` : `${lap.time.toFixed(2)} s`}`,
      choose: () => study.pickLap(lap),
    }));
  }

  function showPicture(): void {
    const { facts, road, solution } = study;
    const compared = Array.isArray(solution?.compared) ? solution.compared : [];
    trace.show(solution?.line, compared);
    if (!road) {
      const choices = (facts?.lines ?? []).map(({ path, name, length, points }) => ({
        points,
        label: `Line ${path}${name ? `, ${name}` : ""}: ${Math.round(length)} long`,
        choose: (): void => study.choose({ path }),
      }));
      picture.begin(
        choices.flatMap(({ points }) => points),
        facts?.unit !== "drawing",
      );
      return picture.addChoices(choices, "candidate");
    }
    picture.begin([...road.edges.left, ...road.edges.right], road.options.yUp ?? true);
    picture.addRoad(road.edges);
    picture.addChoices(lapChoices(), "lap");
    picture.addLap(compared);
    if (solution) picture.addLine(solution.line);
  }

  function showFigures(): void {
    const { road, solution, lap } = study;
    const line = solution?.line;
    const loss =
      line && lap?.time ? `; the lap is ${(lap.time - line.lapTime).toFixed(2)} s slower` : "";
    find("[name=time]").textContent = line ? `${line.lapTime.toFixed(3)} s` : "–";
    find(".key b").textContent = find("[name=time]").textContent;
    find("h1 small").textContent = road
      ? `${Math.round(road.length)} m, ${road.options.closed ? "closed" : "open"}${loss}`
      : "";
    find(".key").hidden = !line;
    const speeds = extent(line?.points ?? [], ({ speed }) => Math.round(3.6 * speed));
    root
      .querySelectorAll(".key span")
      .forEach((span, end) => (span.textContent = `${speeds[end]} km/h`));
    const buttons = lapChoices().map(({ label, choose }, index) =>
      Object.assign(document.createElement("button"), {
        textContent: label,
        onclick: choose,
        ariaPressed: String(study.laps[index] === lap),
      }),
    );
    find(".laps").replaceChildren(...buttons);
  }

  function show(): void {
    const { name, facts, road, solution, problem } = study;
    const names = [...CIRCUITS.map((course) => course.name), ...(facts ? [name] : [])];
    menu.replaceChildren(...names.map((each) => new Option(each)));
    menu.selectedIndex = facts ? CIRCUITS.length : names.indexOf(name);
    find(".result").ariaBusy = String(study.jobs > 0);
    find(".saved").textContent = statusOf(study);
    find(".problem").hidden = !problem;
    find(".problem p").textContent = problem;
    for (const size of ["width", "length", "scale"] as const) {
      find(`[data-for=${size}]`).hidden = !sizesWanted(facts).includes(size);
    }
    const hasSeveral = (facts?.lines.length ?? 0) > 1;
    input("lines").hidden = !hasSeveral || !road;
    input("edges").hidden = !hasSeveral || Boolean(road);
    input("download").disabled = !solution;
    input("drive").disabled = !solution && !driving;
    input("road").hidden = !study.otherRoad;
    input("compare").disabled = !road;
    showPicture();
    showFigures();
  }

  async function toggleDriving(): Promise<void> {
    if (driving) return driving.abort();
    const course = { name: study.name, track: study.road!.options, car: garage.car };
    const { road } = study;
    driving = new AbortController();
    input("drive").textContent = "Back to the line";
    find(".game").hidden = false;
    find(".map").scrollIntoView({ block: "nearest" });
    const lap = await drive(find(".game"), course, AbortSignal.any([driving.signal, closed]));
    if (closed.aborted) return;
    driving = undefined;
    input("drive").textContent = "Drive it";
    find(".game").hidden = true;
    if (lap && road === study.road && !study.laps.some(({ time }) => time === lap.time))
      study.addLaps(lap);
  }

  function open(file: File): void {
    driving?.abort();
    find(".saved").textContent = `Reading ${file.name}…`;
    study.openFile(file);
  }

  function useCircuit(index: number): void {
    driving?.abort();
    if (index in CIRCUITS) study.useTrack(CIRCUITS[index].name, CIRCUITS[index].track.toOptions());
  }

  function choosesFile(button: string, chooser: string, take: (file: File) => void): void {
    input(button).onclick = (): void => input(chooser).click();
    input(chooser).onchange = (): void => {
      const [file] = input(chooser).files ?? [];
      if (file) take(file);
      input(chooser).value = "";
    };
  }

  choosesFile("open", "file", open);
  choosesFile("compare", "log", (file) => study.addLaps(file));
  addEventListener("dragover", (event) => event.preventDefault(), { signal: closed });
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) open(file);
  };
  addEventListener("drop", drop, { signal: closed });
  menu.onchange = (): void => useCircuit(menu.selectedIndex);
  find(".reading").onchange = (): void => study.choose();
  input("lines").onclick = (): void => study.showLines();
  input("edges").onclick = (): void => study.choose({ edges: true });
  input("road").onclick = (): void => study.useLap(study.otherRoad!);
  input("drive").onclick = toggleDriving;
  input("download").onclick = (): void =>
    download(
      `${study.name.replace(/\.\w+$/, "")}-line.csv`,
      lineToCsv(study.solution!.line),
      "text/csv",
    );
  find(".key i").style.background =
    `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(speedColor)})`;
  useCircuit(0);
  return { open: () => void (document.title = "The ideal line · prall") };
}
