import { strToU8, zipSync } from "fflate";
import { seededRandom } from "prall";
import { Track, TrackFile, readTrack } from "prall/racing";
import { describe, expect, test } from "vitest";
import { miss } from "./line-fixture.ts";
import { circuit, degrees, geoJson, pitOffset, shuffled, stretch, way } from "./read-support.ts";

const width = 10;
const seeds = Array.from({ length: 20 }, (_, i) => i + 1);

function expectLap(track, length, within = 0.003) {
  expect(track.closed).toBe(true);
  expect(miss(track.length, length)).toBeLessThan(within);
}

/** The lap in parts, two of which end where the pit lane does. */
function partsOf(truth, random, gap = 0) {
  const count = Math.floor(random(2, 9));
  const cuts = [
    -160,
    ...Array.from({ length: count + 1 }, (_, i) => 160 + ((truth.length - 320) * i) / count),
  ];
  return cuts.slice(1).map((to, i) => {
    const points = stretch(truth, cuts[i], to - gap);
    return random() < 0.4 ? points.toReversed() : points;
  });
}

describe.each(seeds)("seed %i", (seed) => {
  const random = seededRandom(seed);
  const truth = circuit(random);
  const pit = stretch(truth, -160, 160, 8, (distance) => pitOffset(truth, distance));
  const fence = [-1, 1, 1, -1, -1].map((x, i) => ({ x: 900 * x, y: i % 4 < 2 ? -700 : 700 }));

  test("ways in any order and direction make the lap, and not the pit lane or the fence", () => {
    const label = [{}, { name: "Pit Lane" }, { service: "pit_lane" }][seed % 3];
    const ways = [...partsOf(truth, random).map((part) => way(part)), way(pit, label), way(fence)];
    const track = readTrack(geoJson(shuffled(ways, random)), { width });
    expectLap(track, truth.length, 0.001);
  });

  test("sectors of a drawing with gaps between them, each drawn twice, make the lap", () => {
    const paths = partsOf(truth, random, 3).flatMap((part) =>
      [0, 0.01].map(
        (shift) =>
          `<polyline fill="none" stroke="red" points="${part.map(({ x, y }) => [x + shift, y])}"/>`,
      ),
    );
    expectLap(
      readTrack(`<svg>${shuffled(paths, random).join("")}</svg>`, { width, scale: 1 }),
      truth.length,
    );
  });

  test("cones in any order give the road between them, with blue on the left", () => {
    const small = circuit(random, 45);
    const cones = (colour, offset) =>
      stretch(small, 3, small.length - 3, random(2.5, 5), () => offset).map(({ x, y }) => [
        colour,
        x,
        y,
        0,
        0.01,
      ]);
    const gate = [2, -2].map((offset) => [
      "big_orange",
      ...Object.values(small.pointAt(0, offset)),
      0,
      0.01,
    ]);
    const side = seed % 2 ? 1 : -1;
    const rows = shuffled(
      [...cones("blue", 1.75 * side), ...cones("yellow", -1.75 * side), ...gate],
      random,
    );
    const track = readTrack(
      [...(seed % 3 ? ["tag,x,y,direction,variance"] : []), ...rows].join("\n"),
    );
    expectLap(track, small.length, 0.01);
    const [start, trueStart] = [track.at(0), small.at(0)];
    expect(start.left + start.right).toBeCloseTo(3.5, 0);
    expect(Math.hypot(start.x - trueStart.x, start.y - trueStart.y)).toBeLessThan(6);
    expect(
      side *
        (start.direction.x * trueStart.direction.x + start.direction.y * trueStart.direction.y),
    ).toBeGreaterThan(0.9);
  });
});

