import { readTrack } from "prall/racing";
import { expect, test } from "vitest";

const points = Array.from({ length: 24 }, (_, i) => ({
  x: Number((1500 * Math.cos((Math.PI * i) / 12) + 0.25).toFixed(2)),
  y: Number((900 * Math.sin((Math.PI * i) / 12) + 0.25).toFixed(2)),
  left: 5.5,
  right: 4.25,
}));
const rows = points.map(({ x, y, left, right }) => [x, y, right, left].join());
const HEADER = "# x_m,y_m,w_tr_right_m,w_tr_left_m";
const clean = [HEADER, ...rows, ""].join("\n");
const german = clean.replaceAll(",", ";").replaceAll(".", ",");
const table = (header, row) => [header, ...points.map(row)].join("\n");
const withRow = (line, row) =>
  clean
    .split("\n")
    .with(line - 1, row)
    .join("\n");

test.each(
  Object.entries({
    clean,
    "no header": rows.join("\n"),
    "spaces after commas": clean.replaceAll(",", ", "),
    "semicolons and decimal commas": german,
    "tabs and decimal commas": german.replaceAll(";", "\t"),
    "aligned with spaces": clean.replaceAll(",", "   ").replaceAll("\n", "\n  "),
    "a byte order mark and CRLF": `\uFEFF${clean.replaceAll("\n", "\r\n")}`,
    "quoted decimal commas": german.replaceAll(/[^;\n]+/g, '"$&"').replaceAll(";", ","),
    "a title and blank rows": `My circuit, 2nd try;;;\n;;;\n${german.replaceAll("\n", "\n;;;\n\n")}`,
    "a title and no header": `My circuit\n${rows.join("\n")}`,
    "a separator line": `sep=;\n${german}`,
    "a row of units": withRow(1, "x,y,right,left\n[m],[m],[m],[m]"),
    "a code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
    "upper case": clean.toUpperCase(),
    "repeated points": [HEADER, ...rows.flatMap((row) => [row, row]), rows[0]].join("\n"),
    "empty columns at both sides": clean.replaceAll(/^.+$/gm, ",$&,,"),
    "other columns in another order": table(
      "Note,Left (m),Y,X,Right (m)",
      (p) => `"a,\nb",5.5,${p.y},${p.x},4.25`,
    ),
    "grouped thousands": table("x;y;right;left", (p) =>
      [p.x, p.y, 4.25, 5.5].map((n) => n.toLocaleString("de")).join(";"),
    ),
    "typographic minus signs": clean.replaceAll("-", "−"),
  }),
)("a table gives exactly its points: %s", (_, text) => {
  const track = readTrack(text);
  expect(track.points).toEqual(points);
  expect(track.closed).toBe(true);
});

test("map coordinates in the millions are kept", () => {
  const text = table("Easting,Northing,Width", ({ x, y }) => `${x + 500_000},${y + 5_600_000},9`);
  expect(readTrack(text).points[0]).toEqual({
    x: 501_500.25,
    y: 5_600_000.25,
    left: 4.5,
    right: 4.5,
  });
});

test("a race line, with notes above its header and x in the second column, needs a width", () => {
  const text = table(
    "# 7c82-47b4\n# s_m; x_m; y_m; psi_rad",
    ({ x, y }, i) => `${i};${x};${y};0.5`,
  );
  expect(() => readTrack(text)).toThrow(/no road width: give the option width/);
  expect(readTrack(text, { width: 2 }).points[3]).toEqual({ ...points[3], left: 1, right: 1 });
});

test("scale and length resize the file's widths too, and width replaces them", () => {
  const { length } = readTrack(clean);
  expect(readTrack(clean, { scale: 10 }).points[0]).toEqual({
    x: 15_002.5,
    y: 2.5,
    left: 55,
    right: 42.5,
  });
  expect(readTrack(clean, { length: length / 2 }).points[0].left).toBeCloseTo(2.75, 9);
  expect(readTrack(clean, { scale: 10, width: 8 }).points[0].left).toBe(4);
});

test.each([
  ["a lap", rows, true],
  ["half a lap", rows.slice(0, 13), false],
  ["a straight", ["0,0,4,4", "50,0,4,4", "100,0,4,4"], false],
  ["the corners of a square", ["0,0,4,4", "90,0,4,4", "90,90,4,4", "0,90,4,4"], true],
  [
    "a hairpin",
    ["0,0", "100,0", "114,6", "120,20", "114,34", "100,40", "0,40"].map((row) => `${row},4,4`),
    false,
  ],
])("whether it is closed shows in the points, unless an option says: %s", (_, lines, closed) => {
  expect(readTrack(lines.join("\n")).closed).toBe(closed);
  expect(readTrack(lines.join("\n"), { closed: !closed }).closed).toBe(!closed);
});

test.each([
  [withRow(7, "12,abc,4,5"), 'line 7: y must be a number, got "abc"'],
  [withRow(2, "n/a,1,4,5"), 'line 2: x must be a number, got "n/a"'],
  [withRow(2, "#N/A,1,4,5"), 'line 2: x must be a number, got "#N/A"'],
  [`\n\n${withRow(7, "12,3,4")}`, "line 9: left is missing"],
  [withRow(5, "12,3,-4,5"), "line 5: right must be from 0"],
  [withRow(5, "1e999,3,4,5"), "line 5: x must be from"],
  [withRow(5, "12,5,3,5,4,5"), "line 5 has 6 cells"],
  [withRow(5, '"12,3,4,5'), "line 5: a quote"],
  [withRow(1, "x_ft,y_ft,right_ft,left_ft"), "names no x and y"],
  [withRow(1, "x,y,x,left"), "two columns are named for x"],
  [german.replace("4,25", "4.25"), 'line 2: right is "4.25", but the file\'s decimal mark is ","'],
  ["x\ty\twidth\n0\t0\t8\n1,250\t0\t8", 'line 3: x: "1,250" may have decimals or thousands'],
  ["1,2,3\n4,5,6", "3 columns and no header"],
  [HEADER, "no line"],
  [" \n", "empty"],
  ["PK\u0003\u0004\0\0", "not UTF-8 text"],
])("a bad table is refused with the place and the cause: %#", (text, message) => {
  expect(() => readTrack(text)).toThrow(
    expect.objectContaining({ code: "invalid-file", message: expect.stringContaining(message) }),
  );
});

test("too many characters or points are refused", () => {
  expect(() => readTrack("1".repeat(50_000_001))).toThrow(/50000000 characters/);
  expect(() => readTrack("1,2\n".repeat(260_000))).toThrow(/at most 250000 points/);
});
