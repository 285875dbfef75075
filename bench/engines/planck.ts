// planck (Box2D 2 in JavaScript): 8 velocity and 3 position iterations, continuous collision on.
import { Box, Circle, Edge, Polygon, RevoluteJoint, World, type Body, type Shape } from "planck";
import { axisOf, roundedOf } from "../scenes/geometry.ts";
import { TIME_STEP, type Geometry, type Scene, type SceneBody } from "../scenes/types.ts";
import type { Simulation } from "./types.ts";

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
  const { type, x, y, angle, angularVelocity } = body;
  const created = world.createBody({ type, position: { x, y }, angle, angularVelocity });
  for (const [piece, share] of body.shapes.flatMap(piecesOf)) {
    created.createFixture(piece, { ...scene.material, density: body.density * share });
  }
  return created;
}

export function simulate(scene: Scene): Simulation {
  const world = new World({ gravity: scene.gravity, allowSleep: scene.sleep });
  const bodies = scene.bodies.map((body) => addBody(world, scene, body));
  for (const { a, b, anchor } of scene.hinges) {
    world.createJoint(new RevoluteJoint({}, bodies[a], bodies[b], anchor));
  }
  return {
    step: () => world.step(TIME_STEP, 8, 3),
    poses: () => bodies.map((body) => ({ ...body.getPosition(), angle: body.getAngle() })),
    dispose(): void {}, // The garbage collector frees the world.
  };
}
