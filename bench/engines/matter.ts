// matter-js with its default iterations. It forces approximations: circles and capsules are
// polygons, a segment is a thin box, a hinge is a constraint of length 0, hinged bodies collide
// with no other hinged body, and a kinematic body is a static one that is moved by hand.
import Matter from "matter-js";
import { axisOf, roundedOf, toLocal, toWorld } from "../scenes/geometry.ts";
import { TIME_STEP } from "../scenes/types.ts";
import type { Geometry, Point, Pose, Scene, SceneBody, SceneHinge } from "../scenes/types.ts";
import type { Simulation } from "./types.ts";

const { Bodies, Body, Composite, Constraint, Engine, Vector, Vertices } = Matter;

/** Its tolerances are tuned for pixels. */
const PIXELS_PER_METER = 50;
const SEGMENT_RADIUS = 0.05;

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
    if (dynamic) Body.setAngularVelocity(body, source.angularVelocity * TIME_STEP);
    else Body.setStatic(body, true);
    // Its friction is not a Coulomb coefficient, so the scene's becomes its default.
    Object.assign(body, { friction: 0.1, frictionAir: 0, restitution: scene.material.restitution });
    // Asleep, a moved body would wake nothing.
    if (source.type === "kinematic") body.sleepThreshold = Infinity;
    const centroid = toLocal(source, toMeters(body.position));
    return { body, offset: { ...centroid, angle: body.angle - source.angle } };
  });
}

function constraintOf(pieces: Piece[][], { a, b, anchor }: SceneHinge): Matter.Constraint {
  const [bodyA, bodyB] = [pieces[a][0].body, pieces[b][0].body];
  const [pointA, pointB] = [bodyA, bodyB].map((body) => {
    if (!body.isStatic) body.collisionFilter.group = -1;
    return Vector.sub(toPixels(anchor), body.position);
  });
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

function poseOf({ body, offset }: Piece): Pose {
  const angle = body.angle - offset.angle;
  return { ...toWorld({ ...toMeters(body.position), angle }, Vector.neg(offset)), angle };
}

export function simulate(scene: Scene): Simulation {
  // Its time is in milliseconds.
  const gravity = { ...toPixels(scene.gravity), scale: 1e-6 };
  const engine = Engine.create({ enableSleeping: scene.sleep, gravity });
  const pieces = scene.bodies.map((body) => piecesOf(scene, body));
  Composite.add(engine.world, [
    ...pieces.flat().map(({ body }) => body),
    ...scene.hinges.map((hinge) => constraintOf(pieces, hinge)),
  ]);
  const kinematic = [...scene.bodies.entries()].filter(([, body]) => body.type === "kinematic");
  let time = 0;
  return {
    step(): void {
      time += TIME_STEP;
      for (const [index, { x, y, angle, angularVelocity }] of kinematic) {
        moveByHand(pieces[index], { x, y, angle: angle + angularVelocity * time });
      }
      Engine.update(engine, 1000 * TIME_STEP);
    },
    poses: () => pieces.map(([first]) => poseOf(first)),
    dispose: () => Engine.clear(engine),
  };
}
