import { math } from "prall";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { expectLaws, gainsNoEnergy, jointsStayClosed } from "./laws.ts";
import { add, addStatic, at, box, chain, circle, createWorld } from "./parts.ts";

function addWagon(world, { x, y }, density, isSprung) {
  const wagon = add(world, box(1.5, 0.3), { x, y, density });
  for (const side of [-0.5, 0.5]) {
    const wheel = add(world, circle(0.25), { x: x + side, y: y - 0.25 });
    const spring = { frequency: 6, dampingRatio: 0.7 };
    if (isSprung) world.wheel(wagon, wheel, { axis: at(0, 1), spring });
    else world.hinge(wagon, wheel, { anchor: wheel.center });
  }
  return wagon;
}

trials(
  "a train that runs down a hill into a wall folds up, and gains no energy",
  [6, 163, 215],
  (random) => {
    const world = createWorld();
    const phase = random(0, 6);
    const hill = (x, above = 0) => at(x, 17 - x / 4 + math.sin(x / 3 + phase) + above);
    addStatic(world, chain(range(161, (point) => hill(point / 2 - 15))));
    addStatic(world, box(1, 100), { x: 64 });
    const isSprung = pick(random, [true, false]);
    const wagons = range(whole(random, 4, 6), (index) =>
      addWagon(world, hill(-2 * index, 1.3), spread(random, 1, 10), isSprung),
    );
    for (const [index, behind] of wagons.slice(1).entries()) {
      const ahead = wagons[index];
      const ends = { anchorA: at(ahead.x - 0.75, ahead.y), anchorB: at(behind.x + 0.75, behind.y) };
      world[pick(random, ["rod", "rope"])](ahead, behind, ends);
    }
    expectLaws(world, 12, [gainsNoEnergy(world), jointsStayClosed(world, 0.05)]);
  },
);
