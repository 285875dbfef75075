import { seededRandom } from "prall";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";
import { addFloor, at, expectPoint, idsOf, weightless } from "./support.ts";

/** Bodies of every kind, each with its outline in the world and the radius around that. */
function scatter(seed) {
  const random = seededRandom(seed);
  const world = weightless();
  const spot = () => at(random(-15, 15), random(-15, 15));
  const things = Array.from({ length: 60 }, (_, index) => {
    const [w, h] = [random(0.3, 1.5), random(0.3, 1.5)];
    const [from, to] = [at(-w, 0), at(w, h)];
    const dart = [from, at(0, h / 3), at(w, 0), at(0, h)];
    const [kind, size, corners, radius] = [
      ["circle", { radius: w }, [at(0, 0)], w],
      ["box", { width: 2 * w, height: 2 * h }, [at(-w, -h), at(w, -h), to, at(-w, h)], 0],
      ["capsule", { from, to, radius: h / 2 }, [from, to], h / 2],
      ["polygon", { points: dart }, dart, 0],
      ["segment", { from, to }, [from, to], 0],
    ][index % 5];
    const type = index % 2 ? "static" : "kinematic";
    const body = world[kind]({ ...size, type });
    Object.assign(body, { ...spot(), angle: random(0, 7) });
    if (type === "kinematic") body.vx = random(-9, 9);
    return { body, corners, radius };
  });
  runFor(world, seed % 2 ? 0.2 : 0);
  for (const thing of things) thing.corners = thing.corners.map((p) => thing.body.toWorld(p));
  return { world, things, spot, random };
}

/** Negative inside. */
function gapTo({ corners, radius }, p) {
  let [least, inside] = [Infinity, false];
  for (const [index, b] of corners.entries()) {
    const a = corners.at(index - 1);
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy) || 0;
    const share = Math.min(1, Math.max(0, along));
    least = Math.min(least, Math.hypot(a.x + share * dx - p.x, a.y + share * dy - p.y));
    if (a.y > p.y !== b.y > p.y && p.x < a.x + (dx * (p.y - a.y)) / dy) inside = !inside;
  }
  return (inside ? -least : least) - radius;
}

/** Where a disc on its way first touches the thing, found by moving on by the gap. */
function march(thing, from, to, radius) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  for (let share = 0; share <= 1;) {
    const here = at(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
    const gap = gapTo(thing, here) - radius;
    if (gap < 1e-8) return share;
    share += gap / length;
  }
  return Infinity;
}

function expectedHits(things, from, to, radius) {
  return things
    .map((thing) => ({ thing, fraction: march(thing, from, to, radius) }))
    .filter(({ fraction }) => fraction <= 1)
    .toSorted((a, b) => a.fraction - b.fraction);
}

