import { PrallError } from "prall";
import { sketch } from "prall/sketch";

const options = {
  title: "Errors",
  controls: "Slide the radius to 0 or below. The call is refused, and the ball stays as it was.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  world.walls();
  const [shape] = world.circle({ x: 8, y: 5, radius: 1 }).shapes;
  const tune = s.tweak({ radius: { value: 1, min: -1, max: 3, step: 0.1 } });
  const state = s.state({ problem: "" });

  s.update(() => {
    try {
      shape.set({ radius: tune.radius });
      state.problem = "";
    } catch (error) {
      if (!(error instanceof PrallError)) throw error;
      state.problem = `${error.code}\n${error.message}`;
    }
  });
  s.hud(() => state.problem);
});
