// Box2D v3 as WebAssembly: one thread, 4 substeps, default tuning, continuous collision on.
// Its package picks the SIMD build in Node and on cross-origin isolated pages, and no other.
import initBox2D from "box2d3-wasm";
import { roundedOf, toLocal } from "../scenes/geometry.ts";
import { TIME_STEP } from "../scenes/types.ts";
import type { Geometry, Point, Pose, Scene, SceneBody, SceneHinge } from "../scenes/types.ts";
import type { Engine, Simulation } from "./types.ts";

type Box2D = Awaited<ReturnType<typeof initBox2D>>;
type WorldId = ReturnType<Box2D["b2CreateWorld"]>;
type BodyId = ReturnType<Box2D["b2CreateBody"]>;
type ShapeDef = ReturnType<Box2D["b2DefaultShapeDef"]>;
type Vector = InstanceType<Box2D["b2Vec2"]>;

const SUBSTEPS = 4;

let b2: Box2D;

/** Every object from Box2D lives in its heap until it is deleted. */
const temporaries: { delete(): void }[] = [];

function temporary<T extends { delete(): void }>(handle: T): T {
  temporaries.push(handle);
  return handle;
}

function freeTemporaries(): void {
  for (const handle of temporaries.splice(0)) handle.delete();
}

function vector({ x, y }: Point): Vector {
  return temporary(new b2.b2Vec2(x, y));
}

function addShape(body: BodyId, def: ShapeDef, shape: Geometry): void {
  const { points: corners, radius } = roundedOf(shape);
  const points = corners.map(vector);
  const [first, second] = points;
  if (shape.kind === "circle") {
    const circle = temporary(new b2.b2Circle());
    b2.b2CreateCircleShape(body, def, Object.assign(circle, { center: first, radius }));
  } else if (shape.kind === "capsule") {
    const capsule = temporary(new b2.b2Capsule());
    Object.assign(capsule, { center1: first, center2: second, radius });
    b2.b2CreateCapsuleShape(body, def, capsule);
  } else if (shape.kind === "segment") {
    const segment = temporary(new b2.b2Segment());
    b2.b2CreateSegmentShape(body, def, Object.assign(segment, { point1: first, point2: second }));
  } else {
    const hull = temporary(b2.b2ComputeHull(points));
    b2.b2CreatePolygonShape(body, def, temporary(b2.b2MakePolygon(hull, 0)));
  }
}

function addBody(world: WorldId, scene: Scene, body: SceneBody): BodyId {
  const def = temporary(b2.b2DefaultBodyDef());
  def.type = b2.b2BodyType[`b2_${body.type}Body`];
  def.position = vector(body);
  // b2MakeRot approximates, which would start the body at another angle than in the peers.
  const rotation = { c: Math.cos(body.angle), s: Math.sin(body.angle) };
  def.rotation = Object.assign(temporary(b2.b2MakeRot(0)), rotation);
  def.angularVelocity = body.angularVelocity;
  const id = b2.b2CreateBody(world, def);

  const shapeDef = temporary(b2.b2DefaultShapeDef());
  shapeDef.density = body.density;
  shapeDef.material = Object.assign(shapeDef.material, scene.material);
  for (const shape of body.shapes) addShape(id, shapeDef, shape);
  return id;
}

function addHinge(world: WorldId, scene: Scene, ids: BodyId[], { a, b, anchor }: SceneHinge): void {
  const def = temporary(b2.b2DefaultRevoluteJointDef());
  const { base } = def;
  const { localFrameA, localFrameB } = base;
  localFrameA.p = vector(toLocal(scene.bodies[a], anchor));
  localFrameB.p = vector(toLocal(scene.bodies[b], anchor));
  def.base = Object.assign(base, { bodyIdA: ids[a], bodyIdB: ids[b], localFrameA, localFrameB });
  b2.b2CreateRevoluteJoint(world, def);
}

function poseOf(id: BodyId): Pose {
  const { x, y } = temporary(b2.b2Body_GetPosition(id));
  const { c, s } = temporary(b2.b2Body_GetRotation(id));
  freeTemporaries();
  return { x, y, angle: Math.atan2(s, c) };
}

function simulate(scene: Scene): Simulation {
  const def = temporary(b2.b2DefaultWorldDef());
  def.gravity = vector(scene.gravity);
  def.enableSleep = scene.sleep;
  const world = b2.b2CreateWorld(def);
  const ids = scene.bodies.map((body) => addBody(world, scene, body));
  for (const hinge of scene.hinges) addHinge(world, scene, ids, hinge);
  freeTemporaries();
  return {
    step: () => b2.b2World_Step(world, TIME_STEP, SUBSTEPS),
    poses: () => ids.map(poseOf),
    dispose: () => b2.b2DestroyWorld(world),
  };
}

export async function load(): Promise<Engine> {
  b2 ??= await initBox2D({ pthreadCount: 0 });
  return simulate;
}
