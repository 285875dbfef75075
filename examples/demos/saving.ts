import { loadWorld, saveWorld } from "prall/save";
import { sketch } from "prall/sketch";

const options = {
  title: "Saving a world",
  controls: "Save, knock the tower about, and load.",
  view: { x: 8, y: 5, width: 16, height: 10 },
  buttons: { Save: "s", Load: "l" },
};

export default sketch(options, (s) => {
  const { world } = s;
  world.walls();
  for (let row = 0; row < 8; row++) world.box({ x: 11, y: 9.5 - row, width: 1, height: 1 });
  world.circle({ x: 2, y: 4, vx: 12, radius: 0.7, density: 5 });

  s.draggable();
  let bytes = saveWorld(world);

  s.onKey("s", () => (bytes = saveWorld(world)));
  s.onKey("l", () => loadWorld(bytes, { into: world }));
  s.hud(() => `The save has ${bytes.length} bytes`);
});
