import { World } from "prall";
import { expectBelow } from "../support/measure.ts";
import { pick, trials } from "../support/trials.ts";

trials(
  "bouncy balls that are thrown on to a heap never pass into each other",
  [12, 25, 28, 217, 669],
  (random) => {
    const radius = 10;
    const world = new World({ pixelsPerMeter: 100, gravity: { x: 0, y: 1600 } });
    world.walls({ width: 240, height: 320 });
    const material = pick(random, ["football", "boccia"]);
    for (let step = 0; step < 400; step++) {
      const place = { x: random(20, 220), y: random(20, 60), radius };
      if (step % 10 === 0 && world.bodiesIn({ kind: "circle", ...place }).length === 0) {
        world.circle({ ...place, material, vx: random(-900, 900), vy: random(-300, 900) });
      }
      world.step();
      const deepest = Math.max(0, ...world.contacts().map(({ separation }) => -separation));
      expectBelow(deepest / radius, 0.25, "the deepest overlap, in radii,");
    }
  },
);
