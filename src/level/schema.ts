// The JSON Schema, for editors and other tools. The build writes it to a file; `loadLevel` does not use it.
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import type { FluidOptions } from "../fluid/index.ts";
import { GAIT_NAMES } from "../kit/character/gait.ts";
import { MOST_GOALS } from "../kit/goal.ts";
import { type WorldOptions, limits, materials } from "../physics/index.ts";
import { SPEC_NAMES, carPresets } from "../racing/car/spec.ts";
import { VERSION } from "./format.ts";

type Entries = Record<string, v.GenericSchema>;

const number = v.number();
const flag = v.boolean();
const text = v.string();
const positive = v.pipe(number, v.gtValue(0));
const amount = v.pipe(number, v.minValue(0));
const range = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(number, v.minValue(least), v.maxValue(most));
const about = (schema: v.GenericSchema, description: string): v.GenericSchema =>
  v.pipe(schema, v.description(description));

function object(required: Entries, optional: Entries = {}): v.GenericSchema {
  const rest = Object.entries(optional).map(([name, schema]) => [name, v.optional(schema)]);
  return v.strictObject({ ...required, ...Object.fromEntries(rest) });
}

function ofKind(kind: string, required: Entries, optional: Entries): v.GenericSchema {
  return object({ kind: v.literal(kind), ...required }, optional);
}

const point = v.looseObject({ x: number, y: number });
const points = v.pipe(v.array(point), v.maxLength(limits.points));
const area = { x: number, y: number, width: positive, height: positive };
const layers = about(v.nullable(v.union([v.array(text), text])), "Layer names, or null for all.");
const data = about(v.unknown(), "Anything of your game's.");
const labels = { tag: text, data };

const mixing = v.nullable(v.picklist(["mean", "least", "product", "most"]));
const materialValues = {
  density: about(amount, "In kg/m²."),
  friction: amount,
  restitution: range(0, limits.restitution),
  rollingResistance: amount,
  frictionMix: mixing,
  restitutionMix: mixing,
};
const material = object({}, materialValues);
const surface = {
  material: v.union([v.picklist(Object.keys(materials)), text, material]),
  ...materialValues,
  sensor: flag,
  seesSensors: flag,
  layer: text,
  collidesWith: layers,
  oneWay: v.union([flag, point]),
  surfaceSpeed: number,
};

/** Each kind's required and optional dimensions. */
const geometries: [kind: string, required: Entries, optional: Entries][] = [
  ["circle", { radius: positive }, { x: number, y: number }],
  [
    "box",
    { width: positive, height: positive },
    { x: number, y: number, angle: number, cornerRadius: amount },
  ],
  ["capsule", { from: point, to: point, radius: positive }, {}],
  ["polygon", { points }, { cornerRadius: amount }],
  ["segment", { from: point, to: point }, {}],
  ["chain", { points }, { loop: flag }],
];
const shapesWith = (extra: Entries): v.GenericSchema[] =>
  geometries.map(([kind, required, optional]) =>
    ofKind(kind, required, { ...optional, ...surface, ...extra }),
  );
const shape = v.union(shapesWith({ data }));

const position = v.pipe(number, v.integer(), v.minValue(0));
const reference = about(
  v.union([text, position, object({ object: position, part: position })]),
  "A tag that exactly one body has, or a position in bodies, counted from 0.",
);
const ignore = about(v.array(reference), "The bodies that it passes through.");
const motion = {
  type: v.picklist(["dynamic", "static", "kinematic"]),
  x: number,
  y: number,
  angle: about(number, "In radians, from +x towards +y."),
  vx: number,
  vy: number,
  angularVelocity: number,
  fixedRotation: flag,
  gravityScale: number,
  drag: amount,
  angularDrag: amount,
  maxSpeed: v.nullable(amount),
  mass: positive,
  inertia: positive,
  centerOfMass: point,
  enabled: flag,
  canSleep: flag,
  lockX: flag,
  lockY: flag,
  group: v.pipe(number, v.integer()),
  seesStatic: flag,
  impactThreshold: v.nullable(amount),
  ignore,
  ...labels,
};

const numbers = (names: readonly string[]): Entries =>
  Object.fromEntries(names.map((name) => [name, number]));
