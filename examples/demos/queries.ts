import { math } from "prall";
import { sketch } from "prall/sketch";

const options = {
  title: "Queries",
  controls: "Move the pointer: rays go out from it in all directions.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world, pointer } = s;
  const lamp = s.state({ x: 8, y: 5 });
  world.walls();
  for (let i = 0; i < 8; i++) {
    world.box({
      type: "static",
      x: 1.5 + 1.85 * i,
      y: i % 2 ? 7.5 : 2.5,
      width: 1,
      height: 1,
      angle: i,
    });
  }

  s.update(() => {
    if (pointer.held || pointer.vx !== 0) Object.assign(lamp, { x: pointer.x, y: pointer.y });
  });
  s.draw((g) => {
    for (let ray = 0; ray < 60; ray++) {
      const angle = (ray / 60) * 2 * Math.PI;
      const far = { x: lamp.x + 20 * math.cos(angle), y: lamp.y + 20 * math.sin(angle) };
      const hit = world.raycast(lamp, far);
      g.line([lamp, hit?.point ?? far], { stroke: "#ffc15e", lineWidth: 1 });
    }
    g.world();
  });
});
