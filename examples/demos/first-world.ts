import { sketch } from "prall/sketch";

const options = {
  title: "A first world",
  controls: "Tap to drop a ball.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world, pointer } = s;
  world.box({ type: "static", x: 8, y: 9.5, width: 16, height: 1, tag: "floor" });
  world.circle({ x: 8, y: 1, radius: 0.4, material: "football" });

  world.on("hit", "floor", ({ speed }) => s.sound("bounce", { volume: speed / 10 }));
  s.update(() => {
    if (pointer.pressed)
      world.circle({ x: pointer.x, y: pointer.y, radius: 0.4, material: "football" });
  });
});
