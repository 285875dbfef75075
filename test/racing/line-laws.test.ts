import { Track, idealLine } from "prall/racing";
import { describe, expect, test } from "vitest";
import { lobes, miss, ring, straight } from "./line-fixture.ts";

describe("on a ring of radius 50 and width 10", () => {
  const track = ring(50, 10);

  test.each([
    ["time", 46],
    ["length", 46],
    ["curvature", 54],
  ])("the line of least %s is the circle of radius %d", (goal, radius) => {
    const line = idealLine(track, { goal, clearance: 1 });
    for (const { x, y } of line.points) expect(Math.hypot(x, y)).toBeCloseTo(radius, 1);
    expect(miss(line.length, 2 * Math.PI * radius)).toBeLessThan(0.001);
  });

  test.each([2, 12, 40])("the cornering speed is √(grip · radius) with a grip of %d", (grip) => {
    const line = idealLine(track, { grip, clearance: 1 });
    for (const { speed, curvature } of line.points) {
      expect(miss(speed, Math.sqrt(grip * 46))).toBeLessThan(0.005);
      expect(miss(curvature, 1 / 46)).toBeLessThan(0.01);
    }
    expect(miss(line.lapTime, 2 * Math.PI * Math.sqrt(46 / grip))).toBeLessThan(0.003);
    expect(line.brakingPoints).toEqual([]);
  });

  test("air drag takes its share of the friction circle", () => {
    const { points } = idealLine(track, { airDrag: 0.01, engine: 12, clearance: 1 });
    const expected = Math.sqrt(12 / Math.hypot(1 / 46, 0.01));
    for (const { speed } of points) expect(miss(speed, expected)).toBeLessThan(0.005);
  });

  test("the heading is the tangent's, and counts a whole turn", () => {
    for (const { heading, trackDistance } of idealLine(track).points.slice(1, -1)) {
      expect(heading).toBeCloseTo(Math.PI / 2 + trackDistance / 50, 2);
    }
  });
});

describe("on a straight", () => {
  test("a standing start takes √(2 · length / engine)", () => {
    const line = idealLine(straight(300), { engine: 5 });
    expect(line.closed).toBe(false);
    expect(line.lapTime).toBeCloseTo(Math.sqrt((2 * 300) / 5), 4);
    expect(line.points.at(-1)).toMatchObject({ time: line.lapTime, distance: line.length });
    expect(line.points[0].x).toBeCloseTo(0, 9);
    expect(line.points.at(-1).x).toBeCloseTo(300, 6);
  });

  test("the tyres limit an engine that is stronger than they are", () => {
    const { lapTime } = idealLine(straight(100), { grip: 8, engine: 100 });
    expect(lapTime).toBeCloseTo(Math.sqrt((2 * 100) / 8), 4);
  });

  test.each([
    [60, 12],
    [30, 4],
  ])("braking from %d m/s with a grip of %d takes v² / (2 · grip)", (topSpeed, grip) => {
    const line = idealLine(straight(500), { grip, topSpeed, startSpeed: topSpeed, endSpeed: 0 });
    const expected = topSpeed ** 2 / (2 * grip);
    expect(line.brakingPoints).toHaveLength(1);
    const [{ x, length, speed, endSpeed }] = line.brakingPoints;
    expect(length).toBeCloseTo(expected, 3);
    expect(x).toBeCloseTo(500 - expected, 3);
    expect(speed).toBeCloseTo(topSpeed, 6);
    expect(endSpeed).toBe(0);
    expect(line.lapTime).toBeCloseTo((500 - expected) / topSpeed + topSpeed / grip, 3);
  });

  test("the brakes go on where the curves of speeding up and of stopping meet", () => {
    const [{ distance, speed }] = idealLine(straight(301), { endSpeed: 0 }).brakingPoints;
    const expected = (301 * 12) / (6 + 12);
    expect(distance).toBeCloseTo(expected, 3);
    expect(speed).toBeCloseTo(Math.sqrt(2 * 6 * expected), 3);
  });

  test("against drag, speed² nears engine / airDrag as 1 − e^(−2 · airDrag · distance)", () => {
    for (const { speed, distance } of idealLine(straight(800), { airDrag: 0.003 }).points) {
      expect(speed).toBeCloseTo(Math.sqrt((6 / 0.003) * (1 - Math.exp(-0.006 * distance))), 2);
    }
  });

  test("drag shortens braking to ln(1 + airDrag · v² / grip) / (2 · airDrag)", () => {
    const options = { airDrag: 0.002, topSpeed: 50, startSpeed: 50, endSpeed: 0 };
    const [{ length }] = idealLine(straight(400), options).brakingPoints;
    expect(length).toBeCloseTo(Math.log(1 + (0.002 * 2500) / 12) / 0.004, 1);
  });

  test("a start too fast to stop from is lowered to √(2 · grip · length)", () => {
    const { points } = idealLine(straight(50), { startSpeed: 70, endSpeed: 0 });
    expect(points[0].speed).toBeCloseTo(Math.sqrt(2 * 12 * 50), 3);
  });
});

