import type { Body } from "prall";
import { predict } from "prall/kit";
import { sketch } from "prall/sketch";

const options = {
  title: "Predicting a shot",
  controls: "Drag back to aim, and let go. The ball follows the dashes.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world, pointer } = s;
  world.walls();
  world.box({ type: "static", x: 10, y: 5, width: 4, height: 0.3, angle: -0.6 });
  const ball = world.circle({ x: 3, y: 9.6, radius: 0.4, material: "football" });

  function kick(body: Body): void {
    body.vx = 4 * (pointer.start.x - pointer.x);
    body.vy = 4 * (pointer.start.y - pointer.y);
  }

  s.update(() => pointer.released && kick(ball));
  s.draw((g) => {
    g.world();
    if (pointer.held)
      g.line(predict(world, ball, { start: kick }).path, { stroke: "white", dash: [4, 6] });
  });
});
