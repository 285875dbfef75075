import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import "prall/fluid";
import { loadLevel } from "prall/level";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { versionThree } from "../level/fixture.ts";
import { buildProgram } from "../support/program.ts";

const program = resolve(`build/cli-test-${process.pid}.js`);
const ball = { kind: "circle", tag: "ball", radius: 0.1, vx: 3 };
const level = {
  version: 1,
  gravity: { x: 0, y: 10 },
  timeStep: 0.1,
  bodies: [{ type: "static", tag: "post" }, ball],
};
let folder;

const write = (name, content) => fs.writeFileSync(join(folder, name), content);
const read = (name) => fs.readFileSync(join(folder, name), "utf8");
const files = () => fs.readdirSync(folder).toSorted();
const rows = (name) => Papa.parse(read(name), { header: true, skipEmptyLines: true }).data;
const prall = (line) =>
  spawnSync(process.execPath, [program, ...line.split(" ")], { cwd: folder, encoding: "utf8" });

beforeAll(() => {
  buildProgram(program);
});
afterAll(() => fs.rmSync(program, { force: true }));
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "prall-run-"));
  write("level.json", JSON.stringify(level));
  return () => fs.rmSync(folder, { recursive: true });
});

test("it prints only the hash that the library gives, also with a byte order mark and CRLF", () => {
  const world = loadLevel(level);
  for (let step = 0; step < 20; step++) world.step();
  write("level.json", `\uFEFF${JSON.stringify(level, null, 2).replaceAll("\n", "\r\n")}`);
  expect(prall("run level.json --seconds 2")).toMatchObject({
    status: 0,
    stdout: `${world.hash()}\n`,
    stderr: "",
  });
});

test("it runs a level with liquids to the library's hash, and names a bad one's place", () => {
  const world = loadLevel(versionThree);
  for (let step = 0; step < 90; step++) world.step();
  write("level.json", versionThree);
  const { stdout } = prall("run level.json --seconds 1.5");
  expect(stdout.split("\n").slice(0, 2)).toEqual([world.hash(), "outcome: won"]);
  write("level.json", JSON.stringify({ version: 3, fluids: [{ spacing: 0 }] }));
  expect(prall("run level.json")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: level\.json: fluids\[0\]\.spacing: must be/),
  });
});

