import { sum } from "d3-array";
import {
  asOneChange,
  bytesFor,
  check,
  checkMass,
  checkMotion,
  worldOf,
  distance,
  rotate,
} from "../../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type Point,
  PrallError,
  type World,
  limits,
} from "../../physics/index.ts";
import { type Draft, type Fragment, fragmentsOf, solidsOf } from "./fragments.ts";
import { convexesOf, nearestTo } from "./gaps.ts";
import { groupsOf } from "./groups.ts";
import type { Line } from "./line.ts";
import { shareMotion } from "./motion.ts";
import { settingsOf } from "./settings.ts";

const MOST_SHAPES = 1000;
/** In the body's polygons and chains together. */
const MOST_POINTS = 10_000;
/** More than the core needs for a body or a joint. */
const RECORD_BYTES = 2048;

/** The line in the body's frame. */
function lineThrough(body: Body, from: unknown, to: unknown): Line {
  const { coordinateLimit, metre } = body.engine;
  const start = check.point("slice: from", from, coordinateLimit);
  const end = check.point("slice: to", to, coordinateLimit);
  const length = distance(start, end);
  if (length === 0) {
    throw new PrallError("invalid-argument", "slice: from and to must be 2 different points");
  }
  const direction = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
  return {
    origin: body.toLocal(start),
    direction: rotate(direction, -body.angle),
    tolerance: (limits.smallest * metre) / 2,
  };
}

function refuseAbove(most: number, count: number, what: string): void {
  if (count > most) throw new PrallError("limit", `slice: ${what} at most ${most}, got ${count}`);
}

function checkSize({ shapes }: Body): void {
  refuseAbove(MOST_SHAPES, shapes.length, "the body's shapes can number");
  const points = sum(shapes, ({ geometry }) => ("points" in geometry ? geometry.points.length : 0));
  refuseAbove(MOST_POINTS, points, "the body's points can number");
}

/** Makes every check that building the pieces will make, so that it cannot stop half-way. */
function checkPieces(body: Body, pieces: readonly BodyOptions[], drafts: readonly Draft[]): void {
  const { engine, joints } = body;
  const { roster, metre } = engine;
  for (const piece of pieces) checkMotion(engine, "slice: a piece's ", { ...piece });
  for (const [index, { density }] of pieces.flatMap(({ shapes }) => shapes ?? []).entries()) {
    const { area } = (drafts[index] as Draft).blueprint.figure;
    checkMass("slice: a piece's density", density as number, area, metre);
  }
  refuseAbove(limits.bodies, roster.bodies.size + pieces.length, "a world's bodies can number");
  refuseAbove(limits.joints, roster.joints.size + joints.length, "a world's joints can number");
  const shapeBytes = bytesFor(drafts.map(({ blueprint }) => blueprint));
  engine.beginEdit("slice", shapeBytes + RECORD_BYTES * (pieces.length + joints.length));
}

/** Makes each joint again, on the piece that is nearest to its anchor. */
function handOverJoints(world: World, body: Body, owners: ReadonlyMap<Fragment, Body>): void {
  const convexes = solidsOf([...owners.keys()]).flatMap(convexesOf);
  for (const joint of body.joints) {
    const { kind, a, b, data } = joint;
    const anchor = kind === "gear" ? body.center : b === body ? joint.anchorB : joint.anchorA;
    const piece = owners.get(nearestTo(body.toLocal(anchor), convexes));
    const [first, second] = [a, b].map((end) => (end === body ? (piece as Body) : end));
    const options = { ...joint.toOptions(), data };
    if (kind === "grab") world.grab(second, options);
    else world[kind](first, second, options as never);
  }
}

/**
 * Cuts a body along the endless line through two points of the world, destroys it, and returns the
 * pieces. Together they have its mass, momentum and angular momentum. Each has its frame, settings,
 * tag and data, and takes over the joints that hold it there. If the line cuts nothing off, the
 * list is empty and the body is untouched.
 */
export function slice(body: Body, from: Point, to: Point): Body[] {
  const world = worldOf("slice: body", body);
  const { engine } = body;
  body.editable("slice");
  const line = lineThrough(body, from, to);
  checkSize(body);
  const fragments = body.shapes.flatMap((shape) => fragmentsOf(engine, shape, line));
  const groups = groupsOf(fragments, limits.smallest * engine.metre);
  if (groups.length === 0) return [];
  const drafts = groups.map((group) => group.flatMap((fragment) => fragment.drafts));
  const settings = settingsOf(body);
  const plans = shareMotion(body, drafts).map((own) => ({ ...settings, ...own }));
  checkPieces(body, plans, drafts.flat());

  const pieces: Body[] = [];
  asOneChange(world, () => {
    const owners = new Map<Fragment, Body>();
    for (const [index, group] of groups.entries()) {
      const piece = world.body(plans[index]);
      pieces.push(piece);
      for (const other of body.ignored) piece.ignore(other);
      for (const fragment of group) owners.set(fragment, piece);
    }
    handOverJoints(world, body, owners);
    body.destroy();
  });
  return pieces;
}
