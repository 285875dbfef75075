import { describe, expect, test } from "vitest";
import { World } from "prall";
import { createLapTimer, loadGhost, saveGhost } from "prall/racing";
import { runFor } from "../support/measure.ts";
import { circle, eight, straight } from "./car-support.ts";

/** Times a puck that is wherever `path` says at each moment. */
function time(track, path, seconds, options = {}, timeStep = 1 / 60) {
  const world = new World({ timeStep });
  const body = world.circle({ type: "kinematic", radius: 0.5, ...path(0) });
  const timer = createLapTimer(body, { track, ...options });
  const events = [];
  for (const name of ["sector", "lap", "best", "fault"]) timer.on(name, () => events.push(name));
  while (world.time < seconds) {
    body.moveTo(path(world.time + timeStep));
    world.step();
  }
  return { world, body, timer, events };
}

const ring = circle(50);
const polar = (angle, radius = 50) => ({
  x: radius * Math.cos(angle),
  y: radius * Math.sin(angle),
  angle,
});
const steady = (period) => (t) => polar((2 * Math.PI * (t - 0.123)) / period);
const faults = ({ timer }) => timer.laps.map(({ fault }) => fault);

test.each([1 / 20, 1 / 60, 1 / 144])(
  "a lap takes its period, whatever the step: %f",
  (timeStep) => {
    const { timer, events } = time(ring, steady(7.777), 17, { sectors: 4 }, timeStep);
    expect(timer.laps.map(({ number }) => number)).toEqual([1, 2]);
    for (const lap of timer.laps) {
      expect(lap.time).toBeCloseTo(7.777, 4);
      for (const sector of lap.sectors) expect(sector).toBeCloseTo(7.777 / 4, 4);
    }
    expect(events.slice(0, 6)).toEqual(["sector", "sector", "sector", "sector", "lap", "best"]);
  },
);

test("an open track is timed once, from line to line", () => {
  const { timer } = time(straight(200), (t) => ({ x: 37 * t - 3, y: 1 }), 8);
  expect(timer.laps).toHaveLength(1);
  expect(timer.laps[0].time).toBeCloseTo(200 / 37, 5);
  expect(timer.running).toBe(false);
});

test("a start on the line is timed at once, and one further on from the next crossing", () => {
  expect(time(ring, (t) => polar(t), 1).timer.time).toBeCloseTo(1, 1);
  const { timer } = time(ring, (t) => polar(1 + t), 12);
  expect(timer.laps).toHaveLength(1);
  expect(timer.laps[0].time).toBeCloseTo(2 * Math.PI, 4);
});

test("rocking over the line, or lapping backwards, makes no lap", () => {
  expect(time(ring, (t) => polar(0.1 * Math.sin(3 * t - 1)), 10).timer.laps).toEqual([]);
  const { timer } = time(ring, (t) => polar(-t), 14);
  expect([timer.laps, timer.fault]).toEqual([[], "wrongWay"]);
});

test("going back spoils that lap alone, and backing off a wall does not", () => {
  const back = (angle) => (t) => polar(t < 2 ? t : t < 2 + angle ? 4 - t : t - 2 * angle);
  expect(faults(time(ring, back(1), 15))).toEqual(["wrongWay", null]);
  expect(faults(time(ring, back(0.1), 13))).toEqual([null, null]);
});

test("a short cut sets no record, and running wide or clipping the grass costs nothing", () => {
  const detour = (depth) => (t) =>
    polar(t, 50 + (t > 1 && t < 3 ? depth * Math.sin((Math.PI * (t - 1)) / 2) : 0));
  const cut = time(ring, detour(-25), 7);
  expect([faults(cut), cut.timer.best]).toEqual([["shortCut"], undefined]);
  expect(cut.events.filter((name) => name === "fault")).toHaveLength(1);
  expect(faults(time(ring, detour(15), 7))).toEqual([null]);
  expect(faults(time(ring, detour(-5.5), 7))).toEqual([null]);
});

