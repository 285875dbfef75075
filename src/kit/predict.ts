import { check, checkBody } from "../physics/helpers.ts";
import { type Body, type Point, PrallError, World } from "../physics/index.ts";

/** Ten minutes at 240 steps a second. */
const MOST_STEPS = 144_000;

/** The options of `predict`. */
export interface PredictOptions {
  /** How far to look ahead, rounded to whole steps. Default 2. */
  seconds?: number | undefined;
  /** Does to the copies of the body and its world what the player is about to do. */
  start?: ((body: Body, world: World) => void) | undefined;
  /** Is asked after each step, with the copies, and ends the prediction by returning true. */
  until?: ((body: Body, world: World) => boolean) | undefined;
  /** Ends it after the step in which the body has had this many hits. */
  maxHits?: number | undefined;
  /** More bodies to follow, for `pathOf`. */
  follow?: readonly Body[] | undefined;
}

/** A hit that the body will have. */
export interface PredictedHit {
  /** The body of the real world. Only for one that the real world lacks is it the copy's own. */
  other: Body;
  /** Where they meet, as a point of the world. */
  point: Point;
  /** From the body to `other`. */
  normal: Point;
  /** How fast they approach along the normal. */
  speed: number;
  /** The impulse along the normal that they exchange in that step. */
  impulse: number;
  /** Counted from 1, so `path[step]` is the first point after the hit. */
  step: number;
}

/** What `predict` foresees. */
export interface Prediction {
  /** The body's origin at the start, and after each step that it lives through. */
  path: Point[];
  /** The same for a body in `follow`. */
  pathOf(body: Body): Point[];
  /** The body's hits, earliest first. */
  hits: PredictedHit[];
  /** How far it looked ahead. */
  seconds: number;
  /** The copy of the world, as it is at the end. */
  world: World;
}

/** Tells where a body will go, by stepping a clone of its world. The world itself stays as it is. */
export function predict(world: World, body: Body, options: PredictOptions = {}): Prediction {
  if (!(world instanceof World)) throw check.invalid("predict: world", "a World", world);
  checkBody("predict: body", body, world.engine);
  const { mostSteps, maxHits, follow } = checkOptions(options, world);

  const future = world.clone();
  const copyOf = (original: Body): Body => future.counterpart(original)!;
  const copy = copyOf(body);
  const path: Point[] = [];
  const tracks = new Map(follow.map((one) => [one, { copy: copyOf(one), path: [] as Point[] }]));
  tracks.set(body, { copy, path });
  const record = (): void => {
    for (const { copy, path } of tracks.values()) {
      if (copy.alive) path.push({ x: copy.x, y: copy.y });
    }
  };

  let step = 0;
  const hits: PredictedHit[] = [];
  const stopListening = copy.on("hit", ({ other, point, normal, speed, impulse }) => {
    hits.push({ other: world.counterpart(other) ?? other, point, normal, speed, impulse, step });
  });
  options.start?.(copy, future);
  record();
  while (step < mostSteps && copy.alive && hits.length < maxHits) {
    step++;
    future.step();
    record();
    if (copy.alive && options.until?.(copy, future)) break;
  }
  stopListening();

  function pathOf(followed: Body): Point[] {
    const track = tracks.get(followed);
    if (!track) throw check.invalid("pathOf: body", "one of the bodies in follow", followed);
    return track.path;
  }
  return { path, pathOf, hits, seconds: step * world.timeStep, world: future };
}

function checkOptions(
  options: PredictOptions,
  world: World,
): { mostSteps: number; maxHits: number; follow: Body[] } {
  const known = ["seconds", "start", "until", "maxHits", "follow"];
  const {
    seconds = 2,
    start,
    until,
    maxHits,
    follow = [],
  } = check.options("predict: ", options, known);
  if (start !== undefined) check.callable("predict: start", start);
  if (until !== undefined) check.callable("predict: until", until);
  const ahead = check.nonNegative("predict: seconds", seconds);
  const mostSteps = Math.round(ahead / world.timeStep);
  if (mostSteps > MOST_STEPS) {
    const message = `predict: seconds must come to ${MOST_STEPS} steps at most, got ${ahead}, which is ${mostSteps}`;
    throw new PrallError("limit", message);
  }
  return {
    mostSteps,
    maxHits: maxHits === undefined ? Infinity : check.integer("predict: maxHits", maxHits, 1, 1e9),
    follow: Array.from(check.list("predict: follow", follow), (one, index) =>
      checkBody(`predict: follow[${index}]`, one, world.engine),
    ),
  };
}
