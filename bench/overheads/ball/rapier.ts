import { ColliderDesc, RigidBodyDesc, World, init } from "@dimforge/rapier2d-simd-compat";

await init();
const world = new World({ x: 0, y: 10 });
const ball = world.createRigidBody(RigidBodyDesc.dynamic());
world.createCollider(ColliderDesc.ball(1), ball);
for (let i = 0; i < 60; i++) world.step();
export const fall = ball.translation().y;
