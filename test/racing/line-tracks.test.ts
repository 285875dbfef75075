// Seeded. For a longer run: LINE_TRACKS=1000 npx vitest run test/racing/line-tracks
import { PrallError, seededRandom } from "prall";
import { Track, idealLine } from "prall/racing";
import { expect, test } from "vitest";
import { clearanceOf, lobes, miss, polygon, ring } from "./line-fixture.ts";

const COUNT = Number(process.env.LINE_TRACKS ?? 8);
const GOALS = ["time", "curvature", "length"];
/** In road widths: the solver sees the edges as chords, which stray from the curve by up to this much. */
const FACETS = 1 / 3000;

function expectClear(track, options) {
  const line = idealLine(track, options);
  const { left, right } = track.points[0];
  const wanted = (options.clearance ?? 0.75) - FACETS * (left + right);
  expect(clearanceOf(track, line)).toBeGreaterThan(wanted);
  expect(line.points.flatMap(Object.values).every(Number.isFinite)).toBe(true);
  return line;
}

function jittered(points, size) {
  const random = seededRandom(1);
  return points.map((p) => ({ ...p, x: p.x + size * random(), y: p.y + size * random() }));
}

const hairpin = [{ length: 60 }, { radius: 5.2, angle: Math.PI }, { length: 60 }];
const pinched = lobes().map((p, i) => (i === 50 ? { ...p, left: 0.2, right: 1.6 } : p));
// prettier-ignore
const awkward = {
  "square corners": () => polygon([[0, 0], [120, 0], [120, 60], [0, 60]], 2, 12),
  "a corner of 20°": () => polygon([[0, 0], [200, 0], [0, 73]], 3, 12),
  "three points": () => polygon([[0, 0], [200, 0], [0, 90]], 1000, 12),
  "a hairpin round a wall": () => Track.fromPieces({ pieces: hairpin, width: 10 }),
  "sparse points": () => new Track({ points: lobes(14) }),
  "noisy points": () => new Track({ points: jittered(lobes(), 1) }),
  "a pinch at one point": () => new Track({ points: pinched }),
  "all its width on one side": () => new Track({ points: lobes().map((p) => ({ ...p, left: 0 })) }),
  "2 cm to spare": () => ring(10, 1.52),
  "less length than width": () => Track.fromPieces({ pieces: [{ length: 1 }], width: 10 }),
};

for (const [name, build] of Object.entries(awkward)) {
  test.each(GOALS)(`the line of least %s keeps its clearance on a track with ${name}`, (goal) => {
    expectClear(build(), { goal });
  });
}

test.each(Array.from({ length: COUNT }, (_, seed) => seed))(
  "on random track %d a random car's fastest line is clear, and no other goal's is faster",
  (seed) => {
    const random = seededRandom(seed);
    const spread = (least, most) => least * (most / least) ** random();
    const size = spread(1, 1000);
    const count = Math.round(spread(5, 24));
    const width = size * spread(0.04, 0.15);
    const points = Array.from({ length: count }, (_, i) => {
      const [angle, radius] = [(i * 2 * Math.PI) / count, size * spread(0.6, 1.2)];
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
    const closed = random() < 0.6;
    const track = new Track({ points: closed ? points : points.slice(1), width, closed });
    const grip = spread(1, 40);
    const options = {
      grip,
      engine: grip * spread(0.05, 2),
      topSpeed: Math.sqrt(grip * size) * spread(0.1, 5),
      clearance: width * spread(0.005, 0.45),
      airDrag: random() < 0.5 ? 0 : spread(0.01, 1) / size,
    };
    const [fastest, ...others] = GOALS.map((goal) => expectClear(track, { ...options, goal }));
    for (const { lapTime } of others) expect(fastest.lapTime).toBeLessThan(lapTime * 1.005);
  },
);

test("a figure of eight is driven whole, straight over its crossing", () => {
  const points = Array.from({ length: 80 }, (_, i) => {
    const angle = (i * 2 * Math.PI) / 80;
    return { x: 150 * Math.sin(angle), y: 60 * Math.sin(2 * angle) };
  });
  const track = new Track({ points, width: 10 });
  const line = idealLine(track);
  expect(miss(line.length, track.length)).toBeLessThan(0.06);
  for (const [i, { trackDistance }] of line.points.slice(1).entries()) {
    expect(
      (trackDistance - line.points[i].trackDistance + track.length) % track.length,
    ).toBeLessThan(5);
  }
});

test("a track too narrow for the clearance is refused, with the place and the width", () => {
  const points = [0, 40, 80, 120].map((x) => ({ x, y: 7, left: x === 80 ? 0.2 : 4, right: 1 }));
  const track = new Track({ points, closed: false });
  expect(() => idealLine(track)).toThrow(
    "too narrow for a clearance of 0.75 m: it is 1.2 m wide 80 m from the start, at (80, 7). " +
      "Widen it, or give a clearance below 0.6",
  );
  expectClear(track, { clearance: 0.55 });
});

test.each([
  [{ grip: 0 }, "grip must be a number above 0, got 0"],
  [{ engine: NaN }, "engine must be a number above 0, got NaN"],
  [{ topSpeed: Infinity }, "topSpeed must be a finite number"],
  [{ clearance: -1 }, "clearance must be a number, 0 or more"],
  [{ airDrag: 2 }, "airDrag must be within"],
  [{ goal: "fast" }, 'goal must be one of "time", "curvature", "length"'],
  [{ startSpeed: 5 }, "startSpeed is for open tracks"],
  [{ top_speed: 5 }, "top_speed is not an option"],
  [null, "options must be an object"],
])("the options %j are refused", (options, message) => {
  const solve = () => idealLine(ring(50, 10), options);
  expect(solve).toThrow(PrallError);
  expect(solve).toThrow(`idealLine: ${message}`);
});

test("a track in millimetres with a width in metres is refused as too long", () => {
  expect(() => idealLine(ring(500_000, 10))).toThrow("at most 50000 times as long as it is wide");
});

test("a file's text is not taken for a track", () => {
  expect(() => idealLine("0,0,5,5")).toThrow("idealLine: track must be a Track");
});
