// Random calls, as data: `{ target, method, args }`, or `{ target, property, args: [value] }`.
import * as kit from "prall/kit";
import { TAGS } from "./values.ts";

/** Every body pulls every other, which is too slow in a world with more. */
const MOST_FOR_MUTUAL_GRAVITY = 600;
const MOST_CHARACTERS = 3;

const call = (target, method, ...args) => ({ target, method, args });

function assignment(target, makers, v) {
  const property = v.pick(Object.keys(makers).filter((key) => target && key in target));
  return { target, property, args: [makers[property]?.()] };
}

function jointMakers(kind, v) {
  const orNull = (make) => () => (v.chance(0.2) ? null : make());
  const strength = kind === "slider" || kind === "rod" ? "maxForce" : "maxTorque";
  const all = {
    breakForce: orNull(() => v.amount(300, 24)),
    breakTorque: orNull(() => v.amount(300, 24)),
    vx: v.speed,
    angularVelocity: () => v.signed(5, 6),
    maxTorque: () => v.amount(1000, 30),
    collide: () => v.chance(0.5),
    limits: orNull(() => ({ min: -v.amount(1, 9), max: v.amount(1, 9) })),
    motor: orNull(() => ({ speed: v.signed(5, 6), [strength]: v.amount(100, 24) })),
    spring: orNull(() => ({ frequency: v.amount(10, 4), dampingRatio: v.amount(1, 4) })),
    stiffness: () => v.amount(100, 20),
    damping: () => v.amount(5, 20),
    ratio: () => v.amount(3, 6),
    maxForce: () => v.amount(1000, 30),
    length: v.length,
    axis: v.vector,
    anchor: v.point,
    anchorA: v.point,
    target: kind === "drive" ? orNull(() => ({ ...v.vector(), angle: v.angle() })) : v.point,
  };
  const names = {
    hinge: "collide anchor limits motor spring",
    rod: "collide anchorA length motor limits",
    rope: "collide anchorA length",
    spring: "collide anchorA length stiffness damping",
    slider: "collide axis limits motor spring",
    weld: "collide anchor spring",
    wheel: "collide axis limits motor spring",
    gear: "collide ratio",
    pulley: "collide anchorA ratio",
    grab: "target maxForce stiffness",
    drive: "collide target vx angularVelocity maxForce maxTorque",
  }[kind];
  return Object.fromEntries(
    ["breakForce", "breakTorque", ...names.split(" ")].map((key) => [key, all[key]]),
  );
}

/** Bodies that were made one after the other are mostly near each other. */
function neighbourOf(body, bodies, v) {
  const from = Math.max(0, bodies.indexOf(body) - 12);
  return v.pick(v.chance(0.9) ? bodies.slice(from, from + 25) : bodies);
}

function newJoint(world, v, a, bodies) {
  const kind = v.pick(
    "hinge hinge rod rope spring slider weld wheel gear pulley grab drive".split(" "),
  );
  const b = neighbourOf(a, bodies, v);
  const options = {
    ...(kind === "hinge" && { anchor: v.point() }),
    ...(kind === "pulley" && { groundA: v.point(), groundB: v.point() }),
    ...v.some(jointMakers(kind, v), 0.3),
  };
  return kind === "grab" ? call(world, kind, a, options) : call(world, kind, a, b, options);
}

function newField(world, v) {
  if (world.fields.length > 1) return call(world.fields[0], "destroy");
  const options = {
    attractor: () => ({ ...v.point(), strength: v.signed(50, 24) }),
    mutualGravity: () => ({ strength: v.signed(2, 24) }),
    wind: () => ({ vx: v.speed(), drag: v.amount(1, 12) }),
    water: () => ({
      ...(v.chance(0.5) ? v.area() : { area: v.region() }),
      density: v.amount(3, 12),
      drag: v.amount(3, 12),
    }),
    groundFriction: () => ({ sliding: v.amount(1, 12), rolling: v.amount(0.1, 12) }),
  };
  if (v.mostBodies > MOST_FOR_MUTUAL_GRAVITY) delete options.mutualGravity;
  const kind = v.pick(Object.keys(options));
  return call(world, kind, { ...options[kind](), layers: v.layers() });
}

function newBody(world, v, bodies) {
  if (bodies.length >= v.mostBodies) return call(v.pick(bodies), "destroy");
  const motion = { ...v.point(), ...v.some(v.motion, 0.13) };
  if (v.chance(0.25)) {
    const shapes = Array.from({ length: v.pick([0, 1, 2, 3]) }, v.shape);
    return call(world, "body", { ...motion, shapes });
  }
  const kind = v.pick(["circle", "box", ...Object.keys(v.dimensions)]);
  return call(world, kind, { ...motion, ...v.dimensions[kind](), ...v.some(v.surface, 0.15) });
}

function characterCall(world, v) {
  const characters = world.engine.roster.actors;
  const character = v.pick(characters);
  const pace = () => Math.abs(v.speed());
  const size = { width: v.length, height: v.length };
  const gait = {
    airBraking: () => v.pick([null, 0, pace()]),
    airJumps: () => v.pick([0, 1, 3]),
    wallJumpSpeed: pace,
    climbSpeed: pace,
  };
  if (!character || (characters.length < MOST_CHARACTERS && v.chance(0.2))) {
    const build = { topDown: v.chance(0.25), ladderTag: v.pick(TAGS), ...v.some(gait, 0.5) };
    return call(kit, "createCharacter", world, { ...v.point(), ...build });
  }
  const control = () => v.signed(1.5, 6);
  const controls = { move: control, moveY: control, climb: control };
  if (v.chance(0.4)) return assignment(character, controls, v);
  if (v.chance(0.25)) return call(character, "resize", v.some(size, 0.6));
  if (v.chance(0.15)) return call(character, "tune", v.some(gait, 0.5));
  return call(character, v.pick(["jump", "jump", "endJump", "drop", "destroy"]));
}

