// A race of computer drivers, the slowest first on the grid.
import { World } from "prall";
import {
  type CarPreset,
  type Track,
  createCar,
  createDriver,
  createLapTimer,
  idealLine,
} from "prall/racing";

export interface RaceResult {
  /** The grid places, from 0, in the order in which they finished. */
  order: number[];
  /** Where and how fast cars met, in m/s. */
  contacts: { time: number; speed: number }[];
  /** Seconds that cars spent with a wheel off the road, all together. */
  offRoad: number;
}

/** Metres between the rows of the grid, and from the centre line. */
const ROW = 8;
const COLUMN = 2.2;
/** A race is given up after this many times the time that the ideal line would take. */
const PATIENCE = 2;

export function race(
  track: Track,
  skills: readonly number[],
  laps: number,
  preset?: CarPreset,
): RaceResult {
  const world = new World();
  track.addBarriers(world, { margin: 4 });
  const cars = skills.map((_, place) =>
    createCar(world, {
      track,
      preset,
      tag: "car",
      distance: -ROW * (place + 1),
      offset: place % 2 ? COLUMN : -COLUMN,
    }),
  );
  const line = idealLine(track, cars[0].limits);
  const result: RaceResult = { order: [], contacts: [], offRoad: 0 };
  for (const [place, car] of cars.entries()) {
    createDriver(car, { line, skill: skills[place] });
    createLapTimer(car).on("lap", ({ number }) => number === laps && result.order.push(place));
  }
  world.on("hit", "car", ({ body, other, speed }) => {
    if (other.tag === "car" && body.id < other.id)
      result.contacts.push({ time: world.time, speed });
  });
  while (result.order.length < cars.length && world.time < PATIENCE * laps * line.lapTime) {
    world.step();
    result.offRoad += world.timeStep * cars.filter(({ onRoad }) => !onRoad).length;
  }
  return result;
}
