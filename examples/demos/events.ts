import { sketch } from "prall/sketch";

const options = {
  title: "Events",
  controls: "Throw the ball through the ring, and at the walls.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  const state = s.state({ goals: 0, speed: 0 });
  world.walls({ tag: "wall" });
  const ball = world.circle({ x: 3, y: 3, vx: 7, radius: 0.4, material: "football" });
  const ring = world.circle({ type: "static", x: 12, y: 5, radius: 1.2, sensor: true });

  ball.on("hit", "wall", ({ speed }) => (state.speed = speed));
  ring.on("enter", () => state.goals++);
  s.hud(() => `Entered ${state.goals} times. Last hit at ${state.speed.toFixed(1)} m/s`);
  s.draggable();
});
