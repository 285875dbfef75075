export { readTrack } from "./read/read-track.ts";
export { Track } from "./track/track.ts";
export type * from "./track/types.ts";