describe("maps", () => {
  const truth = circuit(seededRandom(2));
  const lap = stretch(truth, 0, truth.length);
  const kml = (body) => `<kml xmlns:gx="g"><Placemark><name>Süd</name>${body}</Placemark></kml>`;
  const line = (text) => kml(`<LineString><coordinates>${text}</coordinates></LineString>`);
  const part = (points) =>
    `<gx:Track>${points.map((fix) => `<gx:coord>${degrees(fix).join(" ")}</gx:coord>`).join("")}</gx:Track>`;
  const plain = line(lap.map((fix) => degrees(fix).join()).join(" "));

  test.each(
    Object.entries({
      "KML with nothing but commas": line(lap.flatMap((fix) => [...degrees(fix), 120]).join(", ")),
      "a track in parts": kml(
        `<gx:MultiTrack>${part(lap.slice(0, 90))}${part(lap.slice(90))}</gx:MultiTrack>`,
      ),
      "Latin-1": Buffer.from(plain, "latin1"),
      KMZ: zipSync({ "files/logo.png": new Uint8Array(9), "doc.kml": strToU8(plain) }),
      "a raceway among streets": geoJson([
        way(
          [
            { x: -9000, y: 900 },
            { x: 9000, y: 900 },
          ],
          { highway: "primary" },
        ),
        way(lap, { highway: "raceway" }),
      ]),
    }),
  )("%s", (_, file) => expectLap(readTrack(file, { width }), truth.length));

  test("a short cut across the infield leaves the choice to the caller", () => {
    const [first, second] = [stretch(truth, 0, 900), stretch(truth, 900, truth.length)];
    const file = new TrackFile(geoJson([way(second), way([first[0], second[0]]), way(first)]));
    expect(file.isClear).toBe(false);
    expect(() => file.read({ width })).toThrow(/3 lines.*option path/);
    expectLap(file.read({ width, path: file.lines[0].path }).track, truth.length);
  });

  const ring = (radius, centre = { x: 0, y: 0 }) =>
    Array.from({ length: 61 }, (_, i) => ({
      x: centre.x + radius * Math.cos((i * Math.PI) / 30),
      y: centre.y + radius * Math.sin((i * Math.PI) / 30),
    }));

  test("a round boundary is passed over if it is named, and asked about if it is not", () => {
    const site = (name) => geoJson([way(ring(2000), { name }), way(lap)]);
    expectLap(readTrack(site("Site boundary"), { width }), truth.length);
    expect(() => readTrack(site("Line 1"), { width })).toThrow(/2 lines.*option path/);
  });

  test("a skid pad in the infield raises no question", () => {
    expectLap(readTrack(geoJson([way(ring(60)), way(lap)]), { width }), truth.length);
  });

  test("a fence is passed over when the track in it has hairpins of few points", () => {
    const hairpin = { radius: 12, angle: Math.PI };
    const pieces = [{ length: 400 }, hairpin, { length: 400 }, hairpin];
    const narrow = Track.fromPieces({ pieces, width });
    const points = stretch(narrow, 0, narrow.length, 10, (distance) => Math.sin(distance / 14) / 4);
    const fence = [-1, 1, 1, -1, -1].map((x, i) => ({ x: 900 * x, y: i % 4 < 2 ? -700 : 700 }));
    expectLap(readTrack(geoJson([way(fence), way(points)]), { width }), narrow.length, 0.01);
  });

  test("a line that goes round twice, side by side, is a lap only if the caller says so", () => {
    const twice = stretch(truth, 0, 2 * truth.length, 8, (distance) =>
      distance < truth.length ? 7 : -7,
    );
    const csv = twice.map(({ x, y }) => [x, y]).join("\n");
    expect(() => readTrack(csv, { width })).toThrow(/goes round more than once/);
    expectLap(readTrack(csv, { width, closed: true }), 2 * truth.length, 0.01);
  });

  describe("cones", () => {
    const small = circuit(seededRandom(3), 45);
    const list = (header, names, place = ({ x, y }) => [x, y]) => {
      const rows = [1.75, -1.75].flatMap((offset, side) =>
        stretch(small, 2, small.length - 2, 4, () => offset).map((cone) => [
          ...place(cone),
          names[side],
        ]),
      );
      return [header, ...rows].join("\n");
    };

    test.each([
      ["x,y,color", ["b", "y"], undefined],
      ["X,Y,Side", ["Left", "Right"], undefined],
      ["lon,lat,cone_type", ["blue", "yellow"], degrees],
    ])("under %s", (...file) => expectLap(readTrack(list(...file)), small.length, 0.01));

    test("a cone with a bad number is named, and not left out", () => {
      const file = list("x,y,tag", ["blue", "yellow"]).replace(/\n[^,]+/, "\nn/a");
      expect(() => readTrack(file)).toThrow(/line 2: x must be a number/);
    });

    test("colours that are given as numbers are not guessed", () => {
      expect(() => readTrack(list("x,y,color", [1, 2]), { width: 3 })).toThrow(
        /line 1: the column "color" holds "1" and "2"; write blue/,
      );
    });
  });

  test.each([
    [zipSync({ "sheet.xml": new Uint8Array(9) }), /holds no KML/],
    [zipSync({ "doc.kml": strToU8(plain) }).slice(0, 300), /damaged KMZ/],
    [zipSync({ "doc.kml": new Uint8Array(50_000_001) }, { level: 1 }), /50000000 characters/],
    ["blue,0,0\nblue,5,0\nblue,9,1", /all cones are blue/],
  ])("a bad file is refused with its cause: %#", (file, message) => {
    expect(() => readTrack(file)).toThrow(
      expect.objectContaining({ name: "PrallError", message: expect.stringMatching(message) }),
    );
  });
});

