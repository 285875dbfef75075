// A block on a slope: a = g (sin θ − μ cos θ), or nothing while friction can hold it.
import { math } from "prall";
import { GRAVITY, type Lesson, radians } from "./lesson.ts";

const LENGTH = 9; // m
const SIDE = 0.8; // m: of the block

export const incline: Lesson = (s) => {
  const { world } = s;
  const { slope, friction } = s.tweak({
    slope: { value: 25, min: 5, max: 40, step: 1, label: "θ, °", restart: true },
    friction: { value: 0.3, min: 0, max: 1, step: 0.01, label: "μ", restart: true },
  });
  const angle = radians(slope);
  const sin = math.sin(angle);
  const cos = math.cos(angle);
  const expected = Math.max(0, GRAVITY * (sin - friction * cos));

  // The slope rises to the left, from its foot on the floor.
  const foot = { x: 4, y: 0 };
  const top = { x: foot.x - LENGTH * cos, y: LENGTH * sin };
  world.polygon({ type: "static", points: [foot, top, { x: top.x, y: 0 }], friction });
  const x = top.x + SIDE * cos + (SIDE / 2) * sin;
  const y = top.y - SIDE * sin + (SIDE / 2) * cos;
  const block = world.box({
    x,
    y,
    width: SIDE,
    height: SIDE,
    angle: -angle,
    friction,
    fixedRotation: true,
  });

  const speed = (): number => math.hypot(block.vx, block.vy);
  s.update(() => {
    s.plot("speed, m/s", { measured: speed(), formula: expected * s.time });
    if (block.y < SIDE) s.show("done", null);
  });

  return () => ({
    formula: "a = g (sin θ − μ cos θ)",
    unit: "m/s²",
    expected,
    measured: s.time > 0 ? speed() / s.time : null,
  });
};
