import { sketch } from "prall/sketch";
import { collision } from "./lessons/collision.ts";
import { incline } from "./lessons/incline.ts";
import type { Comparison } from "./lessons/lesson.ts";
import { pendulum } from "./lessons/pendulum.ts";
import { projectile } from "./lessons/projectile.ts";

const LESSONS = [incline, projectile, pendulum, collision];

const options = {
  title: "Lessons",
  about: "An incline, a projectile, a pendulum and a collision, each measured beside its formula.",
  controls:
    "1–4 pick a lesson, and a tap or Space runs it again. Blue: weight. Pink: normal force. Amber: friction. Green: velocity.",
  buttons: { Incline: "1", Throw: "2", Swing: "3", Collide: "4" },
  // As in a textbook: metres, with y upwards.
  view: { x: 0, y: 2.8, width: 13.6, height: 8.5 },
  yUp: true,
};

function describe({ formula, unit, expected, measured }: Comparison): string {
  const reading = measured === null ? "…" : `${measured.toFixed(3)} ${unit}`;
  return `${formula} = ${expected.toFixed(3)} ${unit}\nMeasured: ${reading}`;
}

export default sketch(options, (s) => {
  const read = LESSONS[s.level](s);
  // The bright colours are kept for the arrows.
  for (const body of s.world.bodies) if (body.type === "dynamic") s.look(body, "#7f8ab8");
  const tune = s.tweak({ forces: true, velocities: true });
  LESSONS.forEach((_, level) => s.onKey(`${level + 1}`, () => s.restart(level)));

  // An experiment that has run its course stands on the screen "done", with its plot.
  for (const screen of ["play", "done"]) {
    s.update(screen, () => {
      if (s.pointer.pressed || s.keys.pressed("Space")) s.restart();
    });
  }

  s.hud(() => describe(read()), "topRight");
  s.draw((g) => g.world({ forces: tune.forces, velocities: tune.velocities }));
});
