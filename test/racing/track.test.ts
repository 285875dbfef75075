import { World, seededRandom } from "prall";
import { Track } from "prall/racing";
import { describe, expect, test } from "vitest";

const { PI, sin, cos, hypot, abs } = Math;
const around = (count, place) =>
  Array.from({ length: count }, (_, i) => place((2 * PI * i) / count));
const polar = (radius, angle) => ({ x: radius * cos(angle), y: radius * sin(angle) });
const ring = (radius, count) => around(count, (angle) => polar(radius, angle));
const circle = new Track({
  points: ring(100, 90).map((point) => ({ ...point, left: 3, right: 7 })),
});
// It crosses itself at the origin, after a quarter and three quarters of a lap.
const eight = new Track({
  width: 10,
  points: around(200, (a) => ({ x: 200 * cos(a), y: 100 * sin(2 * a) })),
});
const bend = { radius: 30, angle: PI };
const oval = Track.fromPieces({
  width: 10,
  pieces: [{ length: 100 }, bend, { length: 100 }, bend],
});
const straight = new Track({
  closed: false,
  width: 8,
  points: [
    { x: 0, y: 0 },
    { x: 100, y: 0 },
  ],
});

describe("a centre line", () => {
  test("a circle is 2πr long and has the curvature 1/r", () => {
    expect(circle.length).toBeCloseTo(200 * PI, 3);
    const { x, y, direction, curvature, left, right } = circle.at(50);
    expect(hypot(x - 100 * cos(0.5), y - 100 * sin(0.5))).toBeLessThan(1e-3);
    expect(direction.x).toBeCloseTo(-sin(0.5), 4);
    expect(curvature).toBeCloseTo(0.01, 4);
    expect([left, right]).toEqual([3, 7]);
  });

  test("distances wrap round a lap, and stop at the ends of an open track", () => {
    expect(circle.at(-10).distance).toBeCloseTo(circle.length - 10, 9);
    expect(circle.at(3 * circle.length + 10).distance).toBeCloseTo(10, 9);
    expect([straight.at(-5).x, straight.at(500).x]).toEqual([0, 100]);
  });

  test("the given points are kept exactly, without repeats", () => {
    const points = ring(50, 12).map((point, i) => ({ ...point, left: i + 1, right: 2 }));
    expect(new Track({ points: [points[0], ...points, points[0]] }).points).toEqual(points);
  });

  test.each([
    [{ points: ring(9, 9) }, /points\[0\].left is missing.*width/],
    [{ points: ring(9, 2), width: 1 }, /at least 3 different points, got 2/],
    [{ points: [...ring(9, 4), { x: NaN, y: 0 }], width: 1 }, /points\[4\].x must be a finite/],
    [{ points: ring(9, 9), width: 0 }, /width must be a number above 0/],
    [{ points: ring(9, 9), widht: 1 }, /widht is not an option/],
    [{ points: Array(250_001), width: 1 }, /at most 250000 points/],
  ])("bad input is named: %#", (options, message) => {
    expect(() => new Track(options)).toThrow(message);
  });
});

describe("queries", () => {
  test("on a circle, distance, offset and edge distance follow from polar coordinates", () => {
    const random = seededRandom(1);
    for (let trial = 0; trial < 500; trial++) {
      const [radius, angle] = [85 + 30 * random(), 0.01 + 6.2 * random()];
      const point = polar(radius, angle);
      for (const near of [undefined, 100 * angle - 20]) {
        const { distance, offset, onRoad } = circle.locate(point, near);
        expect(distance).toBeCloseTo(100 * angle, 2);
        expect(offset).toBeCloseTo(100 - radius, 3);
        expect(onRoad).toBe(radius > 97 && radius < 107);
        expect(circle.edgeDistance(point, near)).toBeCloseTo(
          Math.min(radius - 97, 107 - radius),
          2,
        );
      }
    }
  });

  test("the nearest place is the one that a search of the whole track finds", () => {
    const random = seededRandom(2);
    const samples = Array.from({ length: 6000 }, (_, i) => eight.at((eight.length * i) / 6000));
    for (let trial = 0; trial < 200; trial++) {
      const point = { x: 500 * random() - 250, y: 300 * random() - 150 };
      const gap = ({ x, y }) => hypot(x - point.x, y - point.y);
      expect(gap(eight.locate(point))).toBeLessThan(Math.min(...samples.map(gap)) + 0.01);
    }
  });

  test("a hint keeps a car on its own road through a crossing", () => {
    let near = 0;
    for (let distance = 1; distance < eight.length; distance += 0.7) {
      const point = eight.pointAt(distance, 4);
      near = eight.locate(point, near).distance;
      expect(near).toBeCloseTo(distance, 3);
      expect(eight.edgeDistance(point, near)).toBeCloseTo(1, 1);
    }
  });

  test("a wide road holds a point that is nearer to the centre of a narrow one", () => {
    const pieces = [
      { length: 100 },
      { length: 20, width: 2 },
      { radius: 8, angle: PI },
      { length: 120 },
    ];
    const track = Track.fromPieces({ width: 24, pieces });
    expect(track.locate({ x: 50, y: 11 })).toMatchObject({ onRoad: true, left: 12 });
    expect(track.onRoad({ x: 50, y: 13 })).toBe(false);
  });

  test("beyond the ends of an open track there is no road", () => {
    expect([-1, 0, 50, 100, 101].map((x) => straight.onRoad({ x, y: 1 }))).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
    expect(straight.edgeDistance({ x: 110, y: 0 })).toBeCloseTo(-10, 9);
  });

  test("the edge distance is measured square to an edge that widens", () => {
    const points = [
      { x: 0, y: 0, left: 2, right: 50 },
      { x: 40, y: 0, left: 32, right: 50 },
    ];
    expect(new Track({ points, closed: false }).edgeDistance({ x: 20, y: 7 })).toBeCloseTo(8, 9);
  });

  test("map coordinates in the millions give the same answers", () => {
    const move = (point) => ({ ...point, x: point.x + 32_500_000, y: point.y + 5_600_000 });
    const far = new Track({ points: circle.points.map(move) });
    expect(far.length).toBeCloseTo(circle.length, 5);
    expect(far.locate(move(polar(102, 2))).distance).toBeCloseTo(200, 2);
  });
});

