import type { Point } from "prall";
import {
  type Car,
  type Ghost,
  type Line,
  Track,
  createCar,
  createDriver,
  createLapTimer,
  idealLine,
} from "prall/racing";
import { type Brush, type Graphics, sketch } from "prall/sketch";

const LAPS = 3;
const COUNTDOWN = 3; // seconds
const COLORS = ["#ff7a59", "#5ac8fa", "#ffd166", "#3ddc68"]; // the grid's order: the player is last
const PLACES = ["1st", "2nd", "3rd", "4th"];
const FAULTS = { shortCut: "Short cut", wrongWay: "Wrong way" };

// A smooth road runs through these points, in metres.
const xs = [0, 22, 42, 54, 54, 46, 32, 21, 14, 2, -10, -18, -30, -45, -54, -54, -43, -22];
const ys = [29, 29, 28, 16, -8, -25, -28, -18, -2, 5, -2, -18, -28, -25, -10, 14, 27, 29];
const track = new Track({ points: xs.map((x, i) => ({ x, y: ys[i] as number })), width: 10 });
const kerbs = track.edges();
const verges = track.edges(2.5);

/** The best lap outlives a restart, so the next race has a ghost from its first lap on. */
let ghost: Ghost | undefined;
let line: Line | undefined;

function drawTrack(g: Graphics): void {
  const ring = (edges: typeof kerbs): Point[] => [...edges.left, ...edges.right.toReversed()];
  g.polygon(ring(verges), "#1d3a2c");
  g.polygon(ring(kerbs), "#2b3147");
  for (const kerb of [kerbs.left, kerbs.right]) {
    g.line(kerb, { stroke: "#f2e9dc", lineWidth: 2 });
    g.line(kerb, { stroke: "#ff7a59", lineWidth: 2, dash: [10, 10] });
  }
  for (let square = 0; square < 10; square++) {
    const { x, y } = track.pointAt((square % 2) - 0.5, square - 4.5);
    g.box(x, y, 1, 1, "#f2e9dc");
  }
}

function drawCar(g: Brush, car: Car, color: string): void {
  const { length, width } = car.spec;
  for (const wheel of car.wheels) {
    const { x, y } = car.body.toLocal(wheel);
    const fill = wheel.sliding ? "#f2e9dc" : "#0b0d16";
    g.box(x, y * 1.15, 0.8, 0.45, { fill, angle: wheel.angle - car.body.angle });
  }
  g.box(0, 0, length, width * 0.8, color);
  g.box(length / 8, 0, length / 5, width * 0.65, "#0b0d16");
}

export default sketch(
  {
    title: "Race",
    about: `${LAPS} laps against three drivers and the ghost of your best lap. Yours is the green car.`,
    controls: "↑ accelerates, ↓ brakes and reverses, ← → steer, and Space is the handbrake.",
    width: 800,
    height: 480,
    view: { x: 0, y: 0, width: 130, height: 78 },
    start: "title",
    buttons: { "◀": "ArrowLeft", "▶": "ArrowRight", Brake: "ArrowDown", Gas: "ArrowUp" },
  },
  (s) => {
    const tune = s.tweak({ rivals: { value: 0.4, min: 0, max: 1, restart: true } });
    s.look(track.addBarriers(s.world, { margin: 2.5 }), "#7f8ab8");

    const racers = COLORS.map((color, place) => {
      const grid = { distance: -3 - 4 * place, offset: place % 2 ? 2 : -2 };
      const car = createCar(s.world, {
        track,
        ...grid,
        length: 3.4,
        grip: 18,
        engine: 9,
        tag: "car",
      });
      s.look(car.body, { hidden: true, draw: (g) => drawCar(g, car, color) });
      const isPlayer = place === COLORS.length - 1;
      return { car, timer: createLapTimer(car, { best: isPlayer ? ghost : undefined }) };
    });
    const rivals = racers.slice(0, -1);
    const { car, timer } = racers.at(-1) as (typeof racers)[number];
    const position = (): string =>
      PLACES[rivals.filter((rival) => rival.timer.distance > timer.distance).length] as string;

    line ??= idealLine(track, car.limits);
    for (const second of [0, 1, 2]) s.after(second, () => s.sound("click"));
    s.after(COUNTDOWN, () => {
      s.sound("score");
      s.stopwatch.start();
      for (const [place, rival] of rivals.entries()) {
        createDriver(rival.car, { line, skill: tune.rivals * (1 - place / 4) });
      }
    });

    s.update(() => {
      if (!s.stopwatch.running) return;
      car.throttle = -s.keys.y;
      car.steer = s.gamepad.x || s.keys.x;
      car.handbrake = s.keys.held("Space");
    });
    car.body.on("hit", ({ speed }) => s.sound("hit", { volume: speed / 10 }));
    timer.on("best", (best) => (ghost = best));
    timer.on("lap", ({ number, time, fault }) => {
      if (!fault) s.record(time, { lowest: true });
      if (number < LAPS) return s.sound("score");
      const card = { title: position(), text: `${LAPS} laps in ${s.stopwatch} s` };
      if (card.title === "1st") s.win(card);
      else s.gameOver(card);
    });

    s.draw((g) => {
      drawTrack(g);
      if (timer.best && timer.running) {
        const { x, y, rotation } = timer.best.poseAt(timer.time - (1 - g.blend) * s.world.timeStep);
        g.box(x, y, car.spec.length, car.spec.width, {
          fill: "white",
          angle: rotation,
          opacity: 0.3,
        });
      }
      g.world();

      const lap = Math.min(timer.laps.length + 1, LAPS);
      g.text(position(), -36, -9, { size: 44, color: "#3ddc68" });
      g.text(`Lap ${lap} of ${LAPS}`, -36, -2);
      g.text(timer.fault ? FAULTS[timer.fault] : timer.time.toFixed(2), -36, 5, { size: 28 });
      for (const { number, time, fault } of timer.laps) {
        g.text(`${number}: ${fault ? FAULTS[fault] : time.toFixed(3)}`, 35, 4 * number - 13, {
          size: 18,
        });
      }
      g.text(`Best ${s.best()?.toFixed(3) ?? "–"}`, 34, 6, { size: 18, color: "#7f8ab8" });
      if (s.screen === "play" && !s.stopwatch.running) {
        g.text(Math.ceil(COUNTDOWN - s.time), 1, -20, { size: 96 });
      }
    });
  },
);
