export { idealLine } from "./line/ideal-line.ts";
export type * from "./line/types.ts";
export type { ReadTrackOptions, TrackFormat } from "./read/options.ts";
export { readTrack } from "./read/read-track.ts";
export { trackLimits } from "./track/limits.ts";
export { Track } from "./track/track.ts";
export type * from "./track/types.ts";
