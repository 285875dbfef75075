/**
 * Tracks, the ideal line, cars, computer drivers and lap times.
 * @packageDocumentation
 */

export { lineToCsv } from "./line/csv.ts";
export { idealLine } from "./line/ideal-line.ts";
export type * from "./line/types.ts";
export type { ReadTrackOptions, TrackFormat } from "./read/options.ts";
export { readTrack } from "./read/read-track.ts";
export {
  type RecordedLap,
  TrackFile,
  type TrackFileLine,
  type TrackReading,
} from "./read/track-file.ts";
export { trackLimits } from "./track/limits.ts";
export { Track } from "./track/track.ts";
export type * from "./track/types.ts";
export type { Car, CarLimits, CarWheel } from "./car/car.ts";
export { type CarOptions, createCar } from "./car/create.ts";
export { type CarPreset, type CarSpec, carPresets } from "./car/spec.ts";
export { type Driver, type DriverOptions, createDriver } from "./driver/driver.ts";
export { type ComparedPoint, compareLap } from "./laps/compare.ts";
export { type GhostData, loadGhost, saveGhost } from "./laps/ghost-file.ts";
export type { Ghost } from "./laps/ghost.ts";
export type { LapFault } from "./laps/progress.ts";
export {
  type Lap,
  type LapTimerEvents,
  type LapTimer,
  type LapTimerOptions,
  createLapTimer,
} from "./laps/timer.ts";
