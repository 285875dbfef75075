import { check, distance } from "../../physics/helpers.ts";
import { type Point, PrallError, math } from "../../physics/index.ts";
import { trackLimits } from "./limits.ts";
import { checkCount, checkWidth, describePoint } from "./points.ts";
import type { TrackOptions, TrackPieceOptions, TrackPoint } from "./types.ts";

/** Points a width, and radians a point: the spline then strays by under a thousandth of a width. */
const POINTS_A_WIDTH = 4;
const TURN = 0.05;
/** Ends meet within this share of the width, so that lengths rounded to centimetres still close. */
const MEETS = 0.005;
/** Radians by which ends that meet may differ. */
const ALIGNED = 0.02;

interface Pose extends Point {
  heading: number;
  width: number;
}

interface Piece {
  length: number;
  angle: number;
  width: number;
}

function checkPiece(name: string, value: unknown, startWidth: number): Piece {
  const isStraight = check.object(name, value).length !== undefined;
  const names = isStraight ? ["length", "width"] : ["radius", "angle", "length", "width"];
  const given = check.options(`${name}.`, value, names);
  const width = checkWidth(`${name}.width`, check.or(given.width, startWidth));
  if (isStraight)
    return { length: check.positive(`${name}.length`, given.length), angle: 0, width };
  const radius = check.positive(`${name}.radius`, given.radius);
  const angle = check.between(`${name}.angle, in radians,`, given.angle, -2 * Math.PI, 2 * Math.PI);
  if (angle === 0) throw check.invalid(`${name}.angle`, "other than 0", angle);
  return { length: radius * Math.abs(angle), angle, width };
}

function advance(from: Pose, { length, angle, width }: Piece, share: number): Pose {
  const half = (angle * share) / 2;
  const chord = half === 0 ? length * share : (length * share * math.sin(half)) / half;
  return {
    x: from.x + chord * math.cos(from.heading + half),
    y: from.y + chord * math.sin(from.heading + half),
    heading: from.heading + 2 * half,
    width: from.width + share * (width - from.width),
  };
}

export function centreOfPieces(options: TrackPieceOptions): TrackOptions {
  const names = ["pieces", "width", "start", "heading", "closed", "yUp"];
  const given = check.options("fromPieces: ", options, names);
  const pieces = check.list("fromPieces: pieces", given.pieces);
  if (pieces.length === 0) throw check.invalid("fromPieces: pieces", "one piece or more", pieces);
  const origin = check.or(given.start, { x: 0, y: 0 });
  const start: Pose = {
    ...check.point("fromPieces: start", origin, trackLimits.coordinate),
    heading: check.finite("fromPieces: heading", check.or(given.heading, 0)),
    width: checkWidth("fromPieces: width", given.width),
  };
  const poses = [start];
  for (const [i, value] of pieces.entries()) {
    const from = poses[poses.length - 1];
    const piece = checkPiece(`fromPieces: pieces[${i}]`, value, from.width);
    const spacing = Math.min(from.width, piece.width) / POINTS_A_WIDTH;
    const parts = Math.ceil(Math.max(piece.length / spacing, Math.abs(piece.angle) / TURN));
    checkCount("fromPieces: a track", poses.length + parts);
    for (let part = 1; part <= parts; part++) poses.push(advance(from, piece, part / parts));
  }

  const end = poses[poses.length - 1];
  const turns = (end.heading - start.heading) / (2 * Math.PI);
  const kink = Math.abs(turns - Math.round(turns)) * 2 * Math.PI;
  const meets = distance(start, end) <= MEETS * start.width && kink <= ALIGNED;
  const closed = check.boolean("fromPieces: closed", check.or(given.closed, meets));
  if (closed && !meets) {
    const miss = `${distance(start, end).toFixed(2)} from the start and ${kink.toFixed(3)} radians off its heading`;
    const message = `fromPieces: the pieces do not close: they end at ${describePoint(end)}, ${miss}`;
    throw new PrallError("invalid-argument", message);
  }
  if (closed) poses.pop();
  const points = poses.map(({ x, y, width }): TrackPoint => ({
    x,
    y,
    left: width / 2,
    right: width / 2,
  }));
  return { points, closed, yUp: options.yUp };
}
