// Draws docs/picture.svg, the README's picture: one moment of a world that prall simulates.
import { writeFileSync } from "node:fs";
import { World, math, seededRandom } from "prall";
import { defaultTheme, drawSvg } from "prall/draw";
import { createBridge, createChain, createRagdoll, createVehicle } from "prall/kit";

const [orange, yellow, green, blue, cream] = defaultTheme.dynamic;
const world = new World();
const random = seededRandom(3);
const run = (seconds, afterStep = () => {}) => {
  for (let step = 0; step < seconds * 60; step++) {
    world.step();
    afterStep();
  }
};
const ground = (left, right, top) =>
  world.box({ type: "static", x: (left + right) / 2, y: top + 2, width: right - left, height: 4 });

ground(-1, 8, 0);
ground(8, 15, 1.9);
ground(15, 31, 0);

world.water({ x: 11.5, y: 1.4, width: 7, height: 1, density: 2 });
for (let i = 0; i < 7; i++) {
  world.circle({ x: 8.6 + 0.95 * i + random(0, 0.3), y: 0.9, radius: random(0.14, 0.26) });
}
createBridge(world, {
  from: { x: 8, y: 0.06 },
  to: { x: 15, y: 0.06 },
  length: 7.02,
  density: 30,
  data: "#9aa3bf",
});

const side = 0.6;
for (let row = 0; row < 9; row++) {
  for (let column = 0; column < 9 - row; column++) {
    const [x, y] = [20 + (column + row / 2) * side, -(row + 0.5) * side];
    const data = [yellow, green, blue, cream][row % 4];
    world.box({ x, y, width: side, height: side, material: "wood", data });
  }
}
const buggy = createVehicle(world, { x: 10.6, y: -0.6, width: 2.2, data: green });
buggy.brake = 1;
for (const wheel of buggy.wheels) wheel.data = cream;
run(3);

const ball = world.circle({ x: -0.2, y: -6, vx: 1.6, radius: 0.3, data: orange });
Object.assign(ball.shapes[0], { restitution: 0.8, friction: 0 });
const trails = [{ body: ball, color: yellow, points: [] }];
const trace = () => trails.forEach(({ body, points }) => points.push({ x: body.x, y: body.y }));
run(1.9, trace);

const pivot = { x: 20.5, y: -8.6 };
const along = (length) => ({
  x: pivot.x - length * math.sin(1.35),
  y: pivot.y + length * math.cos(1.35),
});
const wrecker = world.circle({ ...along(6), radius: 0.8, density: 14, data: orange });
createChain(world, { from: pivot, to: along(5.2), b: wrecker, density: 40, data: "#9aa3bf" });
trails.push({ body: wrecker, color: orange, points: [] });
run(0.75, trace);
const doll = createRagdoll(world, { x: 7.5, y: -3, vx: 3.4, vy: -6.5, height: 2.2, data: blue });
doll.parts.leftShin.applyImpulse({ x: -0.12, y: 0 });
doll.parts.rightShin.applyImpulse({ x: 0.2, y: -0.1 });
doll.parts.rightForearm.applyImpulse({ x: 0.05, y: -0.15 });
run(0.95, trace);

const svg = drawSvg(world, {
  width: 1200,
  height: 400,
  camera: { x: 15, y: -2.9, zoom: 40 },
  joints: false,
  trails: trails.map(({ points, color }) => ({ points, color })),
  color: (body) => body.data,
});
writeFileSync(new URL("../docs/picture.svg", import.meta.url), svg);