const parts = v.array(object({}, { ...motion, tag: v.nullable(text) }));
const layered = { layer: text, collidesWith: layers, ...labels, parts };
const { friction, restitution, rollingResistance } = materialValues;
const ground = { material: surface.material, friction, restitution, rollingResistance, ...layered };
const block = { ...ground, density: amount, drag: amount };
const placed = { ...block, ...numbers(["x", "y", "angle", "vx", "vy"]) };
const breakForce = v.nullable(positive);
const linked = {
  ...block,
  a: reference,
  b: reference,
  breakForce,
  ...numbers(["length", "links", "thickness"]),
};
const rows = v.array(v.array(position));
const tile = object(
  {},
  { ...surface, ...labels, slope: object({ left: amount, right: amount }), shapes: v.array(shape) },
);
const objects = [
  ofKind(
    "character",
    {},
    {
      ...layered,
      topDown: flag,
      ladderTag: text,
      ...numbers(["x", "y", "width", "height", "density", "gravityScale", "move", "moveY"]),
      ...Object.fromEntries(GAIT_NAMES.map((name) => [name, v.nullable(number)])),
    },
  ),
  ofKind(
    "vehicle",
    {},
    {
      ...placed,
      drive: v.picklist(["rear", "front", "all"]),
      ...numbers([
        "width",
        "height",
        "wheelRadius",
        "wheelbase",
        "acceleration",
        "topSpeed",
        "wheelFriction",
      ]),
      ...numbers(["frequency", "dampingRatio", "throttle", "brake", "lean"]),
    },
  ),
  ofKind("ragdoll", {}, { ...placed, height: positive, tension: amount, breakForce }),
  ofKind("links", { from: point, to: point }, linked),
  ofKind("bridge", { from: point, to: point }, linked),
  ofKind(
    "softBody",
    {},
    {
      ...placed,
      points,
      ...numbers(["radius", "pieces", "thickness", "frequency", "dampingRatio"]),
    },
  ),
  ofKind(
    "terrain",
    {},
    {
      ...ground,
      points,
      outlines: v.array(object({ points: v.array(point) }, { hole: flag })),
      ...numbers(["x", "y", "tileSize"]),
    },
  ),
  ofKind(
    "tileMap",
    {},
    {
      ...surface,
      ...layered,
      rows,
      patches: v.array(object({ x: number, y: number, rows })),
      tiles: v.record(text, tile),
      ...numbers(["x", "y", "tileWidth", "tileHeight"]),
    },
  ),
  ofKind(
    "car",
    {},
    {
      ...layered,
      preset: v.picklist(Object.keys(carPresets)),
      track: object({ points: v.array(point) }, { width: positive, closed: flag, yUp: flag }),
      ...Object.fromEntries(SPEC_NAMES.map((name) => [name, v.union([number, text])])),
      ...numbers(["x", "y", "angle", "speed", "distance", "offset", "throttle", "brake", "steer"]),
    },
  ),
];
const body = v.union([
  object({}, { ...motion, shapes: v.array(shape) }),
  ...shapesWith(motion),
  ofKind("walls", {}, { ...area, thickness: positive, ignore, ...labels, ...surface }),
  ...objects,
]);

const ends = { a: reference, b: reference };
const breakable = { breakForce: v.nullable(amount), breakTorque: v.nullable(amount), data };
const joined = { ...breakable, collide: flag };
const anchored = { ...joined, localAnchorA: point, localAnchorB: point };
const pinned = { ...anchored, anchor: point, restAngle: number };
const spanned = { ...anchored, anchorA: point, anchorB: point, length: amount };
const springiness = { stiffness: amount, frequency: amount, damping: amount, dampingRatio: amount };
const travel = v.nullable(object({ min: number, max: number }));
const spring = v.nullable(object({}, { ...springiness, rest: number }));
const guided = { ...pinned, limits: travel, spring };
const travelling = { ...guided, axis: point, localAxis: point };
const turningMotor = v.nullable(object({ speed: number, maxTorque: amount }));
const slidingMotor = v.nullable(object({ speed: number, maxForce: amount }));
const held = { anchor: point, localAnchorB: point, target: point, maxForce: amount };
const joint = v.union([
  ofKind("hinge", ends, { ...guided, motor: turningMotor }),
  ofKind("rod", ends, { ...spanned, limits: travel, motor: slidingMotor }),
  ofKind("rope", ends, spanned),
  ofKind("spring", ends, { ...spanned, ...springiness, limits: travel }),
  ofKind("slider", ends, { ...travelling, motor: slidingMotor }),
  ofKind("weld", ends, { ...pinned, spring }),
  ofKind("wheel", ends, { ...travelling, motor: turningMotor }),
  ofKind("gear", ends, { ...joined, ratio: number, restAngle: number }),
  ofKind("pulley", { ...ends, groundA: point, groundB: point }, { ...spanned, ratio: positive }),
  ofKind("grab", { body: reference }, { ...held, ...springiness, ...breakable }),
  ofKind("drive", ends, {
    ...joined,
    target: v.nullable(v.looseObject({ x: number, y: number, angle: v.optional(number) })),
    vx: number,
    vy: number,
    angularVelocity: number,
    maxForce: amount,
    maxTorque: amount,
  }),
]);

