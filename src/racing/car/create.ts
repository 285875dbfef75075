import { check } from "../../physics/helpers.ts";
import { PrallError, World, createActor, math } from "../../physics/index.ts";
import { Track } from "../track/track.ts";
import { Car } from "./car.ts";
import { type CarPreset, type CarSpec, SPEC_NAMES, checkSpec } from "./spec.ts";

/** Any value of the preset can be replaced. */
export interface CarOptions extends Partial<CarSpec> {
  /** The kind of car to start from. Default: "sports". */
  preset?: CarPreset | undefined;
  /** The road, in the world's units. */
  track?: Track | undefined;
  /** Puts the car this far along the track, facing the right way. Default 0; below 0 is behind the line. */
  distance?: number | undefined;
  /** From the centre line, as in `track.pointAt`. */
  offset?: number | undefined;
  /** The x of its middle. `x`, `y` and `angle` take the place of `distance` and `offset`. */
  x?: number | undefined;
  /** The y of its middle. */
  y?: number | undefined;
  /** The way that it points, in radians. */
  angle?: number | undefined;
  /** Along its heading. Default 0. */
  speed?: number | undefined;
  /** The tag of its body. */
  tag?: string | undefined;
  /** Anything of yours, for its body. */
  data?: unknown;
  /** The layer that it is in. */
  layer?: string | undefined;
  /** The layers that it meets. Default: all. */
  collidesWith?: readonly string[] | undefined;
}

const BODY_NAMES = ["tag", "data", "layer", "collidesWith"] as const;
const NAMES = [
  "preset",
  "track",
  "distance",
  "offset",
  "x",
  "y",
  "angle",
  "speed",
  ...SPEC_NAMES,
  ...BODY_NAMES,
];

export function checkTrack(name: string, value: unknown): Track {
  if (value instanceof Track) return value;
  throw check.invalid(name, "a Track", value);
}

function startOf(
  given: check.Unchecked,
  track: Track | undefined,
): { x: number; y: number; angle: number; near: number } {
  const number = (name: string, usual = 0): number =>
    check.finite(`createCar: ${name}`, check.or(given[name], usual));
  const free = !track || given.x !== undefined || given.y !== undefined;
  if (free && (given.distance !== undefined || given.offset !== undefined)) {
    const message = "createCar: distance and offset need a track, and cannot go with x and y";
    throw new PrallError("invalid-argument", message);
  }
  const point = free
    ? { x: number("x"), y: number("y") }
    : track.pointAt(number("distance"), number("offset"));
  if (!track) return { ...point, angle: number("angle"), near: 0 };
  const { direction, distance } = free ? track.locate(point) : track.at(number("distance"));
  const beyond = free || track.closed ? 0 : number("distance") - distance;
  return {
    x: point.x + beyond * direction.x,
    y: point.y + beyond * direction.y,
    angle: number("angle", math.atan2(direction.y, direction.x)),
    near: distance,
  };
}

/** Puts a car into a world that is seen from above. The world's gravity does not act on it. */
export function createCar(world: World, options: CarOptions = {}): Car {
  if (!(world instanceof World)) throw check.invalid("createCar: world", "a World", world);
  const given = check.options("createCar: ", options, NAMES);
  const metre = world.pixelsPerMeter;
  const spec = checkSpec(given, metre);
  const track = given.track === undefined ? undefined : checkTrack("createCar: track", given.track);
  const { near, ...pose } = startOf(given, track);
  const speed = check.finite("createCar: speed", check.or(given.speed, 0), 1e4 * metre);
  const { tag, data, layer, collidesWith } = options;
  const body = world.box({
    ...pose,
    vx: speed * math.cos(pose.angle),
    vy: speed * math.sin(pose.angle),
    width: spec.length,
    height: spec.width,
    density: (spec.mass * metre * metre) / (spec.length * spec.width),
    gravityScale: 0,
    // Bodywork glances off a barrier rather than catching on it.
    friction: 0.1,
    restitution: 0.15,
    tag,
    data,
    layer,
    collidesWith,
  });
  const car = createActor(world, Car, { body, spec, track, preset: options.preset });
  car.memory.distance = near;
  car.afterStep();
  return car;
}

/** The options that would make a car again where it is, without the values that its preset gives. */
export function carOptions({ body, setup, spec, world }: Car): CarOptions {
  const { preset, track } = setup;
  const own: Partial<CarSpec> = {};
  // One by one, since some values follow those before them.
  for (const key of SPEC_NAMES) {
    const usual = checkSpec({ preset, ...own }, world.pixelsPerMeter);
    if (spec[key] !== usual[key]) Object.assign(own, { [key]: spec[key] });
  }
  const { layer, collidesWith } = body.shapes[0] ?? {};
  const { x, y, angle, tag, data } = body;
  const layers = {
    layer: layer === "default" ? undefined : layer,
    collidesWith: collidesWith ?? undefined,
  };
  return { preset, x, y, angle, ...own, ...layers, tag, data, track };
}
