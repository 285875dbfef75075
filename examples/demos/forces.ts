import { sketch } from "prall/sketch";

const options = {
  title: "Forces",
  controls: "Tap for an explosion. The sliders change the wind and the water.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world, pointer } = s;
  world.walls();
  const tune = s.tweak({
    wind: { value: 2, min: -15, max: 15 },
    density: { value: 2, min: 0.2, max: 4 },
  });
  const wind = world.wind({ x: 8, y: 3, width: 16, height: 6, drag: 0.5 });
  const water = world.water({ x: 8, y: 8, width: 16, height: 4 });
  for (let i = 0; i < 9; i++)
    world.box({ x: 2 + 1.5 * i, y: 2, width: 1, height: 0.6, angle: i, density: 0.3 * (i + 1) });

  s.update(() => {
    wind.vx = tune.wind;
    water.density = tune.density;
    if (pointer.pressed) world.explode({ x: pointer.x, y: pointer.y, radius: 5, impulse: 8 });
  });
});
