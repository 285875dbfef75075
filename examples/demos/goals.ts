import { createGoal } from "prall/kit";
import { sketch } from "prall/sketch";

const options = {
  title: "A goal",
  controls: "Carry the ball to the square, and keep it there for two seconds.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  world.walls();
  world.circle({ tag: "ball", x: 3, y: 8, radius: 0.5 });
  const area = { x: 12, y: 4, width: 3, height: 3 };
  const goal = createGoal(world, { kind: "reach", tag: "ball", area, seconds: 2 });
  goal.on("won", () => s.win());
  s.draggable();

  s.hud(() => `${Math.round(100 * goal.progress)}%`);
  s.draw((g) => {
    g.box(area.x, area.y, area.width, area.height, { stroke: "#4fd1b5" });
    g.world();
  });
});
