import { PrallError } from "prall";
import { type CarOptions, type CarPreset, carPresets, idealLine } from "prall/racing";
import { type Graphics, type Sketch, sketch } from "prall/sketch";
import { TrackMap } from "./circuit/map.ts";
import { showMenu } from "./circuit/menu.ts";
import { COUNTDOWN, type Race, startRace } from "./circuit/race.ts";
import { cutIntoStretches, drawGuide, drawRoad } from "./circuit/road.ts";
import {
  CIRCUITS,
  type Course,
  LONGEST_NAME,
  courseFromFile,
  courseFromText,
  courseToText,
} from "./circuit/tracks.ts";
import { FAULTS } from "./parts/cars.ts";
import { drawGhost } from "./parts/ghosts.ts";

const CARS: CarPreset[] = ["sports", "formula", "hatchback", "kart"];
const MENU_BUTTON = 48; // pixels: the square in the picture's bottom left corner

const options = {
  title: "Circuit",
  about:
    "Race five drivers and your own ghost on three circuits, or on any track file that you drop.",
  controls:
    "↑ accelerates, ↓ brakes, ← → steer. Brake where the line is red. R: restart. Escape: menu.",
  buttons: { "◀": "ArrowLeft", "▶": "ArrowRight", Brake: "ArrowDown", Gas: "ArrowUp" },
  files: "Open a track file",
  responsive: true,
  pixelsPerMeter: 1,
  theme: { background: "#1b3a2b" },
  start: "title",
};

/** The built-in circuits, and then the player's own. A page can also hand the game a track. */
function coursesOf(s: Sketch): Course[] {
  const given = courseFromText(s.levelFile);
  if (given) return [given];
  const own = courseFromText(s.recall("own track"));
  return own ? [...CIRCUITS, own] : CIRCUITS;
}

/** The index that is remembered under a name, within a list. */
function chosen<T>(s: Sketch, name: string, list: T[]): number {
  const index = Number(s.recall(name));
  return index in list ? index : 0;
}

/** Gives a function that tells what was wrong with the last file, if anything. */
function acceptFiles(s: Sketch): () => string | undefined {
  let problem: string | undefined;
  s.onFile(({ name, bytes }) => {
    try {
      const course = courseFromFile(name, bytes);
      // A road that is too narrow somewhere for the largest car is refused now, and not at the start.
      const { width, length } = carPresets.formula;
      idealLine(course.track, { clearance: width / 2 + length / 10 });
      s.remember("own track", courseToText(course));
      s.remember("track", String(CIRCUITS.length));
      s.quit();
    } catch (error) {
      if (!(error instanceof PrallError)) throw error;
      problem = `${name}: ${error.message}`.replace(/(.{1,46})(\s|$)/g, "$1\n").trim();
      s.show("title", null);
    }
  });
  return () => problem;
}

function drawDashboard({ screen }: Graphics, s: Sketch, race: Race, map: TrackMap): void {
  const { car, timer, color } = race.player;
  const lap = Math.min(timer.laps.length + 1, race.laps);
  const left = { align: "left" } as const;
  screen.box(64, 60, 128, 120, { fill: "#0b0d14", opacity: 0.55 });
  screen.text(race.place(), 12, 26, { ...left, size: 34, color });
  screen.text(`Lap ${lap} of ${race.laps}`, 12, 56, { ...left, size: 17 });
  screen.text(timer.fault ? FAULTS[timer.fault] : timer.time.toFixed(2), 12, 78, {
    ...left,
    size: 17,
  });
  screen.text(`Best ${timer.best?.time.toFixed(2) ?? "–"}`, 12, 100, {
    ...left,
    size: 17,
    color: "#c8d0e8",
  });
  screen.text(`${Math.round(3.6 * Math.abs(car.speed))} km/h`, s.width - 12, s.height - 22, {
    size: 24,
    align: "right",
  });
  screen.text("☰", MENU_BUTTON / 2, s.height - MENU_BUTTON / 2, { size: 24 });

  const markers = race.racers.map((racer) => ({ place: racer.car.body, color: racer.color }));
  map.draw(screen, { x: s.width - 72, y: 58, width: 116, height: 88 }, markers);
  if (!s.stopwatch.running) {
    screen.text(Math.ceil(COUNTDOWN - s.time), s.width / 2, s.height / 4, { size: 96 });
  }
}

export default sketch(options, (s) => {
  const courses = coursesOf(s);
  const course = courses[chosen(s, "track", courses)];
  const preset = CARS[chosen(s, "car", CARS)];
  const build: CarOptions = course.car ?? { preset };
  const race = startRace(s, course, build);
  const { car, timer } = race.player;
  const stretches = cutIntoStretches(course.track);
  const map = new TrackMap(course.track);
  const problem = acceptFiles(s);

  s.onKey("r", () => s.restart());
  s.onKey("Escape", () => s.quit());
  s.update(() => {
    const { released, pixel } = s.pointer;
    if (released && pixel.x < MENU_BUTTON && pixel.y > s.height - MENU_BUTTON) s.quit();
  });

  s.draw((g) => {
    drawRoad(g, s, course.track, stretches);
    drawGuide(g, car, race.line, timer.distance);
    drawGhost(g, car, timer);
    g.world();
    if (s.screen === "play") drawDashboard(g, s, race, map);
  });

  const record = timer.best ? `Your ghost: ${timer.best.time.toFixed(2)} s` : "No ghost yet";
  const facts = `${Math.round(course.track.length)} m. Ideal lap: ${race.line.lapTime.toFixed(2)} s. ${record}`;
  showMenu(s, {
    map,
    rows: [course.name.slice(0, LONGEST_NAME), course.car ? "Your car" : `Car: ${preset}`],
    isFixed: course.car !== undefined,
    note: () => problem() ?? facts,
    change(row, way): void {
      const [name, list] = row === 0 ? ["track", courses] : ["car", CARS];
      const next = (chosen<unknown>(s, name, list) + way + list.length) % list.length;
      s.remember(name, String(next));
      s.quit();
    },
  });
});
