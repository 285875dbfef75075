import { sketch } from "prall/sketch";

const options = {
  title: "A heavy load",
  controls: "Raise the load, and see how far the crate under it gives.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  const { ratio } = s.tweak({
    ratio: { value: 1000, options: [1, 100, 1000, 100000], restart: true },
  });
  world.walls();
  const crate = world.box({ x: 8, y: 9.5, width: 1, height: 1 });
  const load = world.box({ x: 8, y: 7.5, width: 3, height: 3, mass: ratio * crate.mass });
  s.hud(() => `${ratio} kg on 1 kg sinks by ${(1000 * (load.y - 7.5)).toFixed(2)} mm`);
});
