import { limits } from "prall";
import { levelLimits, loadLevel } from "prall/level";
import { expect, test } from "vitest";
import { errorOf, textOf, versionOne } from "./fixture.ts";

test.each([
  ["a byte order mark", `\uFEFF${versionOne}`],
  ["CRLF", versionOne.replaceAll("\n", "\r\n")],
  ["both, and tabs", `\uFEFF${versionOne.replaceAll("\n", "\r\n\t")}`],
  ["a $schema", versionOne.replace("{", '{ "$schema": "level.schema.json",')],
])("a level with %s loads like a clean one", (_, text) => {
  expect(textOf(loadLevel(text))).toBe(textOf(loadLevel(versionOne)));
});

const bowTie = [
  [0, 0],
  [1, 1],
  [1, 0],
  [0, 1],
].map(([x, y]) => ({ x, y }));

test.each([
  [
    (l) => (l.bodies[8].shapes[2].radius = -1),
    "bodies[8].shapes[2].radius: must be a number above 0, got -1",
  ],
  [(l) => (l.bodies[1].radius = "0.5"), 'bodies[1].radius: must be a number above 0, got "0.5"'],
  [
    (l) => (l.bodies[1]["top speed"] = 1),
    "bodies[1].top speed: is not an option; the options are radius,",
  ],
  [(l) => (l.bodies[1].kind = "destroy"), 'bodies[1].kind: must be one of "circle",'],
  [(l) => (l.bodies[1].material = "jelly"), 'bodies[1].material: must be one of "football",'],
  [(l) => (l.bodies[8].shapes[1].points = bowTie), "bodies[8].shapes[1].points: must"],
  [(l) => (l.bodies[10].to = l.bodies[10].from), "bodies[10].to: measured from `from`, must be"],
  [(l) => (l.bodies[2] = null), "bodies[2]: must be a plain object"],
  [(l) => (l.bodies = {}), "bodies: must be a list"],
  [(l) => (l.joints[0].b = "dor"), 'joints[0].b: no body has the tag "dor"'],
  [(l) => (l.joints[0].b = "cog"), 'joints[0].b: 2 bodies have the tag "cog"'],
  [(l) => (l.joints[0].b = 15), "joints[0].b: must be a body's tag, or its position among the 15"],
  [(l) => (l.joints[0].b = 0), "joints[0].b: must be another body than a"],
  [(l) => delete l.joints[0].anchor, "joints[0].anchor: must be a point"],
  [(l) => (l.joints[0].limits.max = -2), "joints[0].limits.max: must be at least min"],
  [(l) => (l.joints[0].spring.frequency = 1), "joints[0].spring.stiffness: and frequency cannot"],
  [(l) => (l.fields[3].width = 0), "fields[3].width: must be a number above 0"],
  [(l) => (l.materials["soft clay"].friction = -1), "materials.soft clay.friction: must be"],
  [(l) => (l.gravity = 9.81), "gravity: must be a point"],
  [(l) => (l.bodys = []), "bodys: is not an option; the options are $schema, version,"],
  [(l) => (l.state = []), "state: must be a plain object"],
  [(l) => delete l.version, "version: must be the number 1, 2 or 3, got undefined"],
])("an error gives the path and the cause (%#)", (spoil, start) => {
  const level = JSON.parse(versionOne);
  spoil(level);
  const { code, message } = errorOf(() => loadLevel(level));
  expect([code, message.slice(0, start.length)]).toEqual(["invalid-file", start]);
});

test("a newer version is refused as such, whatever else it holds", () => {
  const { code, message } = errorOf(() => loadLevel('{ "goals": [], "bodies": 1, "version": 4 }'));
  expect(code).toBe("newer-version");
  expect(message).toMatch(/version 4.*update prall/);
});

test.each([
  ['{\n  "version": 1,\n}', /^line 3, column 1: .*no comma/],
  ['{\r\n  "version": 1\r\n  "sleep": true }', /^line 3, column 3: .*comma expected/],
  ['{ // mine\n"version": 1 }', /^line 1, column 3: .*no comments/],
  ["{ “version”: 1 }", /^line 1, column 3: .*straight double quotes/],
  ['{ "version": 1, "bodies": [{}', /at the end: a ] is missing/],
  ['{ "version": 1, "bodies": [{}],\n"bodies": [] }', /^line 2, column 1: "bodies" is given twice/],
  ['{ "version": 1, "data": 1e999 }', /^data: must be plain JSON data, got Infinity/],
  ["\uFEFF\r\n", /empty/],
  ["[]", /^level: must be a plain object/],
  [new Uint8Array(2), /^level: must be a plain object/],
  [undefined, /^level: must be a plain object/],
])("what is not a level's JSON is refused with the place and the cause (%#)", (text, message) => {
  expect(errorOf(() => loadLevel(text)).message).toMatch(message);
});

test.each([
  ["text", () => "x".repeat(levelLimits.characters + 1)],
  ["nesting", () => "[".repeat(1e6)],
  ["nesting of data", () => ({ version: 1, data: JSON.parse("[".repeat(101) + "]".repeat(101)) })],
  ["bodies", () => ({ version: 1, bodies: Object.assign([], { length: limits.bodies + 1 }) })],
])("a level past the limit of %s is refused", (_, make) => {
  expect(errorOf(() => loadLevel(make())).code).toBe("limit");
});
