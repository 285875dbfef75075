import { Circle, World } from "planck";

const world = new World({ gravity: { x: 0, y: 10 } });
const ball = world.createBody({ type: "dynamic" });
ball.createFixture(new Circle(1), { density: 1 });
for (let i = 0; i < 60; i++) world.step(1 / 60);
export const fall = ball.getPosition().y;