test("the table follows a thrown ball's parabola from the start to the last step", () => {
  prall("run level.json --seconds 1 --every 3 --out a.csv --plot a.svg");
  expect(rows("a.csv").map((row) => row.time)).toEqual(["0", "0.3", "0.6", "0.9", "1"]);
  for (const { time, body, tag, x, y, vy } of rows("a.csv")) {
    expect([body, tag]).toEqual(["1", "ball"]);
    expect([x - 3 * time, y - 5 * time * time, vy - 10 * time]).toEqual(
      Array(3).fill(expect.closeTo(0, 4)),
    );
  }
  expect(read("a.svg")).toMatch(/^<svg.*<\/svg>\s*$/s);
  expect(read("a.svg")).toMatch(/d="M[^L"]+(L[^L"]+){10}"/);
  expect(files()).toEqual(["a.csv", "a.svg", "level.json"]);
});

test("--tag picks the bodies to follow", () => {
  prall("run level.json --seconds 0 --tag post --out a.csv");
  expect(rows("a.csv").map((row) => row.tag)).toEqual(["post"]);
});

test("tags stay text in the table and in the picture", () => {
  const guarded = ["=1+1", "+1", "-x", "@a", "\t=1", " =1", "=a\nb", "007", "1/2"];
  const plain = ['a,"b"', "<script>&", "8ball"];
  const bodies = [...guarded, ...plain].map((tag, x) => ({ ...ball, tag, x: -x }));
  write("level.json", JSON.stringify({ version: 1, bodies }));
  prall("run level.json --seconds 0 --out a.csv --plot a.svg");
  expect(rows("a.csv").map((row) => row.tag)).toEqual([
    ...guarded.map((tag) => `'${tag}`),
    ...plain,
  ]);
  expect(rows("a.csv")[1].x).toBe("-1");
  expect(read("a.svg")).toMatch(/&(lt|#60);script/);
  expect(read("a.svg")).not.toContain("<script");
});

test.each([
  ["run --help", 0, /--seconds/],
  ["run", 2, /missing required argument/],
  ["walk", 2, /unknown command/],
  ["run level.json --seconds 1,5", 2, /such as 2\.5/],
  ["run level.json --seconds 1e12", 2, /the limit is/],
  ["run level.json --every 0", 2, /whole number/],
  ["run level.json --tag bal", 2, /no body has the tag "bal"/],
  ["run level.json --out ./level.json", 2, /different files/],
  ["run level.json --out a --plot a", 2, /different files/],
  ["run none.json", 1, /none\.json: no such file/],
  ["run .", 1, /is a folder/],
  ["run level.json --out a.csv --plot .", 1, /cannot write \.: it is a folder/],
  ["run level.json --out a.csv --plot no/a.svg", 1, /no\/a\.svg: no such file/],
])("prall %s exits with %i, says why and writes nothing", (line, status, message) => {
  const result = prall(line);
  expect(result.status).toBe(status);
  expect(status === 0 ? result.stdout : result.stderr).toMatch(message);
  expect(files()).toEqual(["level.json"]);
});

test.each([
  [
    JSON.stringify({ version: 1, bodies: [{ ...ball, radius: 0 }] }),
    /^error: level\.json: bodies\[0]\.radius: must/,
  ],
  [Buffer.from('{ "version": 1, "data": "é" }', "latin1"), /save it as UTF-8/],
  [
    JSON.stringify({
      ...level,
      bodies: [{ ...ball, x: 1e9 - 2e5, vx: 9e5 }],
      timeStep: 1,
      gravity: { x: 1e6, y: 0 },
    }),
    /in step \d+: bodies\[0] passed the limit/,
  ],
])("a bad level or a blow-up leaves an earlier output as it was (%#)", (content, message) => {
  write("level.json", content);
  write("a.csv", "earlier");
  expect(prall("run level.json --seconds 1000 --out a.csv")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect([files(), read("a.csv")]).toEqual([["a.csv", "level.json"], "earlier"]);
});

test("Ctrl+C leaves an earlier output as it was, and no draft", async () => {
  write("level.json", JSON.stringify({ ...level, gravity: { x: 0, y: 0 } }));
  write("a.csv", "earlier");
  const args = [program, ..."run level.json --seconds 1e7 --out a.csv".split(" ")];
  const child = spawn(process.execPath, args, { cwd: folder });
  onTestFinished(() => void child.kill("SIGKILL"));
  await expect.poll(() => files().length, { timeout: 30_000 }).toBe(3);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect([files(), read("a.csv")]).toEqual([["a.csv", "level.json"], "earlier"]);
});

test("an output that is a link stays a link", () => {
  write("real.csv", "earlier");
  fs.symlinkSync("real.csv", join(folder, "link.csv"));
  prall("run level.json --seconds 0 --out link.csv");
  expect(rows("real.csv")).toHaveLength(1);
});

test("it tells how each goal ended and when, after the hash", () => {
  // The ball moves at 3 m/s, so the step that ends at 0.4 s is the first to take it past x = 1.
  const area = { x: 2, y: 0, width: 2, height: 100 };
  const far = { ...area, x: 100 };
  const outcome = (goals) => {
    write("level.json", JSON.stringify({ ...level, goals }));
    return prall("run level.json --seconds 1").stdout.trim().split("\n").slice(1);
  };
  expect(outcome([{ kind: "reach", area }])).toEqual(["outcome: won", "goals[0]: won at 0.400 s"]);
  expect(
    outcome([
      { kind: "reach", area: far },
      { kind: "reach", area, avoid: true },
    ]),
  ).toEqual(["outcome: lost", "goals[0]: open", "goals[1]: lost at 0.400 s"]);
  expect(prall("run level.json --seconds 1").stderr).toBe("");
  expect(prall("run level.json --seconds 0.2").stderr).toMatch(
    /still open after 0.2 s. Give more --seconds/,
  );
});
