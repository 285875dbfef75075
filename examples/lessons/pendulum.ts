// A pendulum: T = 2π √(L / g) for small swings, and longer for large ones.
import { math } from "prall";
import { GRAVITY, type Lesson, radians } from "./lesson.ts";

const PIVOT = { x: 0, y: 5 };

export const pendulum: Lesson = (s) => {
  const { world } = s;
  const { length, amplitude } = s.tweak({
    length: { value: 3, min: 0.5, max: 4.5, step: 0.1, label: "L, m", restart: true },
    amplitude: { value: 20, min: 2, max: 80, step: 1, label: "θ₀, °", restart: true },
  });
  const start = radians(amplitude);
  const expected = 2 * Math.PI * Math.sqrt(length / GRAVITY) * (1 + (start * start) / 16);
  const state = s.state({ lastX: length * math.sin(start), crossings: [] as number[] });

  const hook = world.circle({ type: "static", ...PIVOT, radius: 0.08 });
  const y = PIVOT.y - length * math.cos(start);
  const bob = world.circle({ x: state.lastX, y, radius: 0.25, canSleep: false });
  world.rod(hook, bob);

  s.update((dt) => {
    // When it passed the middle towards the left, between the last two steps.
    if (state.lastX > 0 && bob.x <= 0) {
      const time = s.time - (dt * bob.x) / (bob.x - state.lastX);
      state.crossings = [...state.crossings.slice(-1), time];
    }
    state.lastX = bob.x;

    const measured = (180 / Math.PI) * math.atan2(bob.x, PIVOT.y - bob.y);
    s.plot("angle, °", {
      measured,
      formula: amplitude * math.cos((2 * Math.PI * s.time) / expected),
    });
  });

  return () => {
    const [earlier, later] = state.crossings;
    const measured = later === undefined ? null : later - earlier;
    return { formula: "T ≈ 2π √(L/g) (1 + θ₀²/16)", unit: "s", expected, measured };
  };
};
