import { World, seededRandom } from "prall";
import { convexHull, outlineFromStroke } from "prall/kit";
import { expect, test } from "vitest";

const SEEDS = Number(process.env.PRALL_SEEDS ?? 12);
const at = (x, y) => ({ x, y });
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

test("a hull is made of given points, turns one way, and has every point inside", () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = seededRandom(seed);
    // Whole numbers give repeated points, and many on one line.
    const pick = () => (seed % 2 ? Math.round(random(0, 6)) : random(-500, 500));
    const cloud = list(40, () => at(pick(), pick()));
    const hull = convexHull(cloud);
    for (const [index, corner] of hull.entries()) {
      expect(cloud).toContainEqual(corner);
      expect(turn(hull.at(index - 2), hull.at(index - 1), corner)).toBeGreaterThan(0);
      expect(cloud.every((point) => turn(hull.at(index - 1), corner, point) >= 0)).toBe(true);
    }
  }
});

test("the hull of a line is its ends, and that of one point is that point", () => {
  expect(convexHull(points([1, 1], [3, 3], [0, 0], [2, 2]))).toEqual(points([0, 0], [3, 3]));
  expect(convexHull(points([1, 2], [1, 2], [1, 2]))).toEqual(points([1, 2]));
  expect(convexHull([])).toEqual([]);
});

function draw(stroke, k = 1, options) {
  const world = new World({ pixelsPerMeter: k });
  const scaled = stroke.map(({ x, y }) => at(k * x, k * y));
  const body = world.polygon({ points: outlineFromStroke(world, scaled, options) });
  return { body, covers: ({ x, y }) => world.bodiesAt(at(k * x, k * y)).length > 0 };
}

test.each([1, 50])("an outline has the area that was drawn round, at %i pixels a metre", (k) => {
  const expectArea = (stroke, area) => expect(draw(stroke, k).body.mass / area).toBeCloseTo(1, 1);
  const eight = list(3000, (i) => (2 * Math.PI * i) / 3000).map((t) =>
    at(Math.sin(t), Math.sin(t) * Math.cos(t)),
  );
  expectArea(eight, 4 / 3);
  expectArea(points([0, 0], [2, 2], [2, 0], [0, 2]), 2);
  const circle = list(200, (i) => at(Math.cos(i / 10), Math.sin(i / 10)));
  expectArea([...circle, ...circle.toReversed()], Math.PI);
  const u = points([0, 0], [0, 0], [1, 0], [1, 2], [2, 2], [2, 0], [3, 0], [3, 3], [0, 3], [0, 0]);
  expectArea(u, 7);
  expect(draw(u, k).covers(at(1.5, 1))).toBe(false);
});

test("a thick pen makes a dot a disc, and a line a capsule", () => {
  const options = { thickness: 0.5 };
  expect(draw(points([3, 4]), 1, options).body.mass).toBeCloseTo(Math.PI / 16, 1);
  const line = points([0, 0], [4, 0], [1, 0]);
  expect(draw(line, 1, options).body.mass).toBeCloseTo(2 + Math.PI / 16, 1);
});

const STROKES = {
  dot: (random) => list(3, () => at(7, 7)).slice(0, Math.ceil(random(0.1, 3))),
  tremor: (random) => list(50, () => at(1e3 + random(0, 1e-7), random(0, 1e-7))),
  line: (random) => list(50, () => random(0, 5)).map((t) => at(t, 2 * t)),
  lattice: (random) => list(60, () => at(Math.round(random(0, 5)), Math.round(random(0, 5)))),
  scribble: (random) => list(300, () => at(random(0, 10), random(0, 6))),
  wander(random) {
    let [x, y, heading] = [0, 0, 0];
    return list(1000, () => {
      heading += random(-0.7, 0.7);
      [x, y] = [x + 0.05 * Math.cos(heading), y + 0.05 * Math.sin(heading)];
      return at(Math.round(50 * x) / 50, Math.round(50 * y) / 50);
    });
  },
  hatching: (random) => list(200, (i) => at(i * 0.02 + random(0, 0.02), (i % 2) * random(3, 4))),
};

test.each(Object.keys(STROKES))("any %s becomes a polygon that covers the stroke", (name) => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const stroke = STROKES[name](seededRandom(seed));
    const { covers } = draw(stroke, seed % 2 ? 50 : 1);
    expect(
      stroke.filter((point) => !covers(point)),
      `seed ${seed}`,
    ).toEqual([]);
  }
});

test("a scribble of 5,000 points fills its square", { timeout: 30_000 }, () => {
  const random = seededRandom(1);
  const { body } = draw(list(5000, () => at(random(0, 10), random(0, 10))));
  expect(body.mass / 100).toBeCloseTo(1, 1);
});

test("bad input is named", () => {
  const world = new World();
  const dot = points([0, 0]);
  expect(() => convexHull("abc")).toThrow("convexHull: points must be a list");
  expect(() => convexHull(points([0, 0], [NaN, 0]))).toThrow("points[1].x must be a finite");
  expect(() => convexHull(Array(100_001))).toThrow("can have 100000 points");
  expect(() => outlineFromStroke(dot)).toThrow("outlineFromStroke: world must be a World");
  expect(() => outlineFromStroke(world, [])).toThrow("at least 1 point");
  expect(() => outlineFromStroke(world, Array(10_001))).toThrow("can have 10000 points");
  expect(() => outlineFromStroke(world, points([0, 0], [2e6, 0]))).toThrow("can span 1000000");
  expect(() => outlineFromStroke(world, dot, { thickness: -1 })).toThrow("thickness must be");
  expect(() => outlineFromStroke(world, dot, { width: 1 })).toThrow("width is not an option");
});
