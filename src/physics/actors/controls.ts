// What the actors that are driven have in common.
import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import { math } from "../math.ts";
import type { Actor } from "./actor.ts";

/**
 * The value that a control from `least` to 1 takes. Controls have stops, so the sum of a key and a
 * stick needs no clamping.
 */
export function checkControl(actor: Actor, name: string, value: unknown, least: number): number {
  actor.editable(name);
  return Math.min(Math.max(check.finite(name, value), least), 1) + 0;
}

/** Along the body's own +x. */
export function forwardSpeed({ vx, vy, angle }: Body): number {
  return vx * math.cos(angle) + vy * math.sin(angle);
}
