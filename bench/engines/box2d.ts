// Box2D v3 as WebAssembly: one thread, 4 substeps, default tuning, continuous collision on.
// Its package picks the SIMD build in Node and in a worker, which is where it runs here.
import initBox2D from "box2d3-wasm";
import { toLocal } from "../scenes/geometry.ts";
import { TIME_STEP } from "../scenes/types.ts";
import type { Geometry, Point, Pose, Scene, SceneBody, SceneHinge } from "../scenes/types.ts";
import type { Engine, EngineWorld } from "./types.ts";

type Box2D = Awaited<ReturnType<typeof initBox2D>>;
type WorldId = ReturnType<Box2D["b2CreateWorld"]>;
type BodyId = ReturnType<Box2D["b2CreateBody"]>;
type ShapeDef = ReturnType<Box2D["b2DefaultShapeDef"]>;
type Vector = InstanceType<Box2D["b2Vec2"]>;

/** An object of Box2D lives in its heap and is slow to make, so these serve every call. */
interface Scratch {
  vectors: Vector[];
  rotation: ReturnType<Box2D["b2MakeRot"]>;
  circle: InstanceType<Box2D["b2Circle"]>;
  capsule: InstanceType<Box2D["b2Capsule"]>;
  segment: InstanceType<Box2D["b2Segment"]>;
  bodyDef: ReturnType<Box2D["b2DefaultBodyDef"]>;
  filter: ReturnType<Box2D["b2DefaultQueryFilter"]>;
}

const SUBSTEPS = 4;
const MOST_CORNERS = 8;

let b2: Box2D;
let scratch: Scratch;

function vector({ x, y }: Point, slot = 0): Vector {
  const reused = scratch.vectors[slot];
  reused.x = x;
  reused.y = y;
  return reused;
}

/** b2MakeRot approximates, which would start a body at another angle than in the peers. */
function rotation(angle: number): Scratch["rotation"] {
  return Object.assign(scratch.rotation, { c: Math.cos(angle), s: Math.sin(angle) });
}

function polygonOf(shape: Geometry & { kind: "box" | "polygon" }): ReturnType<Box2D["b2MakeBox"]> {
  if (shape.kind === "box")
    return b2.b2MakeOffsetBox(shape.width / 2, shape.height / 2, vector(shape), rotation(0));
  const hull = b2.b2ComputeHull(shape.points.map(vector));
  const polygon = b2.b2MakePolygon(hull, 0);
  hull.delete();
  return polygon;
}

function addShape(body: BodyId, def: ShapeDef, shape: Geometry): void {
  if (shape.kind === "circle") {
    const circle = { center: vector(shape), radius: shape.radius };
    b2.b2CreateCircleShape(body, def, Object.assign(scratch.circle, circle));
  } else if (shape.kind === "capsule") {
    const { from, to, radius } = shape;
    const capsule = { center1: vector(from), center2: vector(to, 1), radius };
    b2.b2CreateCapsuleShape(body, def, Object.assign(scratch.capsule, capsule));
  } else if (shape.kind === "segment") {
    const segment = { point1: vector(shape.from), point2: vector(shape.to, 1) };
    b2.b2CreateSegmentShape(body, def, Object.assign(scratch.segment, segment));
  } else {
    const polygon = polygonOf(shape);
    b2.b2CreatePolygonShape(body, def, polygon);
    polygon.delete();
  }
}

function addBody(world: WorldId, shapeDef: ShapeDef, body: SceneBody): BodyId {
  const def = scratch.bodyDef;
  def.type = b2.b2BodyType[`b2_${body.type}Body`];
  def.position = vector(body);
  def.rotation = rotation(body.angle);
  def.linearVelocity = vector({ x: body.vx, y: body.vy });
  def.angularVelocity = body.angularVelocity;
  def.isBullet = body.bullet;
  const id = b2.b2CreateBody(world, def);
  shapeDef.density = body.density;
  for (const shape of body.shapes) addShape(id, shapeDef, shape);
  return id;
}

function addHinge(world: WorldId, scene: Scene, hinge: SceneHinge, a: BodyId, b: BodyId): void {
  const def = b2.b2DefaultRevoluteJointDef();
  const { base } = def;
  const { localFrameA, localFrameB } = base;
  localFrameA.p = vector(toLocal(scene.bodies[hinge.a], hinge.anchor));
  localFrameB.p = vector(toLocal(scene.bodies[hinge.b], hinge.anchor));
  def.base = Object.assign(base, { bodyIdA: a, bodyIdB: b, localFrameA, localFrameB });
  if (hinge.limits) {
    const { min, max } = hinge.limits;
    Object.assign(def, { enableLimit: true, lowerAngle: min, upperAngle: max });
  }
  b2.b2CreateRevoluteJoint(world, def);
  def.delete();
}

function readPose(id: BodyId, into: Pose): void {
  const position = b2.b2Body_GetPosition(id);
  const turn = b2.b2Body_GetRotation(id);
  into.x = position.x;
  into.y = position.y;
  into.angle = Math.atan2(turn.s, turn.c);
  position.delete();
  turn.delete();
}

function raycast(world: WorldId, from: Point, to: Point): number {
  const travel = vector({ x: to.x - from.x, y: to.y - from.y }, 1);
  const result = b2.b2World_CastRayClosest(world, vector(from), travel, scratch.filter);
  const fraction = result.hit ? result.fraction : Infinity;
  result.delete();
  return fraction;
}

function createWorld(scene: Scene): EngineWorld<BodyId> {
  const def = b2.b2DefaultWorldDef();
  def.gravity = vector(scene.gravity);
  def.enableSleep = scene.sleep;
  const world = b2.b2CreateWorld(def);
  def.delete();
  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material = Object.assign(shapeDef.material, scene.material);
  return {
    add: (body) => addBody(world, shapeDef, body),
    remove: (id) => b2.b2DestroyBody(id),
    hinge: (hinge, a, b) => addHinge(world, scene, hinge, a, b),
    step: () => b2.b2World_Step(world, TIME_STEP, SUBSTEPS),
    readPose,
    raycast: (from, to) => raycast(world, from, to),
    dispose(): void {
      shapeDef.delete();
      b2.b2DestroyWorld(world);
    },
  };
}

export async function load(): Promise<Engine> {
  b2 ??= await initBox2D({ pthreadCount: 0 });
  scratch ??= {
    vectors: Array.from({ length: MOST_CORNERS }, () => new b2.b2Vec2(0, 0)),
    rotation: b2.b2MakeRot(0),
    circle: new b2.b2Circle(),
    capsule: new b2.b2Capsule(),
    segment: new b2.b2Segment(),
    bodyDef: b2.b2DefaultBodyDef(),
    filter: b2.b2DefaultQueryFilter(),
  };
  return createWorld;
}
