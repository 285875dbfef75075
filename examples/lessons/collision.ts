// A cart hits one that stands. The momentum stays, and restitution says how fast they part.
import type { Body } from "prall";
import { type Lesson, buildFloor } from "./lesson.ts";

const SPEED = 3; // m/s
const FIRST_MASS = 1; // kg

export const collision: Lesson = (s) => {
  const { mass, restitution } = s.tweak({
    mass: { value: 2, min: 0.2, max: 5, step: 0.1, label: "m₂, kg", restart: true },
    restitution: { value: 0.8, min: 0, max: 1, step: 0.01, label: "e", restart: true },
  });
  const state = s.state({ haveMet: false });

  buildFloor(s);
  const cart = (x: number, vx: number, kilograms: number): Body =>
    s.world.box({
      x,
      y: 0.4,
      vx,
      width: 1.2,
      height: 0.8,
      mass: kilograms,
      friction: 0,
      restitution,
      fixedRotation: true,
    });
  const first = cart(-5, SPEED, FIRST_MASS);
  const second = cart(-1, 0, mass);
  second.on("hit", ({ other }) => {
    if (other === first) state.haveMet = true;
  });

  s.update(() => {
    const [one, two] = [first, second].map((body) => body.mass * body.vx);
    s.plot("momentum, kg m/s", { first: one, second: two, total: one + two });
    if (second.x > 5 || first.x < -5.5) s.show("done", null);
  });

  return () => ({
    formula: "v₂ = (1 + e) m₁ u / (m₁ + m₂)",
    unit: "m/s",
    expected: ((1 + restitution) * FIRST_MASS * SPEED) / (FIRST_MASS + mass),
    measured: state.haveMet ? second.vx : null,
  });
};