/** Something of each kind, and aims the points that follow at the body. */
function pickTargets(world, v) {
  const { bodies, joints, fields } = world;
  // The newest bodies are the ones in the last rack, and the ones that edits have made strange.
  const body = v.pick(v.chance(0.3) ? bodies.slice(-10) : bodies);
  v.aimAt(body);
  const shape = body && v.pick(body.shapes);
  return { bodies, body, shape, joint: v.pick(joints), field: v.pick(fields) };
}

/** A call that changes the world and takes no step. Its target is missing if there is none to pick. */
export function randomEdit(world, v) {
  const { bodies, body, shape, joint, field } = pickTargets(world, v);
  const fieldMakers = {
    layers: v.layers,
    x: v.x,
    vx: v.speed,
    area: () => v.pick([v.area, v.region])(),
  };
  const edits = [
    [8, () => newBody(world, v, bodies)],
    [3, () => newJoint(world, v, body, bodies)],
    [0.4, () => newField(world, v)],
    [0.2, () => call(world, "walls", v.area())],
    [11, () => assignment(body, v.motion, v)],
    [4, () => assignment(shape, v.surface, v)],
    [2, () => assignment(joint, joint ? jointMakers(joint.kind, v) : {}, v)],
    [0.5, () => assignment(field, fieldMakers, v)],
    [0.3, () => assignment(world, { gravity: v.vector }, v)],
    [
      0.7,
      () => assignment(joint, { [v.pick(["a", "b"])]: () => neighbourOf(joint.b, bodies, v) }, v),
    ],
    [1, () => call(shape, "set", v.geometry())],
    [0.7, () => assignment(shape, { radius: () => v.length() / 2, width: v.length }, v)],
    [1, () => call(body, "scale", v.chance(0.9) ? v.random(0.8, 1.25) : v.amount(3, 3))],
    [1, () => call(body, "ignore", neighbourOf(body, bodies, v))],
    [0.5, () => call(body, "unignore", body && v.pick(body.ignored))],
    [0.3, () => call(body, "resetMass")],
    [0.3, () => call(body, "applyAngularImpulse", v.signed(5, 24))],
    [0.7, () => call(kit, "slice", body, v.point(), v.point())],
    [1, () => call(body, "addShape", v.shape())],
    [1, () => call(body, "applyForce", v.vector(), v.point())],
    [1, () => call(body, "applyImpulse", v.vector(), v.point())],
    [0.5, () => call(body, "applyTorque", v.signed(50, 24))],
    [1, () => call(body, "moveTo", { ...v.point(), angle: v.angle() }, v.amount(1, 6))],
    [0.3, () => call(body, "wake")],
    [0.5, () => call(world, "explode", { ...v.point(), radius: v.length(), impulse: v.speed() })],
    [1, () => characterCall(world, v)],
    [7, () => call(v.pick([body, body, shape, joint, joint, field]), "destroy")],
  ];
  const total = edits.reduce((sum, [weight]) => sum + weight, 0);
  let left = v.random(0, total);
  return edits.find(([weight]) => (left -= weight) < 0)[1]();
}

/** Every property of a handle, which is what a program's drawing and saving read. */
function readAll(handle) {
  for (let owner = handle; owner; owner = Object.getPrototypeOf(owner)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (get) Reflect.get(handle, name);
    }
  }
  handle?.toOptions?.();
}

/** A call that must change nothing. */
export function randomQuery(world, v) {
  const { bodies, body, shape, joint, field } = pickTargets(world, v);
  const options = {
    layers: v.layers,
    tag: () => v.pick(TAGS),
    ignore: () => v.pick([body, v.pick(bodies), [body, v.pick(bodies)]]),
    throughOneWay: () => v.chance(0.5),
    sensors: () => v.chance(0.5),
    where: () => (found) => world.bodiesAt(found.center).length < 3,
  };
  const filter = v.some(options, 0.2);
  const handles = [world, body, shape, joint, field, ...world.engine.roster.actors];
  return v.pick([
    () => call(world, "raycast", v.point(), v.point(), filter),
    () => call(world, "raycastAll", v.point(), v.point(), filter),
    () => call(world, "shapecast", v.geometry(), v.point(), v.point(), filter),
    () => call(world, "closest", v.point(), filter),
    () => call(body, v.pick(["contacts", "overlaps"])),
    () => call(body, "distanceTo", v.pick(bodies)),
    () => call(world, "bodiesAt", v.point(), filter),
    () => call(world, "bodiesIn", v.chance(0.5) ? v.area() : v.region(), filter),
    () => call(world, v.pick(["contacts", "hash", "stats", "snapshot", "clone"])),
    () => call({ readAll: () => handles.forEach(readAll) }, "readAll"),
  ])();
}

const JUNK = [NaN, Infinity, -Infinity, undefined, null, -1, 0, 1e300, "1", true, [], {}, 1n];

/** Puts something wrong at a random place in the arguments. */
export function spoil(holder, v, strangers) {
  const key = v.chance(0.1) ? "colour" : (v.pick(Object.keys(holder)) ?? "colour");
  const value = holder[key];
  const nested = Array.isArray(value) || value?.constructor === Object;
  if (nested && v.chance(0.85)) spoil(value, v, strangers);
  else holder[key] = value?.alive ? v.pick(strangers) : structuredClone(v.pick(JUNK));
}

export function perform({ target, method, property, args }) {
  if (!target) return undefined;
  if (method) return target[method](...args);
  target[property] = args[0];
  return undefined;
}
