import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { DOMParser } from "@xmldom/xmldom";
import Papa from "papaparse";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildProgram } from "../support/program.ts";

const program = resolve(`build/cli-line-test-${process.pid}.js`);
const folder = fs.mkdtempSync(join(tmpdir(), "prall-line-"));
const read = (name) => fs.readFileSync(join(folder, name), "utf8");
const prall = (line) =>
  spawnSync(process.execPath, [program, "line", ...line.split(" ")], {
    cwd: folder,
    encoding: "utf8",
  });
const seconds = ({ stdout }) => Number(/time: ([\d.]+) s/.exec(stdout)[1]);
const ring = (radius, rest = "") =>
  Array.from({ length: 90 }, (_, i) => (Math.PI * i) / 45)
    .map((angle) => `${radius * Math.cos(angle)},${radius * Math.sin(angle)}${rest}`)
    .join("\n");

beforeAll(() => {
  buildProgram(program);
  const files = {
    "ring.csv": ring(50, ",5,5"),
    "session.csv": [ring(50), ring(50), "50,0.01"].join("\n"),
    "inner.csv": ring(45),
    "outer.csv": ring(55),
    "bad.csv": "x,y,width\n0,0,8\n5,five,8",
    "corner.csv": "x,y,width\n0,0,8\n50,0,8\n90,20,8\n100,70,8",
    "corner.svg": '<svg><path d="M0 0H50Q100 0 100 70"/></svg>',
    "strip.csv": "x;y;width\n0;0;8\n100;0;8",
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
});
afterAll(() => [program, folder].forEach((path) => fs.rmSync(path, { recursive: true })));

test("on a ring the line keeps to the inside, at √(grip · radius)", () => {
  const result = prall("ring.csv --grip 10 --clearance 1 --out line.csv");
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(seconds(result)).toBeCloseTo(2 * Math.PI * Math.sqrt(46 / 10), 1);
  expect(read("line.csv")).toMatch(/^x_m,y_m,.*\n-?\d+\.\d{6},/);
  const { data } = Papa.parse(read("line.csv"), { header: true, skipEmptyLines: true });
  expect(data.length).toBeGreaterThan(50);
  for (const row of data) {
    expect(Math.abs(Math.hypot(row.x_m, row.y_m) - 46)).toBeLessThan(0.1);
    expect(Math.abs(row.speed_mps - Math.sqrt(460))).toBeLessThan(0.2);
  }
});

test("it says which lap it took, and how long that was before scaling", () => {
  expect(prall("session.csv --width 10 --scale 2").stdout).toMatch(
    /track: 628.3 m, closed\nread: line 1, lap 1 of 2, 314.2 m long before any scaling/,
  );
});

test("two files are the two edges", () => {
  expect(seconds(prall("inner.csv outer.csv"))).toBeCloseTo(2 * Math.PI * Math.sqrt(45.75 / 12), 1);
});

test("a strip takes v/a to reach the top speed, and the rest at that speed", () => {
  expect(seconds(prall("strip.csv --engine 4 --top-speed 20"))).toBeCloseTo(5 + 50 / 20, 1);
});

test.each([
  ["corner.csv", -1],
  ["corner.svg --width 8 --scale 1", 1],
])("the plot of %s is the right way up, and shows the speed in colours", (track, down) => {
  expect(prall(`${track} --plot plot.svg`).status).toBe(0);
  const picture = new DOMParser().parseFromString(read("plot.svg"), "image/svg+xml");
  const strokes = (id) => [...picture.getElementById(id).getElementsByTagName("polyline")];
  const heights = strokes("line").map((stroke) =>
    Number(stroke.getAttribute("points").split(/[ ,]/)[1]),
  );
  expect(Math.sign(heights.at(-1) - heights[0])).toBe(down);
  for (const id of ["line", "speed"]) {
    expect(
      new Set(strokes(id).map((stroke) => stroke.getAttribute("stroke"))).size,
    ).toBeGreaterThan(4);
  }
  expect(read("plot.svg")).not.toMatch(/NaN|undefined|Infinity/);
});

test.each([
  ["corner.svg", 1, /corner.svg: .*give --width.*give --length/],
  ["bad.csv", 1, /bad.csv: line 3: y must be a number, got "five"/],
  ["inner.csv bad.csv", 1, /second edge: line 3/],
  ["ring.csv --clearance 6", 1, /ring.csv: .*clearance/],
  ["absent.csv", 1, /absent.csv: no such file/],
  ["ring.csv --grip 0", 2, /--grip.*above 0/],
  ["ring.csv --plot ring.csv", 2, /different files/],
])("%s is refused, and leaves the folder as it was", (line, status, message) => {
  const before = fs.readdirSync(folder);
  const result = prall(`${line} --out refused.csv`);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(fs.readdirSync(folder)).toEqual(before);
});
