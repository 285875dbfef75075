import { sketch } from "prall/sketch";

const about = "One-player Pong: a moving paddle passes its speed to the ball.";
const controls = "The pointer or ↑ ↓ moves both paddles.";
const gravity = { x: 0, y: 0 };

const KEY_SPEED = 1.2; // heights of the picture a second
const PADDLE_EAGERNESS = 20; // per second: how fast a paddle closes the gap to its aim

export default sketch({ title: "Ping", about, controls, start: "title", gravity }, (s) => {
  const { world, width, height, pointer } = s;
  const middle = { x: width / 2, y: height / 2 };
  const size = width / 64;
  const reach = middle.x - 2 * size; // from the middle to a paddle's face
  const state = s.state({ score: 0, aim: middle.y });

  // The ball starts to either side, at any slant.
  const vx = s.pick([-1, 1]) * s.random(0.5, 0.7) * width;
  const vy = s.random(-0.5, 0.5) * height;
  const ball = world.circle({ ...middle, vx, vy, radius: size, material: "elastic" });

  // A kinematic body goes where it is sent, and nothing pushes it back.
  const paddle = { y: middle.y, width: 2 * size, height: height / 4, tag: "paddle" };
  for (const x of [size, width - size]) world.box({ ...paddle, x, type: "kinematic" });
  world.walls({ tag: "wall" });

  s.trail(ball);
  s.look(ball, "#ffc15e");
  s.look("paddle", "#4fd1b5");
  s.hud(() => state.score);

  ball.on("hit", "wall", () => s.sound("bounce"));
  ball.on("hit", "paddle", ({ other }) => {
    if (Math.abs(ball.x - middle.x) > reach) return; // The paddle's end comes too late.
    ball.vx = Math.sign(middle.x - ball.x) * Math.abs(vx); // Even off a corner, so no rally stalls.
    ball.vy += other.vy;
    s.sound("hit");
    state.score++;
  });

  s.update((dt) => {
    if (pointer.held || pointer.vy !== 0) state.aim = pointer.y;
    state.aim += s.keys.y * KEY_SPEED * height * dt;
    state.aim = Math.min(Math.max(state.aim, 0), height);
    for (const each of s.group("paddle")) each.vy = PADDLE_EAGERNESS * (state.aim - each.y);
    if (Math.abs(ball.x - middle.x) > reach) s.gameOver(`Best ${s.record(state.score)}`);
  });
});
