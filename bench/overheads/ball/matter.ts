import Matter from "matter-js";

// Its default gravity is 1,000 pixels a second squared, so a metre is 100 pixels.
const engine = Matter.Engine.create();
const ball = Matter.Bodies.circle(0, 0, 100, { frictionAir: 0 });
Matter.Composite.add(engine.world, ball);
for (let i = 0; i < 60; i++) Matter.Engine.update(engine, 1000 / 60);
export const fall = ball.position.y / 100;
