// Games on a grid, in which things fit their gaps exactly.
import {
  distance,
  expectAbove,
  expectBelow,
  expectNear,
  expectWithin,
} from "../support/measure.ts";
import { runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { expectLaws, expectRest, gainsNoEnergy } from "./laws.ts";
import { G, add, addFloor, addStatic, at, box, circle, createWorld } from "./parts.ts";

const anyFiller = (random, side) => pick(random, [box(side, side), circle(side / 2)]);

trials("a body falls down a shaft of just its width", 80, (random) => {
  const world = createWorld();
  const side = spread(random, 0.2, 2);
  const type = pick(random, ["static", "kinematic"]);
  for (const x of [-side, side])
    range(10, (row) => add(world, box(side, side), { type, x, y: -side * row }));
  const y = side * pick(random, [0, 1, 2.5]);
  const body = add(world, anyFiller(random, side), {
    y,
    fixedRotation: pick(random, [true, false]),
  });
  runFor(world, 1);
  expectWithin(y - body.y, G / 2, 0.05, "its fall");
});

trials("a body slides into a tunnel of just its height", 40, (random) => {
  const world = createWorld();
  const side = spread(random, 0.2, 2);
  range(20, (seat) => addStatic(world, box(side, side), at(side * seat, -side / 2)));
  range(17, (seat) => addStatic(world, box(side, side), at(side * (seat + 3), 1.5 * side)));
  const vx = side * random(2, 8);
  const body = add(world, anyFiller(random, side), { y: side / 2, vx, friction: 0 });
  runFor(world, 2);
  expectAbove(body.x / (2 * vx), 0.98, "its way");
});

trials("only its own column falls when a crate is taken from a wall", 12, (random) => {
  const world = createWorld();
  addFloor(world);
  const side = spread(random, 0.2, 2);
  const rows = whole(random, 3, 8);
  const seat = (column, row) => at(side * column, side * (row + 0.5));
  const columns = range(5, (column) =>
    range(rows, (row) => add(world, box(side, side), seat(column, row))),
  );
  runFor(world, 1);
  columns[1].shift().destroy();
  runFor(world, 4);
  for (const [column, crates] of columns.entries())
    crates.forEach((crate, row) =>
      expectBelow(distance(crate, seat(column, row)) / side, 0.05, "a crate's way from its seat"),
    );
  expectRest(world);
});

const TETROMINOES = ["00 10 01 11", "00 10 20 11", "00 01 02 03", "00 10 11 21", "00 10 20 21"].map(
  (cells) => cells.split(" ").map(([x, y]) => at(Number(x), Number(y))),
);

trials("tetrominoes drop into their places in a well", 10, (random) => {
  const world = createWorld();
  addFloor(world);
  for (const x of [-1, 6]) addStatic(world, box(1, 60), at(x, 30));
  const tops = range(6, () => 0);
  range(8, () => {
    const cells = pick(random, TETROMINOES);
    const x = whole(random, 0, 5 - Math.max(...cells.map((cell) => cell.x)));
    const y = Math.max(...cells.map((cell) => tops[x + cell.x] - cell.y));
    const shapes = cells.map((cell) => box(1, 1, cell));
    const piece = add(world, shapes, { x, y: Math.max(...tops) + 1.5, fixedRotation: true });
    for (const cell of cells) tops[x + cell.x] = Math.max(tops[x + cell.x], y + cell.y + 1);
    runFor(world, 2.5);
    expectBelow(distance(piece, at(x, y + 0.5)), 0.05, "its way from its place");
  });
});

trials("crates that are a little too wide for their slot stop at its floor", 30, (random) => {
  const world = createWorld();
  addFloor(world);
  const width = random(0.9, 0.999);
  for (const side of [-1, 1]) addStatic(world, box(1, 10), at((side * (width + 1)) / 2, 5));
  const [lowest] = range(whole(random, 1, 3), (index) =>
    add(world, anyFiller(random, 1), { y: 3 + 1.2 * index }),
  );
  expectLaws(world, 3, [gainsNoEnergy(world), () => expectAbove(lowest.y, 0.45, "its height")]);
  expectRest(world);
});

trials("a crate lands flat across two platforms that move alike", 40, (random) => {
  const world = createWorld();
  const vy = random(-1, 1);
  for (const x of [-0.5, 0.5]) add(world, box(1, 1), { type: "kinematic", x, vy });
  const crate = add(world, box(1, 1), at(random(-0.4, 0.4), random(2, 8)));
  runFor(world, 3, () => expectNear(crate.angle, 0, 0.005, "its tilt"));
});
