// A heavy rock is dropped on light, loose things. They must stop it, and not throw it back.
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { expectLaws, gainsNoEnergy, staysAboveFloor } from "./laws.ts";
import { TURN, add, addFloor, addPyramid, anyShape, at, box, createWorld } from "./parts.ts";

/** Each gives the height of its top. */
const TARGETS = {
  "a stack of planks": (world, random) => {
    let top = 0;
    for (const thickness of range(whole(random, 2, 12), () => random(0.04, 0.15))) {
      add(world, box(random(1, 2.5), thickness), at(random(-0.6, 0.6), top + thickness / 2));
      top += thickness + 0.002;
    }
    return top;
  },
  "a tower or a pyramid": (world, random) => {
    const [rows, side] = [whole(random, 2, 6), random(0.2, 0.6)];
    if (pick(random, [true, false])) addPyramid(world, { rows, side, x: (side * (1 - rows)) / 2 });
    else range(rows, (row) => add(world, box(side, side), at(0, side * (row + 0.5))));
    return rows * side;
  },
  "a heap of pebbles": (world, random) => {
    const [reach, count, columns] = [
      random(0.08, 0.25),
      whole(random, 5, 50),
      whole(random, 5, 12),
    ];
    const spacing = 2.1 * reach;
    for (let index = 0; index < count; index++) {
      const [column, row] = [(index % columns) - columns / 2, Math.floor(index / columns)];
      add(world, anyShape(random, reach), at(spacing * column, spacing * (row + 0.5)));
    }
    return spacing * Math.ceil(count / columns);
  },
};

for (const [name, addTarget] of Object.entries(TARGETS)) {
  trials(`a rock that is dropped on ${name} adds no energy`, 40, (random) => {
    const world = createWorld();
    addFloor(world);
    const top = addTarget(world, random);
    add(world, anyShape(random, random(0.5, 1.4)), {
      ...at(random(-0.5, 0.5), top + random(3, 8)),
      angle: random(0, TURN),
      density: spread(random, 1, 20),
    });
    expectLaws(world, 3, [staysAboveFloor(world), gainsNoEnergy(world)]);
  });
}