test("a jump forwards is a short cut, and one back to the road is not", () => {
  const jump = (angle) => {
    const { world, body, timer } = time(ring, (t) => polar(t), 1);
    Object.assign(body, polar(1 + angle));
    runFor(world, 0.1);
    return timer.fault;
  };
  expect([jump(1), jump(-0.15)]).toEqual(["shortCut", null]);
});

test("a crossing is driven straight over: turning there is a fault", () => {
  const track = eight();
  expect(faults(time(track, (t) => track.pointAt(60 * t, 2), track.length / 59))).toEqual([null]);
  const turning = (t) => track.pointAt(60 * t + (60 * t > track.length / 4 ? track.length / 2 : 0));
  const { timer } = time(track, turning, track.length / 100);
  expect(timer.best).toBeUndefined();
  expect(timer.laps[0]?.fault ?? timer.fault).not.toBeNull();
});

describe("a ghost", () => {
  const ghost = time(ring, steady(7.777), 9).timer.best;
  const text = JSON.stringify(saveGhost(ghost));

  test("is where the body was, also after saving", () => {
    for (const each of [ghost, loadGhost(text, circle(50))]) {
      expect(each.time).toBe(ghost.time);
      for (const seconds of [0, 0.31, 4, 7.76, 7.777]) {
        const { x, y, angle } = polar((2 * Math.PI * seconds) / 7.777);
        const pose = each.poseAt(seconds);
        expect(Math.hypot(pose.x - x, pose.y - y)).toBeLessThan(0.015);
        expect(pose.rotation).toBeCloseTo(angle, 2);
      }
      expect(each.poseAt(99)).toEqual(each.poseAt(each.time));
    }
  });

  test("stands as the record until a faster lap", () => {
    expect(time(ring, steady(8), 9, { best: ghost }).timer.best).toBe(ghost);
    expect(time(ring, steady(7), 9, { best: ghost }).timer.best.time).toBeCloseTo(7, 4);
    expect(() => time(circle(51), steady(7), 0, { best: ghost })).toThrow(/another track/);
  });

  test("loads as an editor saves it", () => {
    const edited = `\uFEFF${JSON.stringify(saveGhost(ghost), null, "\t").replaceAll("\n", "\r\n")}\r\n`;
    expect(saveGhost(loadGhost(edited, ring))).toEqual(saveGhost(ghost));
  });

  test("of version 1 stays readable", () => {
    const track = [8, ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((x) => [x, 0, 10])];
    const poses = [0, 0, 0, 5, 1, 0.5, 8, 1, 0.5];
    const data = { format: "prall-ghost", version: 1, track, time: 0.08, sectors: [0.08], poses };
    expect(loadGhost(data, straight(8)).poseAt(0.025)).toEqual({ x: 2.5, y: 0.5, rotation: 0.25 });
  });

  const changed = (change) => ({ ...saveGhost(ghost), ...change });
  test.each(
    [
      [text.slice(0, -9), "invalid-file", /not JSON/],
      ["null", "invalid-file", /not a ghost/],
      [null, "invalid-file", /not a ghost/],
      ["[".repeat(1e6), "invalid-file", /not a ghost/],
      [" ".repeat(10_000_001), "limit", /10000000 characters/],
      [changed({ version: 2 }), "newer-version", /version 2/],
      [changed({ time: 1e9 }), "invalid-file", /at most 3600/],
      [changed({ sectors: [1, 2] }), "invalid-file", /add up/],
      [changed({ poses: [1, 2, 3] }), "invalid-file", /poses must be a list of 471/],
      [changed({ poses: saveGhost(ghost).poses.with(4, "1") }), "invalid-file", /poses\[4\]/],
      [changed({ track: saveGhost(ghost).track.with(0, 9) }), "invalid-file", /another track/],
    ].map(([source, code, message]) => ({ source, code, message })),
  )("is refused with its cause: $message", ({ source, code, message }) => {
    expect(() => loadGhost(source, ring)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});
