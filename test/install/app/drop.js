import { PrallError, World } from "prall";
import { drawSvg } from "prall/draw";

const world = new World();
world.box({ type: "static", x: 0, y: 5, width: 20, height: 1 });
const ball = world.circle({ x: 0, y: 0, radius: 0.5 });
for (let i = 0; i < 180; i++) world.step();

/** The error comes from another entry than the class, so this shows that they share their code. */
function refusesBadInput() {
  try {
    // @ts-expect-error: the types refuse it too.
    drawSvg(world, { width: "wide" });
    return false;
  } catch (error) {
    return error instanceof PrallError;
  }
}

const shapes = drawSvg(world).match(/<path [^>]*fill=/g)?.length;
export const report = [
  `The ball rests at ${ball.y.toFixed(1)} m, in a picture of ${shapes} shapes.`,
  `Bad input throws ${refusesBadInput() ? "a" : "no"} PrallError.`,
].join(" ");
