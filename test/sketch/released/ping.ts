import { sketch } from "prall/sketch";

const about = "One-player Pong: a moving paddle passes its speed to the ball.";
const controls = "The pointer or ↑ ↓ moves both paddles.";
const gravity = { x: 0, y: 0 };

export default sketch({ title: "Ping", about, controls, start: "title", gravity }, (s) => {
  const { world, width, height, pointer } = s;
  const [x, y, size] = [width / 2, height / 2, width / 64];
  const state = s.state({ score: 0, aim: y });
  const [vx, vy] = [s.pick([-1, 1]) * s.random(0.5, 0.7) * width, s.random(-0.5, 0.5) * height];
  const ball = s.trail(world.circle({ x, y, vx, vy, radius: size, material: "elastic" }));
  for (const x of [size, width - size]) {
    world.box({ type: "kinematic", tag: "paddle", x, y, width: 2 * size, height: height / 4 });
  }
  world.walls({ tag: "wall" });
  s.look(ball, "#ffc15e");
  s.look("paddle", "#4fd1b5");
  s.hud(() => state.score);

  ball.on("hit", "wall", () => s.sound("bounce"));
  ball.on("hit", "paddle", ({ other }) => {
    ball.vx = Math.sign(x - ball.x) * Math.abs(vx); // even off a corner, so no rally stalls
    ball.vy += other.vy;
    s.sound("hit");
    state.score++;
  });

  s.update((dt) => {
    if (pointer.held || pointer.vy !== 0) state.aim = pointer.y;
    state.aim = Math.min(Math.max(state.aim + s.keys.y * 1.2 * height * dt, 0), height);
    for (const paddle of s.group("paddle")) paddle.vy = 20 * (state.aim - paddle.y);
    const missed = Math.abs(ball.x - x) > x - 2 * size;
    if (missed) s.gameOver({ title: "GAME OVER", text: `Best ${s.record(state.score)}` });
  });
});
