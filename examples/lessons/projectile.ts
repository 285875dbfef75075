// A throw without air: a parabola, whose range is v² sin 2α / g.
import { math } from "prall";
import { GRAVITY, type Lesson, buildFloor, radians } from "./lesson.ts";

const START = { x: -5, y: 0.25 };

export const projectile: Lesson = (s) => {
  const { speed, elevation } = s.tweak({
    speed: { value: 9.5, min: 2, max: 10, step: 0.1, label: "v, m/s", restart: true },
    elevation: { value: 55, min: 10, max: 80, step: 1, label: "α, °", restart: true },
  });
  const angle = radians(elevation);
  const vx = speed * math.cos(angle);
  const vy = speed * math.sin(angle);
  const state = s.state({ range: null as number | null });

  buildFloor(s);
  const ball = s.world.circle({ ...START, vx, vy, radius: START.y });
  s.trail(ball, { seconds: 5 });
  ball.on("hit", ({ point }) => {
    state.range = point.x - START.x;
    s.show("done", null);
  });

  // An x–y plot: the height against the distance, and not against the time.
  s.update(() => {
    const x = ball.x - START.x;
    const parabola = (x * vy) / vx - (GRAVITY * x * x) / (2 * vx * vx);
    s.plot(
      "height, m",
      { measured: ball.y - START.y, formula: parabola },
      { x, xLabel: "distance, m" },
    );
  });

  return () => ({
    formula: "R = v² sin 2α / g",
    unit: "m",
    expected: (speed * speed * math.sin(2 * angle)) / GRAVITY,
    measured: state.range,
  });
};
