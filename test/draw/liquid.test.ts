import { polygonArea, polygonContains } from "d3-polygon";
import { decode } from "fast-png";
import { World } from "prall";
import { drawSvg } from "prall/draw";
import { createFluid } from "prall/fluid";
import { expect, test } from "vitest";
import { History } from "../../src/sketch/history.ts";

/** 100 pixels a metre, with the world's origin at pixel (200, 200). */
const picture = { width: 400, height: 400, camera: { x: 0, y: 0, zoom: 100 } };
const weightless = () => new World({ gravity: { x: 0, y: 0 } });

/** `fill` staggers its rows. These particles stand for exactly the square. */
function fillSquare(liquid, x, y, side) {
  for (let across = 0.025 - side / 2; across < side / 2; across += 0.05) {
    for (let down = 0.025 - side / 2; down < side / 2; down += 0.05)
      liquid.emit({ x: x + across, y: y + down });
  }
}

function ringsOf(svg) {
  return [...svg.matchAll(/M([^M"]*)/g)]
    .filter(([, ring]) => /^[-\d. L]+$/.test(ring))
    .map(([, ring]) => ring.split("L").map((point) => point.split(" ").map(Number)));
}

const areaOf = (svg) => Math.abs(ringsOf(svg).reduce((sum, ring) => sum + polygonArea(ring), 0));

function middleOf(ring, axis) {
  const values = ring.map((point) => point[axis]);
  return (Math.min(...values) + Math.max(...values)) / 2;
}

test("a pool is one shape of its own area, colour and opacity, and a bubble is a hole in it", () => {
  const world = weightless();
  const liquid = createFluid(world, { color: "rgba(10, 20, 30, 0.4)" });
  fillSquare(liquid, 0, 0, 2);
  const svg = drawSvg(world, picture);
  expect(ringsOf(svg)).toHaveLength(1);
  // The surface lies within half a spacing, or 2.5 pixels, of the liquid's edge.
  expect(Math.abs(areaOf(svg) - 200 ** 2)).toBeLessThan(2.5 * 4 * 200);
  expect(svg).toContain('fill="rgb(10,20,30)" opacity="0.4"');
  liquid.remove({ x: 0, y: 0, width: 1, height: 1 });
  expect(ringsOf(drawSvg(world, picture))).toHaveLength(2);
  const hole = areaOf(svg) - areaOf(drawSvg(world, picture));
  expect(Math.abs(hole - 100 ** 2)).toBeLessThan(2.5 * 4 * 100);
  expect(ringsOf(drawSvg(world, { ...picture, liquids: false }))).toEqual([]);
});

test("a drop has its particle's area, and is drawn between its last two steps", () => {
  const world = weightless();
  createFluid(world, { spacing: 0.4 }).emit({ x: 0, y: 1, vx: 6 });
  world.advance(1.5 * world.timeStep);
  const svg = drawSvg(world, { ...picture, camera: { ...picture.camera, yUp: true } });
  expect(areaOf(svg) / 40 ** 2).toBeGreaterThan(0.9);
  expect(areaOf(svg) / 40 ** 2).toBeLessThan(1.1);
  expect(middleOf(ringsOf(svg)[0], 0)).toBeCloseTo(200 + 600 * 0.5 * world.timeStep, 0);
  expect(middleOf(ringsOf(svg)[0], 1)).toBeCloseTo(100, 0);
});

test("liquid covers a picture that lies inside it, at any zoom", () => {
  const world = weightless();
  createFluid(world).fill({ x: 0, y: 0, width: 5, height: 5 });
  for (const zoom of [100, 1e4, 1e12]) {
    const [ring] = ringsOf(drawSvg(world, { ...picture, camera: { zoom } }));
    expect(polygonContains(ring, [0, 0]) && polygonContains(ring, [400, 400])).toBe(true);
  }
});

test("a fitted picture holds every liquid", () => {
  const world = weightless();
  createFluid(world);
  for (const x of [1000, 1009]) fillSquare(createFluid(world), x, 50, 1);
  const middles = ringsOf(drawSvg(world, { width: 1000 })).map((ring) => middleOf(ring, 0));
  expect(middles.map(Math.round)).toEqual([500 - 4.5 * 94, 500 + 4.5 * 94]);
});

test("a liquid of several colours has them in a small image", () => {
  const world = weightless();
  const liquid = createFluid(world);
  liquid.fill({ x: 0, y: -0.5, width: 2, height: 1 }, { color: "red" });
  liquid.fill({ x: 0, y: 0.5, width: 2, height: 1 }, { color: "rgba(0, 0, 255, 0.2)" });
  const svg = drawSvg(world, picture);
  const { width, height, data } = decode(Buffer.from(/base64,([^"]*)/.exec(svg)[1], "base64"));
  const colorAt = (share) => {
    const at = 4 * (Math.floor(share * height) * width + (width >> 1));
    return [...data.subarray(at, at + 4)];
  };
  expect(colorAt(0.25)).toEqual([255, 0, 0, 255]);
  expect(colorAt(0.75)).toEqual([0, 0, 255, 51]);
  expect(svg.length).toBeLessThan(5 * liquid.count);
});

test("a timeline counts a liquid's particles, and only once while they are unchanged", () => {
  const world = weightless();
  const liquid = createFluid(world);
  liquid.fill({ x: 0, y: 0, width: 10, height: 10 });
  const history = new History();
  const record = (change) => {
    for (let i = 0; i < 60; i++) {
      change(i);
      history.add((reuse) => ({ snapshot: world.snapshot(reuse), clock: 0 }));
    }
    return history.moments.length;
  };
  expect(record(() => {})).toBe(60);
  // A particle takes at least 48 bytes, and the timeline 64 MB.
  const room = 2 ** 26 / (48 * liquid.count);
  const kept = record((i) => liquid.emit({ x: 20 + i, y: 0 }));
  expect(kept).toBeLessThan(room);
  expect(kept).toBeGreaterThan(room / 2);
});