describe("drawings", () => {
  const OVAL = "M0 0h200a50 50 0 0 1 0 100H0A50 50 0 0 1 0 0z";
  const LENGTH = 400 + 100 * Math.PI;
  const road = (more = "") => `<path fill="none" stroke="black" ${more} d="${OVAL}"/>`;
  const decoy = (more = "") => `<circle r="400" cx="900" fill="none" stroke="red" ${more}/>`;
  const read = (body, options = {}) =>
    readTrack(`<svg viewBox="-200 -200 800 600">${body}</svg>`, { width, scale: 1, ...options });

  test.each(
    Object.entries({
      "a background in percent": `<rect x="-200" y="-200" width="100%" height="100%" rx="90"/><path d="${OVAL}"/>`,
      "a round lawn": `<circle r="500" fill="green"/>${road()}`,
      "a card with a border": `<rect x="-199" y="-199" width="700" height="500" rx="30" fill="#eee" stroke="red"/>${road()}`,
      "a frame": `<rect x="-99" y="-99" width="500" height="300" fill="none" stroke="red"/>${road()}`,
      "a shadow": road('transform="translate(2 2)"') + road(),
      "a layer hidden by a class": `<style>g.a { display: inline } .a, .b { display: none }</style><g class="a">${road()}</g>${decoy('class="b"')}`,
      "other ways to hide": `<g visibility="hidden">${decoy()}${road('visibility="visible"')}</g>${decoy('opacity="0"')}`,
      "a rounded rectangle": '<rect width="300" height="100" rx="50" fill="none" stroke="red"/>',
      "a filled oval with a dot for the start":
        '<rect width="300" height="100" rx="50"/><circle cx="90" r="9" fill="red"/>',
      clones: `<defs>${road('id="a"')}</defs><use href="#a"/><use href="#a" x="1"/>`,
      "a symbol": `<symbol id="a" viewBox="0 0 10 10">${road('transform="scale(.5)"')}</symbol><use href="#a" width="20" height="30"/>`,
      "a nested drawing": `<svg width="50%" height="600" viewBox="0 0 100 100">${road('transform="scale(.25)"')}</svg>`,
    }),
  )("%s", (_, body) => expectLap(read(body), LENGTH));

  // Each takes the oval's point (250, 50) to this place.
  test.each([
    ['transform="matrix(.5 0 0 .5-10-20)"', 115, 5],
    ['transform="rotate(90,100,0),translate(1e1)"', 50, 160],
    ['style="transform: rotate(.25turn) scaleX(200%)"', -50, 500],
    ['style="transform: translate(1in, 10%)" transform="scale(9)"', 346, 110],
    ['style="rotate: 180deg; transform-origin: center"', 550, 550],
    ['transform="skewX(45)"', 300, 50],
  ])("%s", (transform, x, y) => {
    expect(Math.abs(read(road(transform)).locate({ x, y }).offset)).toBeLessThan(0.1);
  });

  test("path counts the paths first, whatever shapes lie under them", () => {
    expectLap(read(decoy() + road(), { path: 1 }), LENGTH);
  });

  test.each([
    [
      road('style="transform: perspective(9px)"'),
      /the transform "perspective\(9px\)" cannot be read/,
    ],
    [road('transform="scale(two)"'), /transform/],
    ['<g id="a"><use href="#a"/></g>', /nested 100 deep/],
    ['<use href="other.svg#a"/>', /is not in the file/],
    [
      `<g id="a0"/>${Array.from({ length: 30 }, (_, i) => `<g id="a${i + 1}">${`<use href="#a${i}"/>`.repeat(2)}</g>`)}`,
      /at most 250000/,
    ],
  ])("what cannot be followed is refused: %#", (body, message) => {
    expect(() => read(body)).toThrow(message);
  });
});
