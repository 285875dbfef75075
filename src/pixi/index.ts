/**
 * Sprites, maps and a debug view for PixiJS 8.
 * @packageDocumentation
 */

export type { SpriteBodyOptions } from "../draw/attachments.ts";
export { PixiPhysics } from "./physics.ts";
