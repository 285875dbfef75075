import { sketch } from "prall/sketch";

const options = {
  title: "Drawing options",
  controls: "Switch the overlays on and off, and drag the bodies.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  world.walls();
  const ramp = world.box({ type: "static", x: 5, y: 7, width: 9, height: 0.3, angle: 0.3 });
  world.box({ ...ramp.toWorld({ x: -2, y: -0.7 }), angle: 0.3, width: 1, height: 1, tag: "crate" });
  const bob = world.circle({ x: 14.5, y: 3, radius: 0.5, tag: "bob" });
  world.rod(ramp, bob, { anchorA: { x: 12, y: 1 } });
  s.draggable();

  const overlays = s.tweak({
    forces: true,
    velocities: true,
    contacts: false,
    sleep: false,
    tags: false,
  });
  s.draw((g) => g.world({ ...overlays }));
});