describe("through a right-angled bend of radii 200 and 300, between straights of 300", () => {
  const pieces = [{ length: 300 }, { radius: 250, angle: Math.PI / 2 }, { length: 300 }];
  const track = Track.fromPieces({ pieces, width: 100 });

  test("the shortest line hugs the inside", () => {
    const { length } = idealLine(track, { goal: "length", clearance: 0 });
    expect(miss(length, 600 + 100 * Math.PI)).toBeLessThan(0.001);
  });

  const radius = 200 + 100 / (1 - Math.SQRT1_2);
  const speed = Math.sqrt(12 * radius);
  const arcTime = ((radius * Math.PI) / 2 + 2 * (600 - radius)) / speed;

  test("a car whose top speed just suits the largest arc can do no better than that arc", () => {
    const { lapTime } = idealLine(track, { topSpeed: speed, startSpeed: speed, clearance: 0 });
    expect(miss(lapTime, arcTime)).toBeLessThan(0.005);
  });

  test("a faster car beats the largest arc", () => {
    const { lapTime } = idealLine(track, { topSpeed: 200, startSpeed: speed, clearance: 0 });
    expect(lapTime).toBeLessThan(arcTime);
  });

  test("a standing start that reaches top speed costs topSpeed / (2 · engine) more", () => {
    const flying = idealLine(track, { topSpeed: 55, startSpeed: 55 });
    const standing = idealLine(track, { topSpeed: 55 });
    expect(standing.lapTime - flying.lapTime).toBeCloseTo(55 / 12, 1);
  });
});

describe("on a winding lap", () => {
  const track = new Track({ points: lobes() });

  test("each goal's line has the least of its own measure", () => {
    const [fastest, straightest, shortest] = ["time", "curvature", "length"].map((goal) =>
      idealLine(track, { goal }),
    );
    const bending = ({ points, length }) =>
      points.reduce((sum, { curvature, distance }, i) => {
        return sum + curvature ** 2 * ((points[i + 1]?.distance ?? length) - distance);
      }, 0);
    expect(fastest.lapTime).toBeLessThan(Math.min(straightest.lapTime, shortest.lapTime));
    expect(bending(straightest)).toBeLessThan(Math.min(bending(fastest), bending(shortest)));
    expect(shortest.length).toBeLessThan(Math.min(fastest.length, straightest.length));
  });

  test("a car too slow to need its grip takes the shortest line", () => {
    const { length } = idealLine(track, { goal: "length" });
    expect(miss(idealLine(track, { topSpeed: 2 }).lapTime, length / 2)).toBeLessThan(0.001);
  });

  test.each([0, 0.004])("the car keeps within its limits, with a drag of %d", (airDrag) => {
    const { points, lapTime } = idealLine(track, { airDrag, topSpeed: 30 });
    let time = 0;
    for (const [i, from] of points.entries()) {
      const to = points[(i + 1) % points.length];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const square = (from.speed ** 2 + to.speed ** 2) / 2;
      const forward = (to.speed ** 2 - from.speed ** 2) / (2 * length) + airDrag * square;
      const turn = Math.asin(Math.sin(to.heading - from.heading));
      expect(Math.hypot(forward, (square * turn) / length)).toBeLessThan(12 * 1.01);
      expect(forward).toBeLessThan(6 * 1.001);
      expect(from.speed).toBeLessThanOrEqual(30);
      expect(from.time).toBeCloseTo(time, 6);
      time += (2 * length) / (from.speed + to.speed);
    }
    expect(lapTime).toBeCloseTo(time, 6);
  });

  test("a tenth of the size takes 1 / √10 of the time", () => {
    const points = lobes().map(({ x, y, left, right }) => {
      return { x: x / 10, y: y / 10, left: left / 10, right: right / 10 };
    });
    const small = idealLine(new Track({ points }), { clearance: 0.075, topSpeed: 70 / 10 ** 0.5 });
    expect(miss(small.lapTime, idealLine(track).lapTime / 10 ** 0.5)).toBeLessThan(1e-4);
  });

  test.each([
    ["map coordinates", lobes().map((p) => ({ ...p, x: p.x + 3.2e7, y: p.y + 5.4e6 }))],
    ["a mirror", lobes().map(({ x, y, left, right }) => ({ x, y: -y, left: right, right: left }))],
    ["another start", [...lobes().slice(47), ...lobes().slice(0, 47)]],
  ])("the lap time does not change with %s", (_, points) => {
    const { lapTime } = idealLine(new Track({ points }));
    expect(miss(lapTime, idealLine(track).lapTime)).toBeLessThan(0.002);
  });

  test("the same track gives the same bits, whatever was solved before", () => {
    const first = idealLine(track);
    idealLine(ring(20, 6));
    expect(idealLine(new Track({ points: lobes() }))).toEqual(first);
  });
});

test("a stadium has one braking point before each bend, also across the start", () => {
  const bend = { radius: 25, angle: Math.PI };
  const pieces = [{ length: 20 }, bend, { length: 300 }, bend, { length: 280 }];
  const line = idealLine(Track.fromPieces({ pieces, width: 10 }));
  const hard = line.brakingPoints.filter(({ speed, endSpeed }) => speed > 2 * endSpeed);
  expect(hard).toHaveLength(2);
  expect(hard[1].distance + hard[1].length).toBeGreaterThan(line.length);
  for (const { speed, endSpeed, length } of hard) {
    expect(length).toBeGreaterThan((speed ** 2 - endSpeed ** 2) / (2 * 12));
  }
});
