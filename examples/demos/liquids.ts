import { createFluid } from "prall/fluid";
import { sketch } from "prall/sketch";

const MOST_PARTICLES = 6000;

const options = {
  title: "Liquids",
  controls: "Drag a body, or hold anywhere else to pour. The slider thickens the liquid.",
  view: { x: 4, y: 2.5, width: 8, height: 5 },
};

export default sketch(options, (s) => {
  const { world, pointer } = s;
  world.walls();
  const tune = s.tweak({ viscosity: { value: 0, min: 0, max: 1 } });
  [0.2, 0.5, 0.8, 2].forEach((density, index) =>
    world.box({ x: 1.3 + 1.8 * index, y: 1.5, width: 0.8, height: 0.5, angle: index, density }),
  );
  const water = createFluid(world, {
    spacing: 0.07,
    pools: [{ area: { x: 4, y: 4.2, width: 8, height: 1.6 } }],
  });
  s.draggable();

  s.update(() => {
    water.viscosity = tune.viscosity;
    const isPouring = pointer.held && s.dragged.length === 0 && water.count < MOST_PARTICLES;
    const drop = { kind: "circle" as const, x: pointer.x, y: pointer.y, radius: 0.2 };
    const isInside = Math.abs(drop.x - 4) < 4 && Math.abs(drop.y - 2.5) < 2.5;
    if (isPouring && isInside) water.fill(drop, { vy: 2, color: "hotpink" });
  });
});
