import { compareLap, idealLine } from "prall/racing";
import { expect, test } from "vitest";
import { twisty } from "./car-support.ts";

const track = twisty();
const line = idealLine(track);

test("a lap that starts elsewhere and takes a tenth longer loses a tenth of its time, evenly", () => {
  const [early, late] = [line.points.slice(0, 200), line.points.slice(200)];
  const ideal = [...late, ...early.map((point) => ({ ...point, time: point.time + line.lapTime }))];
  const compared = compareLap(
    track,
    line,
    ideal.map(({ x, y, time }) => ({ x, y, time: 1.1 * time })),
  );
  for (const [i, { lost, speed, idealSpeed }] of compared.entries()) {
    expect(lost).toBeCloseTo(0.1 * (ideal[i].time - ideal[0].time), 4);
    expect(idealSpeed).toBeCloseTo(ideal[i].speed, 3);
    expect(Math.abs((1.1 * speed) / idealSpeed - 1)).toBeLessThan(0.12);
  }
});

test.each([
  [line.points.map((point) => ({ ...point, time: 0 })), /no times/],
  [line.points.map((point) => ({ ...point, x: point.x + 900 })), /not driven on this track/],
  [line.points.map((point) => ({ ...point, time: -point.time })).toReversed(), /the other way/],
])("a lap that cannot be compared is refused: %#", (lap, message) => {
  expect(() => compareLap(track, line, lap)).toThrow(message);
});
