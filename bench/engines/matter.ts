// matter-js with its default iterations. It forces approximations: circles and capsules are
// polygons, a segment is a thin box, a hinge is a constraint of length 0 with no limits, the
// parts of a hinged assembly do not collide with each other, a kinematic body is a static one that
// is moved by hand, and a bullet is a body like any other.
import Matter from "matter-js";
import { axisOf, roundedOf, toLocal, toWorld } from "../scenes/geometry.ts";
import { TIME_STEP } from "../scenes/types.ts";
import type { Geometry, Point, Pose, Scene, SceneBody } from "../scenes/types.ts";
import type { EngineWorld } from "./types.ts";

const { Bodies, Body, Composite, Constraint, Engine, Vector, Vertices } = Matter;

/** Its tolerances are tuned for pixels. */
const PIXELS_PER_METER = 50;
const SEGMENT_RADIUS = 0.05;
/** Metres. An offset below this comes from rounding. */
const ROUNDING = 1e-6;

/** A Matter body, whose origin is always its centroid, and its pose in the scene body's frame. */
interface Piece {
  body: Matter.Body;
  offset: Pose;
}

const toPixels = (point: Point): Point => Vector.mult(point, PIXELS_PER_METER);
const toMeters = (point: Point): Point => Vector.div(point, PIXELS_PER_METER);

function partOf(body: SceneBody, shape: Geometry): Matter.Body {
  const density = body.density / 1000;
  if (shape.kind === "circle") {
    const { x, y } = toPixels(toWorld(body, shape));
    return Bodies.circle(x, y, shape.radius * PIXELS_PER_METER, { density });
  }
  if (shape.kind === "capsule" || shape.kind === "segment") {
    const axis = axisOf(shape);
    const { x, y } = toPixels(toWorld(body, axis));
    const radius = (shape.kind === "capsule" ? shape.radius : SEGMENT_RADIUS) * PIXELS_PER_METER;
    return Bodies.rectangle(x, y, 2 * (axis.half * PIXELS_PER_METER + radius), 2 * radius, {
      density,
      angle: body.angle + axis.angle,
      ...(shape.kind === "capsule" && { chamfer: { radius: 0.99 * radius } }),
    });
  }
  const vertices = roundedOf(shape).points.map((point) => toPixels(toWorld(body, point)));
  return Body.create({ density, vertices, position: Vertices.centre(vertices) });
}

function piecesOf(scene: Scene, source: SceneBody): Piece[] {
  const dynamic = source.type === "dynamic";
  const parts = source.shapes.map((shape) => partOf(source, shape));
  const bodies = dynamic && parts.length > 1 ? [Body.create({ parts })] : parts;
  return bodies.map((body) => {
    if (dynamic) {
      Body.setVelocity(body, toPixels({ x: source.vx * TIME_STEP, y: source.vy * TIME_STEP }));
      Body.setAngularVelocity(body, source.angularVelocity * TIME_STEP);
    } else {
      Body.setStatic(body, true);
    }
    // Its friction is not a Coulomb coefficient, so the scene's becomes its default.
    Object.assign(body, { friction: 0.1, frictionAir: 0, restitution: scene.material.restitution });
    // Asleep, a moved body would wake nothing.
    if (source.type === "kinematic") body.sleepThreshold = Infinity;
    // A spread here gives each offset a hidden class of its own, and slows reading poses 25-fold.
    const { x, y } = toLocal(source, toMeters(body.position));
    return { body, offset: { x, y, angle: body.angle - source.angle } };
  });
}

/** Puts two bodies, and all that is hinged to them, in one group that does not collide. */
function joinAssemblies(world: Matter.Composite, pair: Matter.Body[]): void {
  const moving = pair.filter((body) => !body.isStatic);
  const groups = moving.map((body) => body.collisionFilter.group).filter(Boolean);
  const group = groups[0] ?? Body.nextGroup(true);
  const joined = world.bodies.filter((body) => groups.includes(body.collisionFilter.group));
  for (const body of [...moving, ...joined]) body.collisionFilter.group = group;
}

function constraintOf(bodyA: Matter.Body, bodyB: Matter.Body, anchor: Point): Matter.Constraint {
  const [pointA, pointB] = [bodyA, bodyB].map((body) =>
    Vector.sub(toPixels(anchor), body.position),
  );
  // Its documentation advises length 0 and a stiffness of 0.7 or more for a hinge.
  return Constraint.create({ bodyA, bodyB, pointA, pointB, length: 0, stiffness: 0.7 });
}

function moveByHand(pieces: Piece[], pose: Pose): void {
  // The published types lack the last argument, which makes the move set the velocity.
  const setPosition: (body: Matter.Body, to: Point, moving: boolean) => void = Body.setPosition;
  const setAngle: (body: Matter.Body, to: number, moving: boolean) => void = Body.setAngle;
  for (const { body, offset } of pieces) {
    setPosition(body, toPixels(toWorld(pose, offset)), true);
    setAngle(body, pose.angle + offset.angle, true);
  }
}

function readPose(pieces: Piece[], into: Pose): void {
  const { body, offset } = pieces[0];
  into.x = body.position.x / PIXELS_PER_METER;
  into.y = body.position.y / PIXELS_PER_METER;
  into.angle = body.angle - offset.angle;
  // Most bodies have their centroid at their origin, and should not pay for a rotation.
  if (Math.abs(offset.x) + Math.abs(offset.y) > ROUNDING)
    Object.assign(into, toWorld(into, Vector.neg(offset)));
}

export function createWorld(scene: Scene): EngineWorld<Piece[]> {
  // Its time is in milliseconds.
  const gravity = { ...toPixels(scene.gravity), scale: 1e-6 };
  const engine = Engine.create({ enableSleeping: scene.sleep, gravity });
  const kinematic = new Map<Piece[], SceneBody>();
  let time = 0;
  return {
    add(source): Piece[] {
      const pieces = piecesOf(scene, source);
      for (const { body } of pieces) Composite.add(engine.world, body);
      if (source.type === "kinematic") kinematic.set(pieces, source);
      return pieces;
    },
    remove(pieces): void {
      for (const { body } of pieces) Composite.remove(engine.world, body);
      kinematic.delete(pieces);
    },
    hinge({ anchor }, [a], [b]): void {
      joinAssemblies(engine.world, [a.body, b.body]);
      Composite.add(engine.world, constraintOf(a.body, b.body, anchor));
    },
    step(): void {
      time += TIME_STEP;
      for (const [pieces, { x, y, angle, vx, vy, angularVelocity }] of kinematic) {
        moveByHand(pieces, {
          x: x + vx * time,
          y: y + vy * time,
          angle: angle + angularVelocity * time,
        });
      }
      Engine.update(engine, 1000 * TIME_STEP);
    },
    readPose,
    dispose: () => Engine.clear(engine),
  };
}
