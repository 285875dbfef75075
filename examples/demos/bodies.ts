import { sketch } from "prall/sketch";

const options = {
  title: "Bodies and shapes",
  controls: "Drag a shape and throw it. The belt carries, and the ledge is open from below.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  world.walls();
  world.box({ type: "static", x: 4, y: 7, width: 5, height: 0.4, surfaceSpeed: 2 });
  world.box({ type: "static", x: 12, y: 6, width: 4, height: 0.2, oneWay: true });

  world.circle({ x: 2, y: 2, radius: 0.5, material: "rubber" });
  world.box({ x: 4, y: 2, width: 1.2, height: 0.8, cornerRadius: 0.15 });
  world.capsule({ x: 8, y: 2, from: { x: -0.5, y: 0 }, to: { x: 0.5, y: 0 }, radius: 0.3 });
  const dart = [
    { x: 0, y: -0.9 },
    { x: 0.8, y: 0.7 },
    { x: 0, y: 0.2 },
    { x: -0.8, y: 0.7 },
  ];
  world.polygon({ x: 11, y: 2, points: dart });

  // One body of two shapes.
  const hammer = world.body({ x: 13, y: 2, shapes: [{ kind: "box", width: 1.6, height: 0.2 }] });
  hammer.addShape({ kind: "box", x: 0.7, width: 0.4, height: 0.9, density: 4 });
  s.draggable();
});
