import { seededRandom } from "prall";
import { Track, TrackFile, readTrack } from "prall/racing";
import { describe, expect, test } from "vitest";
import { miss } from "./line-fixture.ts";
import { circuit, degrees, gpx, session, stretch } from "./read-support.ts";

const width = 10;
const seeds = Array.from({ length: 12 }, (_, i) => i + 1);
const lat = (fix) => degrees(fix)[1];
const lon = (fix) => degrees(fix)[0];
const quoted = (...cells) => cells.map((cell) => `"${cell}"`).join();

const LOGGERS = {
  GPX: gpx,
  RaceChrono: (fixes) =>
    [
      "This file is created using RaceChrono ( http://racechrono.com/ ).\nFormat,3\nCreated,01/05/2026,10:30\n",
      "timestamp,lap_number,latitude,longitude,speed,speed,x_acc",
      "unix time,,deg,deg,m/s,m/s,G\n,,100: gps,100: gps,100: gps,calc,101: acc",
      ...fixes.map((f) => [1.7e9 + f.time, f.lap || "", lat(f), lon(f), 30, 30, 0.1].join()),
    ].join("\n"),
  AiM: (fixes) =>
    [
      quoted("Format", "AiM CSV File"),
      quoted("Beacon Markers", 61.2, 122.9, 184.1),
      quoted("Time", "GPS Speed", "GPS LatAcc", "GPS LonAcc", "GPS Latitude", "GPS Longitude"),
      quoted("s", "km/h", "g", "g", "\uFFFD", "\uFFFD"),
      quoted("", 1, 2, 3, 4, 5),
      "",
      ...fixes.map((f) => quoted(f.time.toFixed(3), 108, 0.5, -0.2, lat(f), lon(f))),
    ].join("\r\n"),
  RaceBox: (fixes) =>
    [
      "Format,RaceBox CSV\nLap 1, 61.2, sectors, 20.1, 41.1\n\nRecord,Time,Latitude,Longitude,X,Y,Z,Lap",
      ...fixes.map((f, i) =>
        [
          i,
          new Date(1.7e12 + 1000 * f.time).toISOString(),
          lat(f),
          lon(f),
          Math.sin(i),
          Math.cos(i / 3),
          1,
          f.lap,
        ].join(),
      ),
    ].join("\n"),
  TrackAddict: (fixes) =>
    [
      "# RaceRender Data: TrackAddict\n# End Point: 45.1, 7.1  @ 90.0 deg",
      quoted("Time", "Lap", "GPS_Update", "Latitude", "Longitude", "Accel X", "Accel Y"),
      ...fixes.map((f, i) =>
        i % 97 < 2
          ? `${f.time},${f.lap},0,0.0000000,0.0000000,0,0`
          : [f.time, f.lap, 1, lat(f), lon(f), 0, 0].join(),
      ),
      "# Session End",
    ].join("\n"),
};

/** The furthest that the lap that was read lies from the true centre line. */
function straying(track, truth, origin) {
  const places = stretch(track, 0, track.length, 20);
  return Math.max(
    ...places.map(({ x, y }) =>
      Math.abs(truth.locate({ x: x + origin.x, y: y + origin.y }).offset),
    ),
  );
}

describe.each(Object.entries(LOGGERS))("a session from the pits, as %s", (_, write) => {
  test.each(seeds)("gives one lap that misses the pit lane, seed %i", (seed) => {
    const random = seededRandom(seed);
    const truth = circuit(random);
    const laps = 2 + (seed % 5);
    const fixes = session(truth, random, {
      laps,
      noise: [0, 0.3, 1][seed % 3],
      rate: [1, 5, 10, 25][seed % 4],
      stop: laps > 4 ? 2 : -1,
      apart: random(12, 30),
    });
    const track = readTrack(write(fixes), { width });
    expect(track.closed).toBe(true);
    expect(miss(track.length, truth.length)).toBeLessThan(0.01);
    expect(straying(track, truth, fixes[0])).toBeLessThan(9);
  });
});

