import { createTileMap } from "prall/kit";
import { sketch } from "prall/sketch";

const options = {
  title: "A tile map",
  controls: "Tap a cell to fill it or to empty it.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world, pointer } = s;
  world.walls();
  const rows = ["1200000000000031", "1112000000003111", "1111111111111111"].map((row) =>
    Array.from(row, Number),
  );
  const tiles = { 2: { slope: { left: 1, right: 0 } }, 3: { slope: { left: 0, right: 1 } } };
  const map = createTileMap(world, { patches: [{ x: 0, y: 7, rows }], tiles });
  for (let i = 0; i < 8; i++)
    world.circle({ x: 1.3 + 1.9 * i, y: 2, radius: 0.35, material: "football" });

  s.update(() => {
    if (!pointer.pressed) return;
    const [x, y] = [Math.floor(pointer.x), Math.floor(pointer.y)];
    map.set(x, y, map.get(x, y) === 0 ? 1 : 0);
  });
});
