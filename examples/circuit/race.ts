// One race: the grid, the rivals, the countdown, the camera and the finish.
import { math } from "prall";
import {
  type Car,
  type CarOptions,
  type LapTimer,
  type Line,
  createCar,
  createDriver,
  createLapTimer,
  idealLine,
} from "prall/racing";
import type { Sketch } from "prall/sketch";
import { PLACES, drive, paintCar } from "../parts/cars.ts";
import { timeAgainstGhost } from "../parts/ghosts.ts";
import type { Course } from "./tracks.ts";

export interface Racer {
  car: Car;
  timer: LapTimer;
  color: string;
}

export interface Race {
  player: Racer;
  /** In the order of the grid. The player is last. */
  racers: Racer[];
  line: Line;
  laps: number;
  /** The player's, as "1st", "2nd" and so on. */
  place(): string;
}

export const COUNTDOWN = 3; // seconds
const RUN_OFF = 6; // m of grass between the road and the barriers
const GRID = { row: 8, column: 2.2 }; // m
const COLORS = ["#ff7a59", "#5ac8fa", "#ffd166", "#c792ea", "#ff8fb1", "#3ddc68"];
const SKILLS = [0.5, 0.38, 0.26, 0.14, 0.02];
const LONG_LAP = 3000; // m: a longer track is raced over two laps, not three

/** The camera looks ahead, and draws back as the car speeds up. */
function followCar(s: Sketch, { body }: Car, lag: number): void {
  const { camera } = s;
  const sight = 50 + 1.5 * math.hypot(body.vx, body.vy); // m across the picture's shorter side
  const share = 1 - lag;
  camera.zoom += share * (Math.min(s.width, s.height) / sight - camera.zoom);
  camera.x += share * (body.x + 0.85 * body.vx - camera.x);
  camera.y += share * (body.y + 0.85 * body.vy - camera.y);
}

export function startRace(s: Sketch, { name, track }: Course, build: CarOptions): Race {
  s.look(track.addBarriers(s.world, { margin: RUN_OFF }), "#7f8ab8");
  const racers = COLORS.map((color, place): Racer => {
    const distance = -GRID.row * (place + 0.5);
    const offset = place % 2 ? GRID.column : -GRID.column;
    const car = createCar(s.world, { ...build, track, distance, offset, tag: "car" });
    paintCar(s, car, color);
    const ghostName = `ghost ${name} ${Math.round(track.length)} ${JSON.stringify(build)}`;
    const timer = place < SKILLS.length ? createLapTimer(car) : timeAgainstGhost(s, car, ghostName);
    return { car, timer, color };
  });
  const player = racers[SKILLS.length];
  const line = idealLine(track, player.car.limits);
  const lapsOfCircuit = track.length > LONG_LAP ? 2 : 3;
  const laps = track.closed ? lapsOfCircuit : 1;
  const place = (): string =>
    PLACES[racers.filter(({ timer }) => timer.distance > player.timer.distance).length];

  for (let second = 0; second < COUNTDOWN; second++) s.after(second, () => s.sound("click"));
  s.after(COUNTDOWN, () => {
    s.sound("score");
    s.stopwatch.start();
    SKILLS.forEach((skill, index) => createDriver(racers[index].car, { line, skill }));
  });

  s.camera.yUp = track.yUp;
  followCar(s, player.car, 0);
  s.update((dt) => {
    if (s.stopwatch.running) drive(s, player.car);
    followCar(s, player.car, math.exp(-dt / 0.35));
  });

  player.car.body.on("hit", ({ speed }) => s.sound("hit", { volume: speed / 10 }));
  player.timer.on("lap", ({ number }) => {
    if (number < laps) return s.sound("score");
    const best = player.timer.best?.time.toFixed(3) ?? "–";
    const card = {
      title: place(),
      text: `${s.stopwatch} s. Best lap ${best} s`,
      next: (): void => s.restart(),
    };
    if (card.title === "1st") s.win(card);
    else s.gameOver(card);
  });
  return { player, racers, line, laps, place };
}