describe.each([1, 2, 3, 4])("against brute force (seed %i)", (seed) => {
  const { world, things, spot, random } = scatter(seed);
  const clearSpot = (radius) => {
    for (let p = spot(); ; p = spot()) if (things.every((t) => gapTo(t, p) > radius)) return p;
  };

  test("a ray meets the same bodies at the same places, with normals out of them", () => {
    for (let count = 0; count < 60; count++) {
      const [from, to] = [clearSpot(0), spot()];
      const expected = expectedHits(things, from, to, 0);
      const hits = world.raycastAll(from, to);
      expect(hits.map(({ body }) => body.id)).toEqual(expected.map(({ thing }) => thing.body.id));
      for (const [index, { point, normal, fraction }] of hits.entries()) {
        expect(fraction).toBeCloseTo(expected[index].fraction, 5);
        const outside = at(point.x + 1e-3 * normal.x, point.y + 1e-3 * normal.y);
        expect(gapTo(expected[index].thing, outside)).toBeCloseTo(1e-3, 5);
      }
      expect(world.raycast(from, to)?.fraction).toBe(hits[0]?.fraction);
    }
  });

  test("a cast circle stops at the first touch, and names a point on that body", () => {
    for (let count = 0; count < 60; count++) {
      const radius = random(0.1, 1);
      const [from, to] = [clearSpot(radius), spot()];
      const [expected] = expectedHits(things, from, to, radius);
      const hit = world.shapecast({ kind: "circle", radius }, from, to);
      expect(hit?.body.id).toBe(expected?.thing.body.id);
      if (!hit) continue;
      expect(hit.fraction).toBeCloseTo(expected.fraction, 3);
      expect(gapTo(expected.thing, hit.point)).toBeCloseTo(0, 3);
    }
  });

  test("a cast box is clear all the way to its hit, and overlaps just after", () => {
    for (let count = 0; count < 40; count++) {
      const box = { kind: "box", width: random(0.2, 1), height: 0.5, angle: random(0, 3) };
      const [from, to] = [clearSpot(0.6), spot()];
      const overlapsAt = (share) => {
        const place = at(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
        return idsOf(world.bodiesIn({ ...box, ...place }));
      };
      const hit = world.shapecast(box, from, to);
      const free = (hit?.fraction ?? 1) - 1e-4;
      for (let part = 1; part <= 20; part++) expect(overlapsAt((free * part) / 20)).toEqual([]);
      if (hit) expect(overlapsAt(hit.fraction + 5e-4)).toContain(hit.body.id);
    }
  });

  test("a point and a circle find the bodies that they overlap", () => {
    for (let count = 0; count < 200; count++) {
      const [p, radius] = [spot(), random(0.1, 3)];
      const within = (gap) => things.filter((t) => gapTo(t, p) <= gap).map(({ body }) => body.id);
      expect(idsOf(world.bodiesAt(p))).toEqual(within(0));
      expect(idsOf(world.bodiesIn({ kind: "circle", ...p, radius }))).toEqual(within(radius));
    }
  });
});

test("filters pick by layer, tag, body, sensor and function", () => {
  const world = weightless();
  const options = [{ sensor: true }, {}, { layer: "glass" }, { tag: "goal" }, {}];
  const bodies = options.map((each, x) => world.circle({ x, radius: 0.4, ...each }));
  const first = (filter) => bodies.indexOf(world.raycast(at(-1, 0), at(9, 0), filter)?.body);
  const filters = [{ sensors: true }, {}, { layers: ["glass"] }, { tag: "goal" }, (b) => b.x > 3];
  expect(filters.map(first)).toEqual([0, 1, 2, 3, 4]);
  expect([first({ ignore: bodies[1] }), first({ layers: ["unheard of"] })]).toEqual([2, -1]);
  expect(world.bodiesAt(at(0, 0))).toHaveLength(1);
});

test("a ray does not hit the shape that it starts in, however that was cut into pieces", () => {
  const world = weightless();
  const points = [at(0, 0), at(4, 0), at(4, 4), at(3, 4), at(3, 1), at(1, 1), at(1, 4), at(0, 4)];
  world.polygon({ points });
  world.circle({ x: 9, radius: 1 });
  expect(world.raycast(at(9, 0), at(20, 0))?.fraction).toBeUndefined();
  expect(world.raycast(at(0.5, 3), at(0.5, -3))?.fraction).toBeUndefined();
  expect(world.raycast(at(0.2, 0.5), at(6, 0.5))?.fraction).toBeUndefined();
});

test("a shape that rests on a floor can be cast along it and off it, but not into it", () => {
  const world = weightless();
  addFloor(world);
  const cast = (x, y) => world.shapecast({ kind: "circle", radius: 1 }, at(0, -1), at(x, y));
  expect([cast(5, -1), cast(0, -5), cast(1, 0).fraction]).toEqual([null, null, 0]);
});

test("a ray is exact a hundred thousand kilometres out", () => {
  const world = weightless();
  world.circle({ x: 1e8, y: 1e8, radius: 0.01 });
  const hit = world.raycast(at(1e8 - 1, 1e8), at(1e8 + 1, 1e8));
  expectPoint(hit.point, 1e8 - 0.01, 1e8, 6);
});

test("contacts lists the two corners on which a box stands", () => {
  const world = weightless();
  addFloor(world);
  world.box({ y: -0.5, width: 2, height: 1 });
  const xs = world.contacts().map(({ point }) => point.x);
  expect(xs.toSorted((a, b) => a - b)).toEqual([expect.closeTo(-1, 4), expect.closeTo(1, 4)]);
});
