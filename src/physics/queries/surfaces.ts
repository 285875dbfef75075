// What a character asks of the shapes that it meets. It asks in every step, so this reads their
// records, without the checks and copies of the public getters.
import * as layout from "../generated/layout.ts";
import { rotate } from "../trigonometry.ts";
import { type Point, lengthOf } from "../point.ts";
import type { Shape } from "../shapes/shape.ts";

function numberOf({ engine, address }: Shape, field: number): number {
  return engine.space.number(address, field);
}

export function frictionOf(shape: Shape): number {
  return numberOf(shape, layout.Shape_friction);
}

export function areaOf(shape: Shape): number {
  return numberOf(shape, layout.Shape_area);
}

/** Whether the engine lets these two collide. */
export function collide(own: Shape, other: Shape): boolean {
  if (!accepts(own, other) || !accepts(other, own)) return false;
  return !own.engine.space.flag(own.body.address, layout.Body_filtered) || !shuns(own, other);
}

function shuns({ engine, body }: Shape, other: Shape): boolean {
  return engine.query((core) => core.shunEachOther(body.address, other.body.address) !== 0);
}

function accepts({ engine: { space }, address }: Shape, other: Shape): boolean {
  const layers = space.word(address, layout.Shape_collidesWith);
  const layer = space.word(other.address, layout.Shape_layer);
  return (layers & layer) !== 0 && !space.flag(address, layout.Shape_sensor);
}

export function isOneWay(shape: Shape): boolean {
  return (
    shape.engine.space.flag(shape.address, layout.Shape_solidFromAbove) ||
    numberOf(shape, layout.Shape_solidSideX) !== 0 ||
    numberOf(shape, layout.Shape_solidSideY) !== 0
  );
}

/** The engine's rule: a one-way shape holds within 60° of its solid side. */
export function holds(shape: Shape, normal: Point, worldUp: Point): boolean {
  if (!isOneWay(shape)) return true;
  const { oneWay } = shape;
  const side = typeof oneWay === "object" ? rotate(oneWay, shape.body.angle) : worldUp;
  return side.x * normal.x + side.y * normal.y >= 0.5 * lengthOf(side.x, side.y);
}

/** Writes the velocity of a surface where it is touched, with its belt's. */
export function surfaceVelocity(shape: Shape, point: Point, normal: Point, velocity: Point): void {
  const { body } = shape;
  const belt = numberOf(shape, layout.Shape_surfaceSpeed);
  velocity.x = 0 - normal.y * belt;
  velocity.y = 0 + normal.x * belt;
  if (body.type === "static") return;
  const { center, angularVelocity: spin } = body;
  velocity.x += body.vx - spin * (point.y - center.y);
  velocity.y += body.vy + spin * (point.x - center.x);
}
