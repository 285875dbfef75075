// Rapier's SIMD build with its default integration parameters (4 solver iterations).
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { axisOf, toLocal } from "../scenes/geometry.ts";
import { TIME_STEP, type Geometry, type Scene, type SceneBody } from "../scenes/types.ts";
import type { Engine, Simulation } from "./types.ts";

const bodyTypes = {
  static: "fixed",
  dynamic: "dynamic",
  kinematic: "kinematicVelocityBased",
} as const;

function colliderOf(shape: Geometry): RAPIER.ColliderDesc {
  const { ColliderDesc } = RAPIER;
  switch (shape.kind) {
    case "circle":
      return ColliderDesc.ball(shape.radius).setTranslation(shape.x, shape.y);
    case "box":
      return ColliderDesc.cuboid(shape.width / 2, shape.height / 2).setTranslation(
        shape.x,
        shape.y,
      );
    case "segment":
      return ColliderDesc.segment(shape.from, shape.to);
    case "polygon":
      return ColliderDesc.convexHull(new Float32Array(shape.points.flatMap(({ x, y }) => [x, y])))!;
    case "capsule": {
      const { x, y, angle, half } = axisOf(shape);
      return ColliderDesc.capsule(half, shape.radius)
        .setTranslation(x, y)
        .setRotation(angle - Math.PI / 2);
    }
  }
}

function addBody(world: RAPIER.World, scene: Scene, body: SceneBody): RAPIER.RigidBody {
  const created = world.createRigidBody(
    RAPIER.RigidBodyDesc[bodyTypes[body.type]]()
      .setTranslation(body.x, body.y)
      .setRotation(body.angle)
      .setAngvel(body.angularVelocity)
      .setCanSleep(scene.sleep),
  );
  for (const shape of body.shapes) {
    const collider = colliderOf(shape)
      .setDensity(body.density)
      .setFriction(scene.material.friction)
      .setRestitution(scene.material.restitution);
    world.createCollider(collider, created);
  }
  return created;
}

function simulate(scene: Scene): Simulation {
  const world = new RAPIER.World(scene.gravity);
  world.timestep = TIME_STEP;
  const bodies = scene.bodies.map((body) => addBody(world, scene, body));
  for (const { a, b, anchor } of scene.hinges) {
    const hinge = RAPIER.JointData.revolute(
      toLocal(scene.bodies[a], anchor),
      toLocal(scene.bodies[b], anchor),
    );
    world.createImpulseJoint(hinge, bodies[a], bodies[b], true).setContactsEnabled(false);
  }
  return {
    step: () => world.step(),
    poses: () => bodies.map((body) => ({ ...body.translation(), angle: body.rotation() })),
    dispose: () => world.free(),
  };
}

export async function load(): Promise<Engine> {
  await RAPIER.init();
  return simulate;
}