describe("sharp corners and narrow sides", () => {
  const polygon = (corners, steps) =>
    new Track({
      width: 12,
      points: corners.flatMap(([x, y], i) => {
        const [toX, toY] = corners[(i + 1) % corners.length];
        const count = Math.round(hypot(toX - x, toY - y) / steps);
        return Array.from({ length: count }, (_, k) => ({
          x: x + ((toX - x) * k) / count,
          y: y + ((toY - y) * k) / count,
        }));
      }),
    });

  test("inside a square corner the edge comes to a point, seen from either leg", () => {
    const track = polygon(
      [
        [0, 0],
        [200, 0],
        [200, 100],
        [0, 100],
      ],
      2,
    );
    for (const near of [undefined, 4, -6]) {
      expect(track.edgeDistance({ x: 4, y: 6 }, near)).toBeCloseTo(2, 1);
      expect(track.edgeDistance({ x: 5, y: 7 }, near)).toBeCloseTo(1, 1);
    }
  });

  test("an edge ties no loop in a corner of 20°", () => {
    const track = polygon(
      [
        [0, 0],
        [200, 0],
        [0, 73],
      ],
      3,
    );
    for (const point of track.edges().left) expect(track.locate(point).offset).toBeCloseTo(6, 1);
  });

  test("a side of width 0 has the centre line as its edge", () => {
    const { left } = new Track({
      points: ring(50, 60).map((point) => ({ ...point, left: 0, right: 6 })),
    }).edges();
    expect(left.length).toBeGreaterThan(60);
    for (const { x, y } of left) expect(hypot(x, y)).toBeCloseTo(50, 2);
  });
});

describe("straights and arcs", () => {
  test("an oval closes by itself, with the length of its pieces", () => {
    expect(oval.closed).toBe(true);
    expect(oval.length).toBeCloseTo(200 + 60 * PI, 2);
    expect(oval.at(50).curvature).toBeCloseTo(0, 6);
    expect(oval.at(100 + 15 * PI).curvature).toBeCloseTo(1 / 30, 4);
  });

  test("a negative angle turns right, from the given start and heading", () => {
    const pieces = [{ radius: 20, angle: -PI / 2 }];
    const track = Track.fromPieces({ width: 4, start: { x: 5, y: 5 }, heading: PI / 2, pieces });
    const end = track.at(track.length);
    expect(track.closed).toBe(false);
    expect(hypot(end.x - 25, end.y - 25)).toBeLessThan(1e-9);
  });

  test("pieces that should close and do not are told by how much", () => {
    const pieces = [{ length: 100 }, bend, { length: 90 }, bend];
    expect(() => Track.fromPieces({ width: 10, closed: true, pieces })).toThrow(
      /10.00 from the start/,
    );
  });

  test("an angle in degrees is refused", () => {
    const pieces = [{ radius: 20, angle: 90 }];
    expect(() => Track.fromPieces({ width: 4, pieces })).toThrow(/pieces\[0\].angle, in radians/);
  });
});

