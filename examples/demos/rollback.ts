import { sketch } from "prall/sketch";

const options = {
  title: "Snapshots",
  controls: "Tap to go back to the start. The hash after two seconds is the same each time.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  world.walls();
  for (let row = 0; row < 8; row++) world.box({ x: 11, y: 9.5 - row, width: 1, height: 1 });
  world.circle({ x: 2, y: 4, vx: 12, radius: 0.7, density: 5 });

  const start = world.snapshot();
  // A plain variable, so that it does not rewind.
  let hashes: string[] = [];

  s.update(() => {
    if (s.pointer.pressed) world.restore(start);
    if (world.stepCount === 120) hashes = [...hashes.slice(-4), world.hash()];
  });
  s.hud(() => hashes.join("\n"), "topLeft");
});
