/**
 * A whole world as bytes, to store or to send.
 * @packageDocumentation
 */

export { saveLimits } from "./file.ts";
export { type LoadOptions, loadWorld } from "./load.ts";
export { release, saveWorld } from "./save.ts";
