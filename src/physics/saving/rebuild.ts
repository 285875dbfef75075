// Makes a scene again by the public calls, which check all of it. Contacts start afresh.
import type { Body } from "../bodies/body.ts";
import * as offsets from "../bodies/offsets.ts";
import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import { limits } from "../limits.ts";
import type { World } from "../world.ts";
import { beginWorld, checkCount, checkIds } from "./begin.ts";
import { MOTION, type Scene, type SceneBody, type SceneJoint } from "./scene.ts";

function giveNextId({ engine }: World, id: number): void {
  engine.space.setNumber(engine.root, layout.World_nextId, id);
}

/** A body can get further, and go faster, by itself than a call may make it. */
function within(value: number, most: number): number {
  return Math.min(Math.max(value, -most), most);
}

function addBody(world: World, scene: Scene, entry: SceneBody, motion: Float64Array): void {
  const { coordinateLimit, speedLimit } = world.engine;
  const [x, y, angle, vx, vy, spin] = motion;
  giveNextId(world, entry.id);
  const body = world.body({
    ...check.object("a body's build", scene.builds[entry.build]),
    tag: entry.tag,
    x: within(x, coordinateLimit),
    y: within(y, coordinateLimit),
    angle: within(angle, limits.coordinate),
    vx: within(vx, speedLimit),
    vy: within(vy, speedLimit),
    angularVelocity: within(spin, speedLimit),
    shapes: entry.shapes.map(({ surface, geometry }) => ({
      ...check.object("a shape's surface", scene.surfaces[surface]),
      ...geometry,
    })),
  });
  if (body.angle !== angle) {
    check.finite("a body's angle", angle);
    world.engine.edit((core) => core.setPose(body.address, body.x, body.y, angle));
  }
  for (const [index, shape] of body.shapes.entries()) {
    Object.assign(shape, { id: entry.shapes[index].id });
  }
  for (const id of entry.ignores ?? []) body.ignore(world.bodyById(id) as Body);
}

function addJoint(world: World, { id, kind, a, b, options }: SceneJoint): void {
  check.oneOf("a joint's kind", kind, layout.JointKind_names);
  const [first, second] = [a, b].map((end) => world.bodyById(end) as Body);
  giveNextId(world, id);
  if (kind === "grab") world.grab(second, options);
  else world[kind](first, second, options as never);
}

/** Comes last, since making anything wakes what it touches. */
function resume(world: World, entries: readonly SceneBody[]): void {
  const { engine, bodies, joints } = world;
  for (const [index, { force, moveSteps }] of entries.entries()) {
    const body = bodies[index];
    if (force) {
      body.applyForce({ x: force[0], y: force[1] });
      body.applyTorque(force[2]);
    }
    if (moveSteps !== undefined && body.type === "kinematic" && body.enabled) {
      const steps = check.integer("moveSteps", moveSteps, 0, 1e9);
      engine.space.setWord(body.address, offsets.moveSteps, steps + 1);
    }
  }
  const sleepers = bodies.filter(
    (body, index) => entries[index].sleeping && body.type !== "static" && body.enabled,
  );
  engine.edit((core) => {
    core.sortJoints();
    for (const body of sleepers) if (!body.sleeping) core.fallAsleep(body.address);
    for (const { a, b } of joints) {
      const split = a.type === "dynamic" && b.type === "dynamic" && a.sleeping !== b.sleeping;
      if (split && a.enabled && b.enabled) core.rouse((a.sleeping ? a : b).address);
    }
  });
}

export function rebuildScene(scene: Scene, motion: Float64Array): World {
  const world = beginWorld(scene);
  const { engine } = world;
  const shapes = scene.bodies.flatMap((body) => body.shapes).toSorted((a, b) => a.id - b.id);
  checkIds("a shape", shapes, scene.next.shape);
  for (const [index, entry] of scene.bodies.entries()) {
    addBody(world, scene, entry, motion.subarray(MOTION.length * index));
  }
  for (const joint of scene.joints) addJoint(world, joint);
  for (const { kind, options } of scene.fields) {
    world[check.oneOf("a field's kind", kind, layout.FieldKind_names)](options as never);
  }
  resume(world, scene.bodies);
  giveNextId(world, scene.next.body);
  engine.roster.nextShapeId = scene.next.shape;
  const stepCount = checkCount("stepCount", scene.clock.stepCount);
  engine.space.setNumber(engine.root, layout.World_stepCount, stepCount);
  return world;
}
