// planck (Box2D 2 in JavaScript): 8 velocity and 3 position iterations, continuous collision on.
import { Box, Circle, Edge, Polygon, RevoluteJoint, Serializer, World } from "planck";
import type { Body, Shape } from "planck";
import { axisOf, roundedOf } from "../scenes/geometry.ts";
import { TIME_STEP, type Geometry, type Scene, type SceneBody } from "../scenes/types.ts";
import type { EngineWorld } from "./types.ts";

/** planck has no capsule: a box and two circles at half the density make one of the same mass. */
function piecesOf(shape: Geometry): [piece: Shape, densityShare: number][] {
  switch (shape.kind) {
    case "circle":
      return [[new Circle(shape, shape.radius), 1]];
    case "segment":
      return [[new Edge(shape.from, shape.to), 1]];
    case "capsule": {
      const axis = axisOf(shape);
      return [
        [new Box(axis.half, shape.radius, axis, axis.angle), 1],
        [new Circle(shape.from, shape.radius), 0.5],
        [new Circle(shape.to, shape.radius), 0.5],
      ];
    }
    default:
      return [[new Polygon(roundedOf(shape).points), 1]];
  }
}

function addBody(world: World, scene: Scene, body: SceneBody): Body {
  const { type, x, y, angle, vx, vy, angularVelocity, bullet } = body;
  const created = world.createBody({
    type,
    position: { x, y },
    angle,
    linearVelocity: { x: vx, y: vy },
    angularVelocity,
    bullet,
  });
  for (const [piece, share] of body.shapes.flatMap(piecesOf)) {
    created.createFixture(piece, { ...scene.material, density: body.density * share });
  }
  return created;
}

export function createWorld(scene: Scene): EngineWorld<Body> {
  let world = new World({ gravity: scene.gravity, allowSleep: scene.sleep });
  let snapshot: string;
  return {
    add: (body) => addBody(world, scene, body),
    remove: (body) => void world.destroyBody(body),
    hinge({ anchor, limits }, a, b): void {
      const def = limits && { enableLimit: true, lowerAngle: limits.min, upperAngle: limits.max };
      world.createJoint(new RevoluteJoint(def ?? {}, a, b, anchor));
    },
    step: () => world.step(TIME_STEP, 8, 3),
    readPose(body, into): void {
      const { x, y } = body.getPosition();
      into.x = x;
      into.y = y;
      into.angle = body.getAngle();
    },
    raycast(from, to): number {
      let nearest = Infinity;
      // The fraction that the callback returns shortens the ray.
      world.rayCast(from, to, (_fixture, _point, _normal, fraction) => (nearest = fraction));
      return nearest;
    },
    // The serialised objects share their vectors with the world, so only text is a snapshot.
    save: () => void (snapshot = JSON.stringify(Serializer.toJson(world))),
    restore(): Body[] {
      world = Serializer.fromJson(JSON.parse(snapshot));
      const newestFirst: Body[] = [];
      for (let body = world.getBodyList(); body; body = body.getNext()) newestFirst.push(body);
      return newestFirst.reverse();
    },
    dispose(): void {}, // The garbage collector frees the world.
  };
}
