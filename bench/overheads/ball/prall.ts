import { World } from "prall";

const world = new World({ gravity: { x: 0, y: 10 } });
const ball = world.circle({ radius: 1 });
for (let i = 0; i < 60; i++) world.step();
export const fall = ball.y;
