// Rapier's SIMD build with its default integration parameters (4 solver iterations).
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { axisOf, toLocal } from "../scenes/geometry.ts";
import { TIME_STEP, type Geometry, type Scene, type SceneBody } from "../scenes/types.ts";
import type { Engine, EngineWorld } from "./types.ts";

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
      .setLinvel(body.vx, body.vy)
      .setCcdEnabled(body.bullet)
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

function createWorld(scene: Scene): EngineWorld<RAPIER.RigidBody> {
  let world = new RAPIER.World(scene.gravity);
  world.timestep = TIME_STEP;
  const ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
  let snapshot: Uint8Array;
  return {
    add: (body) => addBody(world, scene, body),
    remove: (body) => world.removeRigidBody(body),
    hinge({ a, b, anchor, limits }, bodyA, bodyB): void {
      const data = RAPIER.JointData.revolute(
        toLocal(scene.bodies[a], anchor),
        toLocal(scene.bodies[b], anchor),
      );
      const joint = world.createImpulseJoint(data, bodyA, bodyB, true);
      joint.setContactsEnabled(false);
      if (limits) (joint as RAPIER.RevoluteImpulseJoint).setLimits(limits.min, limits.max);
    },
    step: () => world.step(),
    readPose(body, into): void {
      const { x, y } = body.translation();
      into.x = x;
      into.y = y;
      into.angle = body.rotation();
    },
    raycast(from, to): number {
      ray.origin = from;
      ray.dir.x = to.x - from.x;
      ray.dir.y = to.y - from.y;
      return world.castRay(ray, 1, true)?.timeOfImpact ?? Infinity;
    },
    save: () => void (snapshot = world.takeSnapshot()),
    restore(bodies): RAPIER.RigidBody[] {
      world.free();
      world = RAPIER.World.restoreSnapshot(snapshot);
      return bodies.map(({ handle }) => world.getRigidBody(handle));
    },
    storage: async () => ({
      write: () => world.takeSnapshot(),
      read: (bytes) => RAPIER.World.restoreSnapshot(bytes).free(),
    }),
    dispose: () => world.free(),
  };
}

export async function load(): Promise<Engine> {
  await RAPIER.init();
  return createWorld;
}
