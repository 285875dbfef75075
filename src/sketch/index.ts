/**
 * A game in a few lines, with a loop, input, screens and sound. Start at {@link sketch}.
 * @packageDocumentation
 */

export type * from "./types/graphics.ts";
export type * from "./types/host.ts";
export type * from "./types/input.ts";
export type * from "./types/sketch.ts";
export { headless } from "./headless.ts";
export { download } from "./page/download.ts";
export { mount } from "./page/mount.ts";
export { interceptSketches, sketch } from "./sketch.ts";