const medium = { vx: number, vy: number, drag: amount, layers };
const closed = geometries.filter(([kind]) => kind !== "segment" && kind !== "chain");
const region = v.union([object(area), ...closed.map((geometry) => ofKind(...geometry))]);
const field = v.union([
  ofKind("attractor", { strength: number }, { x: number, y: number, radius: amount, layers }),
  ofKind("mutualGravity", { strength: number }, { radius: amount, layers }),
  ofKind("wind", {}, { ...area, area: region, ...medium }),
  ofKind("water", area, { ...medium, density: amount }),
  ofKind("water", { area: region }, { ...medium, density: amount }),
  ofKind(
    "groundFriction",
    {},
    { ...area, area: region, sliding: amount, rolling: amount, gravity: amount, layers },
  ),
]);

const color = about(text, "A CSS colour.");
const poured = { vx: number, vy: number, color };
const tap = object(
  { x: number, y: number },
  { ...poured, width: positive, supply: about(position, "In particles."), open: flag },
);
const drain = object(
  { area: region },
  { rate: about(positive, "In particles a second."), open: flag },
);
const fluid = object({}, {
  spacing: about(positive, "The distance between particles."),
  density: about(positive, "In kg/m²."),
  viscosity: about(amount, "Kinematic. In m²/s, water has 0 and honey 1."),
  color,
  mixing: amount,
  layer: text,
  collidesWith: layers,
  ...labels,
  pools: v.array(object({ area: region }, poured)),
  particles: object(
    { positions: about(v.array(number), "x, y, x, y, …") },
    { velocities: v.array(number), colors: v.array(range(0, 255)) },
  ),
  taps: v.array(tap),
  drains: v.array(drain),
} satisfies Record<keyof FluidOptions, v.GenericSchema>);

const count = v.union([v.pipe(number, v.integer(), v.minValue(1)), v.literal("all")]);
const judged = { count, timeLimit: positive, avoid: flag, label: text };
const lasting = { ...judged, tag: text, seconds: amount, maxSpeed: positive };
const goal = v.union([
  ofKind("reach", { area: object(area) }, lasting),
  ofKind("above", { y: number }, lasting),
  ofKind("hit", { tag: text }, { ...judged, by: text, minSpeed: amount }),
  ofKind("fill", { area: object(area) }, { ...judged, tag: text, seconds: amount }),
]);

const settings = {
  gravity: point,
  pixelsPerMeter: positive,
  timeStep: about(positive, "In seconds."),
  substeps: v.pipe(number, v.integer(), v.minValue(1), v.maxValue(limits.substeps)),
  sleep: flag,
  materials: v.record(text, material),
  bounds: object(area),
} satisfies Record<keyof WorldOptions, v.GenericSchema>;

const level = object(
  { version: v.picklist([1, 2, VERSION]) },
  {
    $schema: v.unknown(),
    ...settings,
    bodies: v.pipe(v.array(body), v.maxLength(limits.bodies)),
    joints: v.pipe(v.array(joint), v.maxLength(limits.joints)),
    fields: v.pipe(v.array(field), v.maxLength(limits.fields)),
    fluids: v.array(fluid),
    goals: v.pipe(v.array(goal), v.maxLength(MOST_GOALS)),
    state: about(v.record(text, v.unknown()), "What world.state() starts with."),
    data,
  },
);

export const levelSchema: JsonSchema = {
  title: `A prall level, version ${VERSION}`,
  ...toJsonSchema(level, {
    definitions: { point, material, shape, body, joint, field, fluid, goal },
  }),
};