describe("two edges", () => {
  const outer = ring(106, 311);
  test.each([
    ["as given", ring(94, 200), outer],
    [
      "reversed and starting elsewhere",
      ring(94, 200),
      [...outer.slice(99), ...outer.slice(0, 99)].toReversed(),
    ],
    ["swapped", outer, ring(94, 200)],
  ])("two circles give the circle between them: %s", (_, left, right) => {
    const track = Track.fromEdges({ left, right });
    for (const point of track.points) {
      expect(abs(hypot(point.x, point.y) - 100)).toBeLessThan(0.1);
      expect(abs(hypot(point.x, point.y) - point.left - 94)).toBeLessThan(0.02);
      expect(abs(hypot(point.x, point.y) + point.right - 106)).toBeLessThan(0.02);
    }
    expect(track.at(100).curvature).toBeGreaterThan(0);
  });

  test.each([
    ["a figure of eight", eight],
    ["a straight", straight],
  ])("the edges of %s give it back", (_, track) => {
    const again = Track.fromEdges({ ...track.edges(), closed: track.closed });
    expect(abs(again.length / track.length - 1)).toBeLessThan(1e-3);
    for (const point of again.points)
      expect(point.left + point.right).toBeCloseTo(2 * track.at(0).left, 1);
  });

  test("the road stays between edges with square corners", () => {
    const square = (r) =>
      [
        [r, r],
        [-r, r],
        [-r, -r],
        [r, -r],
      ].map(([x, y]) => ({ x, y }));
    const { left, right } = Track.fromEdges({ left: square(40), right: square(50) }).edges();
    for (const { x, y } of [...left, ...right]) {
      expect(abs(Math.max(abs(x), abs(y)) - 45)).toBeLessThan(5.1);
    }
  });

  test("edges that cross, or are one line, are refused", () => {
    const line = (from, to) => [
      { x: 0, y: from },
      { x: 100, y: to },
    ];
    const closed = false;
    expect(() => Track.fromEdges({ left: line(9, -3), right: line(0, 0), closed })).toThrow(
      /cross near x 7/,
    );
    expect(() => Track.fromEdges({ left: outer, right: outer })).toThrow(/the same line/);
  });
});

describe("barriers", () => {
  const worldWith = (track, options) => {
    const world = new World({ gravity: { x: 0, y: 0 } });
    track.addBarriers(world, options);
    return world;
  };

  test("they stand the margin outside each edge", () => {
    const world = worldWith(circle, { margin: 2, tag: "wall" });
    for (const [to, radius] of [
      [50, 95],
      [150, 109],
    ]) {
      const { point, body } = world.raycast(polar(100, 1), polar(to, 1));
      expect(hypot(point.x, point.y)).toBeCloseTo(radius, 1);
      expect(body.tag).toBe("wall");
    }
  });

  const hairpin = { radius: 6, angle: PI };
  const tight = Track.fromPieces({
    width: 10,
    pieces: [{ length: 50 }, hairpin, { length: 50 }, hairpin],
  });
  const corner = [{ length: 60 }, { radius: 2, angle: PI / 2 }];
  const folded = Track.fromPieces({ width: 10, pieces: [corner, corner, corner, corner].flat() });
  const cases = [
    ["a crossing", eight, 1],
    ["run-offs that merge", tight, 3],
    ["corners that fold an edge", folded, 1],
  ];

  test.each(cases)("they leave the road free at %s", (_, track, margin) => {
    const world = worldWith(track, { margin });
    for (let distance = 0; distance < track.length; distance++) {
      expect(
        world.raycast(track.pointAt(distance, -4.9), track.pointAt(distance + 1, 4.9)),
      ).toBeNull();
    }
  });

  test.each(cases)("they have no gap at %s", (_, track, margin) => {
    const world = worldWith(track, { margin });
    const random = seededRandom(3);
    for (let trial = 0; trial < 3000; trial++) {
      const hit = world.raycast(
        track.pointAt(random() * track.length),
        polar(5000, 2 * PI * random()),
      );
      expect(abs(track.locate(hit.point).offset)).toBeCloseTo(5 + margin, 1);
    }
  });

  test("a fast ball stays inside for good", () => {
    const world = worldWith(eight, { restitution: 1 });
    const ball = world.circle({ x: 200, y: 0, radius: 0.5, vx: 30, vy: 80 });
    for (let step = 0; step < 1200; step++) {
      world.step();
      expect(eight.onRoad(ball)).toBe(true);
    }
  });

  test("a drawn edge ties no loop in a tight corner", () => {
    for (const point of folded.edges().left) expect(folded.locate(point).offset).toBeCloseTo(5, 1);
  });

  test("a bad option adds nothing to the world", () => {
    const world = new World();
    expect(() => circle.addBarriers(world, { friction: -1 })).toThrow(/friction/);
    expect(world.bodies).toEqual([]);
  });
});
