/**
 * A scene plugin for Phaser 3 and 4.
 * @packageDocumentation
 */

export type { SpriteBodyOptions } from "../draw/attachments.ts";
export type { PhaserObject } from "./host.ts";
export { PrallPlugin } from "./plugin.ts";
