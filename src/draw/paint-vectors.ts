// Each body's free-body diagram, and its velocity.
import type { Body, Point } from "../physics/index.ts";
import { BodyFrame } from "./body-frame.ts";
import { traceArrow } from "./marks.ts";
import type { Painting } from "./painting.ts";

interface Arrow {
  /** A point of the body, in the world. */
  at: Point;
  vector: Point;
  color: string;
}

/** Unless scales are given, the heaviest body's weight is this many pixels long, and a velocity shows this many seconds of travel. */
const HEAVIEST_WEIGHT = 70;
const TRAVEL_SECONDS = 0.25;
/** m/s². Without gravity, the forces are scaled as if there were this much. */
const USUAL_GRAVITY = 9.81;
/** Pixels. */
const SHORTEST = 2;
const LINE_WIDTH = 2.5;

const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

function forcesOn({ world, settings: { theme } }: Painting, body: Body): Arrow[] {
  const weight = times(world.gravity, body.mass * body.gravityScale);
  const contacts = body.contacts().flatMap(({ point, normal, force, frictionVector }) => [
    { at: point, vector: times(normal, -force), color: theme.contact },
    { at: point, vector: frictionVector, color: theme.trail },
  ]);
  const joints = body.joints.map((joint) => ({
    at: joint.b === body ? joint.anchorB : joint.anchorA,
    vector: times(joint.forceVector, joint.b === body ? 1 : -1),
    color: theme.joint,
  }));
  return [{ at: body.center, vector: weight, color: theme.field }, ...contacts, ...joints];
}

function usualForceScale({ world, projection }: Painting, bodies: readonly Body[]): number {
  const gravity =
    Math.hypot(world.gravity.x, world.gravity.y) || USUAL_GRAVITY * world.pixelsPerMeter;
  const heaviest = bodies.reduce((most, { mass }) => Math.max(most, mass), 0);
  return HEAVIEST_WEIGHT / projection.camera.zoom / (heaviest * gravity);
}

export function paintVectors(painting: Painting): void {
  const { world, surface, projection, settings } = painting;
  const { forces, velocities, theme } = settings;
  const bodies = world.bodies.filter(({ type, enabled }) => enabled && type !== "static");
  const dynamic = bodies.filter(({ type }) => type === "dynamic");
  const frame = new BodyFrame(projection, settings.pose);
  const paint = (body: Body, { at, vector, color }: Arrow, scale: number): void => {
    const local = body.toLocal(at);
    frame.moveTo(body);
    const from = { x: frame.x(local), y: frame.y(local) };
    const [x, y] = [vector.x * scale * projection.camera.zoom, vector.y * scale * projection.zoomY];
    if (!(Math.hypot(x, y) >= SHORTEST)) return;
    traceArrow(surface.pen, from, { x: from.x + x, y: from.y + y });
    surface.stroke(theme.outline, 1, LINE_WIDTH + 2);
    surface.stroke(color, 1, LINE_WIDTH);
  };
  if (forces) {
    const scale = forces === true ? usualForceScale(painting, dynamic) : forces;
    for (const body of dynamic)
      for (const arrow of forcesOn(painting, body)) paint(body, arrow, scale);
  }
  for (const body of velocities ? bodies : []) {
    const arrow = { at: body.center, vector: { x: body.vx, y: body.vy }, color: theme.sensor };
    paint(body, arrow, velocities === true ? TRAVEL_SECONDS : Number(velocities));
  }
}
