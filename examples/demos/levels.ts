import { loadLevel } from "prall/level";
import { sketch } from "prall/sketch";

const options = {
  title: "A level",
  controls: "Throw the ball at the door.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  s.useWorld(
    loadLevel({
      version: 1,
      bodies: [
        { kind: "walls", tag: "room", width: 16, height: 10 },
        { kind: "box", tag: "door", x: 8, y: 4, width: 0.3, height: 4, material: "wood" },
        { kind: "circle", x: 2, y: 3, vx: 9, radius: 0.4, material: "football" },
      ],
      joints: [{ kind: "hinge", a: "room", b: "door", anchor: { x: 8, y: 2 } }],
      fields: [{ kind: "water", x: 8, y: 9, width: 16, height: 2 }],
    }),
  );
  s.draggable();
});
