import type { Point } from "prall";
import {
  type Car,
  Track,
  type TrackEdges,
  createCar,
  createDriver,
  createLapTimer,
  idealLine,
} from "prall/racing";
import { type Graphics, type Sketch, sketch } from "prall/sketch";
import { FAULTS, PLACES, drive, paintCar } from "./parts/cars.ts";
import { drawGhost, timeAgainstGhost } from "./parts/ghosts.ts";

const LAPS = 3;
const COUNTDOWN = 3; // seconds
const VERGE = 2.5; // m of grass between the road and the barriers
const RIVAL_COLORS = ["#ff7a59", "#5ac8fa", "#ffd166"];
const PLAYER_COLOR = "#3ddc68";
const SMALL_CAR = { length: 3.4, grip: 18, engine: 9, tag: "car" };

// A smooth road runs through these points, in metres.
const xs = [0, 22, 42, 54, 54, 46, 32, 21, 14, 2, -10, -18, -30, -45, -54, -54, -43, -22];
const ys = [29, 29, 28, 16, -8, -25, -28, -18, -2, 5, -2, -18, -28, -25, -10, 14, 27, 29];
const track = new Track({ points: xs.map((x, index) => ({ x, y: ys[index] })), width: 10 });
const kerbs = track.edges();
const verges = track.edges(VERGE);

const options = {
  title: "Race",
  about: `${LAPS} laps against three drivers and the ghost of your best lap. Yours is the green car.`,
  controls: "↑ accelerates, ↓ brakes and reverses, ← → steer, and Space is the handbrake.",
  buttons: { "◀": "ArrowLeft", "▶": "ArrowRight", Brake: "ArrowDown", Gas: "ArrowUp" },
  width: 800,
  height: 480,
  view: { x: 0, y: 0, width: 130, height: 78 },
  start: "title",
};

/** Puts a car on the grid, whose places count from 0. */
function lineUp(s: Sketch, place: number, color: string): Car {
  const distance = -3 - 4 * place;
  const offset = place % 2 ? 2 : -2;
  const car = createCar(s.world, { ...SMALL_CAR, track, distance, offset });
  paintCar(s, car, color);
  return car;
}

function between({ left, right }: TrackEdges): Point[] {
  return [...left, ...right.toReversed()];
}

function drawTrack(g: Graphics): void {
  g.polygon(between(verges), "#1d3a2c");
  g.polygon(between(kerbs), "#2b3147");
  for (const kerb of [kerbs.left, kerbs.right]) {
    g.line(kerb, { stroke: "#f2e9dc", lineWidth: 2 });
    g.line(kerb, { stroke: "#ff7a59", lineWidth: 2, dash: [10, 10] });
  }
  // The chequered line.
  for (let square = 0; square < 10; square++) {
    const { x, y } = track.pointAt((square % 2) - 0.5, square - 4.5);
    g.box(x, y, 1, 1, "#f2e9dc");
  }
}

export default sketch(options, (s) => {
  const tune = s.tweak({ rivals: { value: 0.4, min: 0, max: 1, restart: true } });
  s.look(track.addBarriers(s.world, { margin: VERGE }), "#7f8ab8");

  // The grid. The player starts last.
  const rivals = RIVAL_COLORS.map((color, place) => lineUp(s, place, color));
  const rivalTimers = rivals.map((rival) => createLapTimer(rival));
  const car = lineUp(s, rivals.length, PLAYER_COLOR);
  const timer = timeAgainstGhost(s, car, "ghost");

  function position(): string {
    const ahead = rivalTimers.filter(({ distance }) => distance > timer.distance);
    return PLACES[ahead.length];
  }

  // The start. The rivals get their drivers only when the lights go out.
  const line = idealLine(track, car.limits);
  for (let second = 0; second < COUNTDOWN; second++) s.after(second, () => s.sound("click"));
  s.after(COUNTDOWN, () => {
    s.sound("score");
    s.stopwatch.start();
    for (const [place, rival] of rivals.entries()) {
      createDriver(rival, { line, skill: tune.rivals * (1 - place / 4) });
    }
  });

  s.update(() => {
    if (s.stopwatch.running) drive(s, car);
  });
  car.body.on("hit", ({ speed }) => s.sound("hit", { volume: speed / 10 }));

  // The finish.
  const bestLap = (): string => s.best()?.toFixed(3) ?? "–";
  timer.on("lap", ({ number, time, fault }) => {
    if (!fault) s.record(time, { lowest: true });
    if (number < LAPS) return s.sound("score");
    const card = {
      title: position(),
      text: `${LAPS} laps in ${s.stopwatch} s. Best lap ${bestLap()} s`,
    };
    if (card.title === "1st") s.win(card);
    else s.gameOver(card);
  });

  s.draw((g) => {
    drawTrack(g);
    drawGhost(g, car, timer);
    g.world();

    // The figures stand in the two halves of the infield.
    const lap = Math.min(timer.laps.length + 1, LAPS);
    g.text(position(), -36, -9, { size: 44, color: PLAYER_COLOR });
    g.text(`Lap ${lap} of ${LAPS}`, -35, -1);
    g.text(timer.fault ? FAULTS[timer.fault] : timer.time.toFixed(2), -36, 6, { size: 28 });
    for (const { number, time, fault } of timer.laps) {
      const result = fault ? FAULTS[fault] : time.toFixed(3);
      g.text(`${number}: ${result}`, 35, 5 * number - 14, { size: 18 });
    }
    g.text(`Best ${bestLap()}`, 33, 8, { size: 18, color: "#c8d0e8" });
    if (s.screen === "play" && !s.stopwatch.running) {
      g.text(Math.ceil(COUNTDOWN - s.time), 1, -20, { size: 96 });
    }
  });
});
