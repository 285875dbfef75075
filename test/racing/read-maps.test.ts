import { readTrack } from "prall/racing";
import { describe, expect, test } from "vitest";

const { PI, sin, cos, hypot, abs } = Math;
// Metres in a degree at 45° north on WGS 84, as tables of geodesy give them.
const degrees = ([east, north]) => [7 + east / 78_847, 45 + north / 111_132];
const arc = (radius, count = 120, turns = 1) =>
  Array.from({ length: count * turns }, (_, i) => (2 * PI * i) / count).map((a) =>
    degrees([radius * cos(a), radius * sin(a)]),
  );
const lap = arc(200);
const pit = lap.slice(0, 20).map(([lon, lat]) => [lon + 0.001, lat]);
const width = 10;

const feature = (coordinates, name?) => ({
  type: "Feature",
  properties: { name },
  geometry: { type: "LineString", coordinates },
});
const geoJson = (...features) => JSON.stringify({ type: "FeatureCollection", features });
const fixes = (tag, line) =>
  line.map(([lon, lat]) => `<${tag} lat="${lat}" lon="${lon}"/>`).join("\n");
const segment = (line) => `<trkseg>${fixes("trkpt", line)}</trkseg>`;
const gpx = (body) =>
  `<?xml version="1.0"?>\n<gpx xmlns="http://www.topografix.com/GPX/1/1">${body}</gpx>`;
const kml = (text) =>
  `<kml><Placemark><LineString><coordinates>${text}</coordinates></LineString></Placemark></kml>`;
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;

