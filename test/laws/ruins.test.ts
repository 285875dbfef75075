// In a ruin, a few light or thin pieces bear far more than the rest.
import { runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addRoom } from "./figures.ts";
import { expectLaws, gainsNoEnergy, staysAboveFloor, staysApart } from "./laws.ts";
import { LINE, TURN, add, addFloor, at, box, createWorld, polar, polygon } from "./parts.ts";
import { regular } from "./parts.ts";

/** Two posts and a beam, 20 cm thick, with a crate between them. */
function addBay(world, x, y, density) {
  for (const side of [-0.8, 0.8]) add(world, box(0.2, 1.6), { x: x + side, y: y + 0.8, density });
  add(world, box(1.98, 0.2), { x, y: y + 1.7, density });
  add(world, box(0.6, 0.6), { x, y: y + 0.3 });
}

function expectCleanRuin(world) {
  expectLaws(world, 5, [gainsNoEnergy(world), staysAboveFloor(world)]);
  runFor(world, 5);
  staysApart(world, 0.02)();
}

trials("the planks of a fort that is knocked down do not lie in each other", 20, (random) => {
  const world = createWorld();
  addRoom(world, 30, 30);
  for (const storey of range(whole(random, 2, 4))) {
    for (const bay of range(4 - storey))
      addBay(world, 2 * bay + storey, 1.8 * storey, pick(random, [0.5, 1, 3, 8]));
  }
  runFor(world, 1);
  add(world, regular(6, 0.5), {
    ...at(-6, random(1, 4)),
    vx: random(10, 35),
    density: spread(random, 3, 30),
    restitution: 0.3,
  });
  expectCleanRuin(world);
});

trials("nor do the shards of a pane that falls", 20, (random) => {
  const world = createWorld();
  addFloor(world, pick(random, [1, LINE]));
  const middle = at(0, random(2.5, 3.5));
  const count = whole(random, 8, 30);
  const cracks = range(count, (crack) => (TURN * (crack + random(0.1, 0.9))) / count);
  for (const [index, crack] of cracks.entries()) {
    const sides = [crack, cracks[(index + 1) % count]];
    const [inner, outer] = [0.5, 1.5].map((way) => sides.map((side) => polar(way, side, middle)));
    add(world, polygon([middle, ...inner]));
    add(world, polygon([inner[0], ...outer, inner[1]]));
  }
  expectCleanRuin(world);
});
