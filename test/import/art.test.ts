import { World } from "prall";
import { shapesFromSvg, traceSprite } from "prall/import";
import { createTerrain } from "prall/kit";
import { expect, test } from "vitest";
import { at, refusalOf } from "../api/support.ts";
import { expectWithin } from "../support/measure.ts";
import { range, trials } from "../support/trials.ts";

function image(side, isSolid) {
  const data = new Uint8ClampedArray(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    if (isSolid((pixel % side) + 0.5 - side / 2, Math.floor(pixel / side) + 0.5 - side / 2))
      data[4 * pixel + 3] = 255;
  }
  return { width: side, height: side, data };
}

/** At a density of 1, its mass is its area. */
function bodyOf(shapes) {
  const world = new World();
  const body = world.body({ shapes });
  return { area: body.mass, body, covers: (x, y) => world.bodiesAt(at(x, y)).length > 0 };
}

const ring = image(100, (x, y) => Math.hypot(x, y) < 45 && Math.hypot(x, y) > 20);

test("a ring's hole stays open unless it is to be filled, and a larger tolerance gives fewer corners", () => {
  const { outlines, shapes } = traceSprite(ring, { tolerance: 0.7 });
  expect(outlines.map(({ hole }) => hole)).toEqual([false, true]);
  expectWithin(bodyOf(shapes).area, Math.PI * (45 ** 2 - 20 ** 2), 0.02, "the area");
  expect([
    bodyOf(shapes).covers(0, 0),
    bodyOf(traceSprite(ring, { holes: false }).shapes).covers(0, 0),
  ]).toEqual([false, true]);
  expect(traceSprite(ring, { tolerance: 3 }).outlines[0].points.length).toBeLessThan(
    outlines[0].points.length,
  );
  expectWithin(
    createTerrain(new World({ pixelsPerMeter: 10 }), { outlines }).area,
    bodyOf(shapes).area,
    0.001,
    "the terrain",
  );
});

test("a full picture is a box about its origin, and an empty one is nothing", () => {
  const { shapes } = traceSprite(
    image(40, () => true),
    { scale: 0.01, origin: at(0, 1) },
  );
  const { x, y, width } = bodyOf(shapes).body.bounds;
  expect([x, y, width, shapes[0].points.length]).toEqual([
    ...[0.2, -0.2, 0.4].map((value) => expect.closeTo(value, 2)),
    4,
  ]);
  expect(traceSprite(image(8, () => false)).shapes).toEqual([]);
  expect(refusalOf(() => traceSprite({ width: 2, height: 2, data: [0] })).message).toMatch(
    /image.data must be 16 bytes/,
  );
});

trials(
  "any blots and specks give shapes that agree with the picture away from its edges",
  20,
  (random) => {
    const blots = range(25, () => [random(-30, 30), random(-30, 30), random(0.5, 12)]);
    const isSolid = (x, y) =>
      blots.filter(([a, b, radius]) => Math.hypot(x - a, y - b) < radius).length % 2 === 1;
    const { covers } = bodyOf(traceSprite(image(96, isSolid)).shapes);
    for (const [x, y] of range(200, () => [random(-40, 40), random(-40, 40)])) {
      const isClear = blots.every(
        ([a, b, radius]) => Math.abs(Math.hypot(x - a, y - b) - radius) > 2,
      );
      if (isClear) expect(covers(x, y)).toBe(isSolid(x, y));
    }
  },
);

const svg = (content) =>
  `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg">${content}</svg>`;

test.each([
  ["M0 0h10v10H0z", 100],
  ["M0 0h10v10H0zM2 2v6h6V2z", 64],
  [svg('<path fill-rule="evenodd" d="M0 0h10v10H0zM2 2h6v6H2z"/>'), 64],
  [
    svg(
      '<g transform="scale(2 3)"><rect x="5" width="10px" height="10"/></g><rect width="99" height="99" style="display: none"/>',
    ),
    600,
  ],
  [svg('<ellipse cx="4" rx="20" ry="10"/>'), 200 * Math.PI],
  [svg('<rect width="20" height="20" rx="5"/>'), 300 + 25 * Math.PI],
  [svg('<polygon points="0,0 10,10 10,0 0,10"/>'), 50],
])("%s has the area %f", (text, area) => {
  expectWithin(bodyOf(shapesFromSvg(text, { scale: 2 })).area, 4 * area, 0.01, "the area");
});

test("what is only stroked becomes a chain, and what is no drawing is refused", () => {
  const drawing = svg('<g fill="none"><path d="M0 0L5 5L10 0"/><circle cx="5" r="5"/></g>');
  const [open, closed] = shapesFromSvg(drawing, { center: true });
  expect([open.points, closed.loop]).toEqual([
    [at(-5, 0), at(0, 5), at(5, 0)].map(({ x, y }) =>
      at(expect.closeTo(x, 3), expect.closeTo(y, 3)),
    ),
    true,
  ]);
  for (const [text, cause] of [
    ["M0 0L", /not valid/],
    [svg(""), /no visible path/],
    [svg('<use href="#a"/>'), /clone/],
  ]) {
    expect(refusalOf(() => shapesFromSvg(text)).message).toMatch(cause);
  }
});