describe("maps", () => {
  test.each(
    Object.entries({
      GeoJSON: geoJson(feature(lap)),
      "GeoJSON with a pit lane": geoJson(feature(pit), feature(lap)),
      "GeoJSON in two parts": geoJson(feature(lap.slice(0, 61)), feature(lap.slice(60))),
      "a GeoJSON polygon": JSON.stringify({ type: "Polygon", coordinates: [[...lap, lap[0]]] }),
      "GPX with waypoints and a pause": gpx(
        `${fixes("wpt", pit)}<trk>${segment(lap.slice(0, 50))}${segment(lap.slice(50))}</trk>`,
      ),
      "a GPX route": gpx(`<rte>${fixes("rtept", lap)}</rte>`),
      "GPX of two and a half laps": gpx(`<trk>${segment(arc(200, 120, 2.5))}</trk>`),
      "GPX after a byte order mark and blank lines": `\uFEFF\r\n\r\n${gpx(`<trk>${segment(lap)}</trk>`)}`,
      KML: kml(lap.map((place) => `${place},0`).join("\n")),
      "KML with spaces after commas": kml(lap.map((place) => place.join(", ")).join(" ")),
      "KML without commas": kml(lap.map((place) => `${place.join("  ")} -0.4`).join("  ")),
      "KML without commas or heights": kml(lap.flat().join(" ")),
      "a KML track": `<kml xmlns:gx="g"><gx:Track>${lap.map((place) => `<gx:coord>${place.join(" ")} 0</gx:coord>`).join("")}</gx:Track></kml>`,
      "a table of latitudes and longitudes": `Lat,Lon\n${lap.map((place) => place.toReversed()).join("\n")}`,
    }),
  )("a circle of 200 m comes out in metres, with north up: %s", (_, text) => {
    const track = readTrack(text, { width });
    expect(track).toMatchObject({ closed: true, yUp: true });
    expect(track.length).toBeCloseTo(400 * PI, 1);
    const north = track.at(100 * PI);
    expect(hypot(north.x + 200, north.y - 200)).toBeLessThan(0.05);
  });

  test("a track across the date line keeps its size", () => {
    const moved = lap.map(([lon, lat]) => [lon > 7 ? lon - 187 : lon + 173, lat]);
    expect(readTrack(geoJson(feature(moved)), { width }).length).toBeCloseTo(400 * PI, 1);
  });

  test("long straights between few points stay straight", () => {
    const corners = [
      [0, 0],
      [600, 0],
      [600, 200],
      [0, 200],
      [0, 0],
    ];
    const track = readTrack(geoJson(feature(corners.map(degrees))), { width });
    for (let x = 0; x <= 600; x += 10)
      expect(abs(track.locate({ x, y: 0 }).offset)).toBeLessThan(3);
  });

  test("jitter while the car stands still is dropped", () => {
    const [lon, lat] = lap[30];
    const jitter = Array.from({ length: 50 }, (_, i) => [
      lon + 1e-5 * sin(i * i),
      lat + 1e-5 * cos(i),
    ]);
    const track = readTrack(geoJson(feature(lap.toSpliced(31, 0, ...jitter))), { width });
    expect(track.length).toBeCloseTo(400 * PI, 1);
  });

  test("two edges, in two files or in one, give the road between them", () => {
    const both = geoJson(feature(arc(194)), feature(arc(206, 150)));
    for (const track of [
      readTrack([kml(arc(194).join(" ")), geoJson(feature(arc(206)))]),
      readTrack(both, { edges: true }),
    ]) {
      expect(abs(track.length - 400 * PI)).toBeLessThan(1);
      expect(track.at(70).left + track.at(70).right).toBeCloseTo(12, 1);
    }
  });

  test("of two long lines, the caller chooses", () => {
    const text = geoJson(feature(arc(300), "Grand"), feature(lap, "Club"));
    expect(() => readTrack(text, { width })).toThrow(
      /1 \("Grand", 1869 long\), 2 \("Club".*option path/,
    );
    expect(readTrack(text, { width, path: 2 }).length).toBeCloseTo(400 * PI, 1);
    expect(() => readTrack(text, { width, path: 3 })).toThrow(
      /path is 3, but the file has 2 lines/,
    );
  });
});

describe("drawings", () => {
  const OVAL = "M0 0h100a30 30 0 0 1 0 60H0A30 30 0 0 1 0 0z";
  const oval = svg(`<path d="${OVAL}"/>`);

  test("width and scale are asked for at once", () => {
    expect(() => readTrack(oval)).toThrow(/option width.*option length.*option scale/);
  });

  test("straights and arcs keep their length and their coordinates", () => {
    const track = readTrack(oval, { width, scale: 2 });
    expect(track).toMatchObject({ closed: true, yUp: false });
    expect(abs(track.length - 400 - 120 * PI)).toBeLessThan(0.1);
    expect(track.locate({ x: 260, y: 60 }).offset).toBeCloseTo(0, 1);
  });

  test("length sets the size, and leaves the width alone", () => {
    const track = readTrack(oval, { width, length: 3000 });
    expect(track.length).toBeCloseTo(3000, 2);
    expect(track.at(5).left).toBe(5);
  });

  test("transforms apply from the inside out, and hidden or repeated paths do not count", () => {
    const path = `<path transform="scale(2)" d="${OVAL}"/>`;
    const unseen = `<defs><path d="M0 0h900"/></defs><path style="display:none" d="M0 9h900"/>`;
    const text = svg(`${unseen}<g transform="translate(7 9)">${path}${path}</g>`);
    expect(readTrack(text, { width, scale: 1 }).locate({ x: 267, y: 69 }).offset).toBeCloseTo(0, 1);
  });

  test("a polygon is a lap, and a polyline through the same corners is not", () => {
    const read = (tag) =>
      readTrack(svg(`<${tag} points="0,0 300,0 300,400"/>`), { width, scale: 1 });
    expect(abs(read("polygon").length - 1200)).toBeLessThan(15);
    expect(abs(read("polyline").length - 700)).toBeLessThan(5);
  });

  test("a quadratic curve is the open parabola y = x²/100", () => {
    const track = readTrack(svg(`<path d="M0 0Q50 0 100 100"/>`), { width: 2, scale: 1 });
    expect(track.closed).toBe(false);
    for (const { x, y } of track.points) expect(y).toBeCloseTo((x * x) / 100, 4);
  });
});

test.each([
  [
    gpx(`<trk>${segment(lap.with(2, [7, "north"]))}</trk>`),
    'line 4: lat must be a number, got "north"',
  ],
  [gpx(`<trk>${segment(lap)}`).slice(0, -200), "not valid XML"],
  [gpx(fixes("wpt", lap)), "no line"],
  [kml("7,45\n7,45.1\n7;45"), "line 3: the longitude must be a number"],
  [kml("7,45,7.1,45.1 7,45"), "2 or 3 numbers"],
  [
    geoJson(feature(lap.with(3, [7, null]))),
    "features[0].geometry.coordinates[3] must be two numbers",
  ],
  [geoJson(feature([[500_000, 5_600_000]])), "not a longitude and a latitude"],
  ['{\n"type": "LineString",\n}', "line 3, column 1: not valid JSON"],
  ['{"version": 1}', "type must be a GeoJSON type"],
  [svg('\n<path d="M0 0 L 5"/>'), "line 2: the path is not valid"],
  [`// my track\n${geoJson(feature(lap))}`, "line 1, column 1: not valid JSON"],
  ["<html></html>", "not GPX, KML or SVG"],
  [`{"a":${"[".repeat(100_000)}`, "nested 100 deep"],
  [svg("<g>".repeat(20_000) + "</g>".repeat(20_000)), "nested 100 deep"],
])("a bad file is refused with its cause: %#", (text, message) => {
  expect(() => readTrack(text, { width })).toThrow(
    expect.objectContaining({ name: "PrallError", message: expect.stringContaining(message) }),
  );
});

test("bad arguments are named", () => {
  expect(() => readTrack(new ArrayBuffer(3))).toThrow(/text must be a file's text/);
  expect(() => readTrack("", { scale: 1, length: 2 })).toThrow(/not both/);
  expect(() => readTrack("", { format: "dxf" })).toThrow(/format must be one of/);
});
