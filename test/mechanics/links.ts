import { distance, sum } from "../support/measure.ts";
import { turned } from "../support/stage.ts";

/** Hinges each body to the next at `anchors`, and returns a reading of all the pins' gaps together. */
export function hingeInRow(world, bodies, anchors) {
  const carrier = (body, anchor) => {
    const local = turned({ x: anchor.x - body.x, y: anchor.y - body.y }, -body.angle);
    return () => {
      const arm = turned(local, body.angle);
      return { x: body.x + arm.x, y: body.y + arm.y };
    };
  };
  const pins = anchors.map((anchor, index) => {
    world.hinge(bodies[index], bodies[index + 1], { anchor });
    return [carrier(bodies[index], anchor), carrier(bodies[index + 1], anchor)];
  });
  return () => sum(pins, ([onA, onB]) => distance(onA(), onB()));
}