describe("one session", () => {
  const truth = circuit(seededRandom(3));
  const fixes = session(truth, seededRandom(4), { laps: 5, noise: 0 });

  test.each(["RaceChrono", "AiM", "RaceBox", "TrackAddict"])("%s gives each lap's time", (name) => {
    const { laps } = new TrackFile(LOGGERS[name](fixes)).read({ width });
    const flying = laps.filter(({ time }) => Math.abs(time - truth.length / 30) < 0.01);
    expect(flying.length).toBeGreaterThanOrEqual(3);
  });

  test("a logger's own start line is the track's", () => {
    const { x, y } = readTrack(LOGGERS.RaceBox(fixes), { width }).at(0);
    const start = truth.at(0);
    expect(Math.hypot(x + fixes[0].x - start.x, y + fixes[0].y - start.y)).toBeLessThan(8);
  });

  test("the option lap takes another lap, and length scales one lap", () => {
    const file = new TrackFile(gpx(fixes));
    expect(file.read({ width, lap: 3 }).lap).toBe(3);
    expect(() => file.read({ width, lap: 9 })).toThrow(/lap is 9, but the line has 4 laps/);
    const { track, unscaledLength } = file.read({ width, length: 1000 });
    expect(track.length).toBeCloseTo(1000, 3);
    expect(miss(unscaledLength, truth.length)).toBeLessThan(0.01);
  });

  test("the drive to the circuit and home again is no part of the lap", () => {
    const road = Array.from({ length: 900 }, (_, i) => ({
      x: fixes[0].x + 10 * (900 - i),
      y: fixes[0].y,
    }));
    const { length } = readTrack(gpx([...road, ...fixes, ...road.toReversed()]), { width });
    expect(miss(length, truth.length)).toBeLessThan(0.01);
  });

  test("a logger's laps can be had in the coordinates of a map", () => {
    const reading = new TrackFile(gpx(stretch(truth, 500, 500 + truth.length))).read({
      width,
      scale: 2,
    });
    const [, lap] = reading.lapsIn(new TrackFile(LOGGERS.RaceBox(fixes)));
    for (const point of lap.points)
      expect(Math.abs(reading.track.locate(point).offset)).toBeLessThan(5);
    expect(() => reading.lapsIn(new TrackFile("0,0\n9,9"))).toThrow(/laps are in metres/);
  });
});

describe("one lap", () => {
  const truth = circuit(seededRandom(8));
  const lap = stretch(truth, 0, truth.length - 8);
  const table = (rows) =>
    `lat,lon\n${rows.map((fix) => (fix ? `${lat(fix)},${lon(fix)}` : "NaN,NaN")).join("\n")}`;

  test.each([
    ["a stale first fix", [{ x: 40_000, y: 9000 }, ...lap]],
    ["a leap and a leap back", lap.with(90, { x: lap[90].x + 400, y: lap[90].y })],
    ["a short loss of the fix", lap.map((fix, i) => (i > 40 && i < 44 ? null : fix))],
  ])("is right in spite of %s", (_, rows) => {
    const track = readTrack(table(rows), { width });
    expect(track.closed).toBe(true);
    expect(miss(track.length, truth.length)).toBeLessThan(0.002);
  });

  test("is refused if a long stretch of it has no fix", () => {
    const rows = lap.map((fix, i) => (i > 40 && i < 110 ? null : fix));
    expect(() => readTrack(table(rows), { width })).toThrow(
      /line 43: from here the logger has no fix/,
    );
  });

  test("in degrees under X and Y is a map, and without headings is refused", () => {
    const rows = lap.map((fix) => degrees(fix).join()).join("\n");
    expect(miss(readTrack(`X,Y\n${rows}`, { width }).length, truth.length)).toBeLessThan(0.002);
    expect(() => readTrack(rows, { width })).toThrow(/look like degrees/);
  });

  test("in both metres and degrees keeps its metres", () => {
    const rows = lap.map((fix) => [fix.x, fix.y, ...degrees(fix)].join());
    expect(readTrack(`x,y,lon,lat\n${rows.join("\n")}`, { width }).points[5]).toMatchObject(lap[5]);
  });

  test("of an accelerometer alone is refused", () => {
    const rows = lap.map((_, i) => [Math.sin(i / 9), Math.cos(i / 9), 1].join());
    expect(() => readTrack(`X,Y,Z\n${rows.join("\n")}`, { width })).toThrow(/only 2 across/);
  });

  test("that crosses itself at a shallow angle stays whole", () => {
    const points = Array.from({ length: 400 }, (_, i) => {
      const at = (i * Math.PI) / 200;
      return {
        x: 900 * Math.cos(at),
        y: 220 * Math.sin(2 * at) * Math.cos(at) ** 2 + 30 * Math.sin(2 * at),
      };
    });
    const { length } = new Track({ points, width });
    expect(miss(readTrack(table(points), { width }).length, length)).toBeLessThan(0.002);
  });
});

test("a GPX file with a track for each lap is one session", () => {
  const random = seededRandom(5);
  const truth = circuit(random);
  const fixes = session(truth, random, { laps: 4 });
  const point = (fix) =>
    `<trkpt lon="${lon(fix)}" lat="${lat(fix)}"><time>${new Date(1.7e12 + 1000 * fix.time).toISOString()}</time></trkpt>`;
  const tracks = [0, 1, 2, 3].map(
    (lap) =>
      `<trk><trkseg>${fixes
        .filter((fix) => fix.lap === lap)
        .map(point)
        .join("")}</trkseg></trk>`,
  );
  const { track, laps } = new TrackFile(`<gpx>${tracks.join("")}</gpx>`).read({ width });
  expect(miss(track.length, truth.length)).toBeLessThan(0.01);
  expect(laps).toHaveLength(3);
});
