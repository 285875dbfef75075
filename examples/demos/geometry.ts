import { slice } from "prall/kit";
import { sketch } from "prall/sketch";

const options = {
  title: "Slicing",
  controls: "Drag a line across the shapes to cut them.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world, pointer } = s;
  world.walls();
  world.box({ x: 5, y: 7, width: 3, height: 6 });
  world.circle({ x: 11, y: 7.5, radius: 2.5 });

  s.update(() => {
    const { start, x, y } = pointer;
    if (!pointer.released || (x === start.x && y === start.y)) return;
    for (const { body } of world.raycastAll(start, pointer)) {
      if (body.type === "dynamic") slice(body, start, pointer);
    }
  });
  s.draw((g) => {
    g.world();
    if (pointer.held) g.line([pointer.start, pointer], "white");
  });
});
