import { sketch } from "prall/sketch";

const options = {
  title: "Joints",
  controls: "Drag the bodies: a motor, a rod, a rope, a spring and a slider.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  const ground = world.body({ type: "static" });
  const tune = s.tweak({ motor: { value: 2, min: -6, max: 6 } });

  const blade = world.box({ x: 2, y: 5, width: 3, height: 0.3 });
  const hinge = world.hinge(ground, blade, { anchor: blade });
  s.update(() => (hinge.motor = { speed: tune.motor, maxTorque: 20 }));

  world.rod(ground, world.circle({ x: 7, y: 4, radius: 0.4 }), { anchorA: { x: 5.5, y: 2 } });
  world.rope(ground, world.circle({ x: 9, y: 2, radius: 0.4 }), {
    anchorA: { x: 8.5, y: 2 },
    length: 5,
  });
  const crate = world.box({ x: 11.5, y: 4, width: 1, height: 1 });
  world.spring(ground, crate, { anchorA: { x: 11.5, y: 2 }, frequency: 0.6, dampingRatio: 0.05 });
  const lift = world.box({ x: 14.5, y: 2, width: 1.4, height: 0.6 });
  world.slider(ground, lift, { axis: { x: 0, y: 1 }, limits: { min: 0, max: 6 } });
  s.draggable();
});
