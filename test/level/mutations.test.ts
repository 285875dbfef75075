// Seeded. For a longer run: LEVEL_MUTATIONS=100000 LEVEL_SEED=2 npx vitest run test/level/mutations
import Ajv from "ajv";
import { PrallError, seededRandom } from "prall";
import "prall/fluid";
import { loadLevel, saveLevel } from "prall/level";
import { expect, test } from "vitest";
import { levelSchema } from "../../src/level/schema.ts";
import { run } from "../support/measure.ts";
import { errorOf, textOf, versionOne, versionThree } from "./fixture.ts";

const COUNT = Number(process.env.LEVEL_MUTATIONS ?? 300);
const SEED = Number(process.env.LEVEL_SEED ?? 1);
const fitsSchema = new Ajv().compile(levelSchema);
const samples = [versionOne, textOf(loadLevel(versionOne)), versionThree];
const ODD_VALUES = [
  null,
  true,
  false,
  0,
  -1,
  1,
  0.5,
  3,
  1e-300,
  1e-4,
  1e5,
  1e9,
  1e30,
  "",
  "cog",
  "static",
  "constructor",
  [],
  {},
  [[]],
  { x: 0, y: 0 },
];
const ODD_TEXT = [...'{}[]",:-.e09 \n\\\0\uFEFF', "null", "1e999", "//"];

/** Every [parent, key] in a tree. */
function placesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])]);
}

function pathsIn(node, path) {
  if (typeof node !== "object" || node === null) return [path];
  const step = (key) => (Array.isArray(node) ? `[${key}]` : `.${key}`);
  return [path, ...Object.keys(node).flatMap((key) => pathsIn(node[key], path + step(key)))];
}

function mutateTree(text, pick) {
  const level = JSON.parse(text);
  const places = placesIn(level);
  const [parent, key] = pick(places);
  const [donor, donorKey] = pick(places);
  pick([
    () => (parent[key] = pick(ODD_VALUES)),
    () => (parent[key] = Number(parent[key]) * pick([-1, 1e-3, 1.1, 1e3])),
    () => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
    () => (parent[key] = structuredClone(donor[donorKey])),
    () => (parent[donorKey] = structuredClone(donor[donorKey])),
  ])();
  return JSON.stringify(level);
}

function mutateText(text, pick) {
  const at = pick([...text].map((_, index) => index));
  return text.slice(0, at) + pick(["", pick(ODD_TEXT)]) + text.slice(at + pick([0, 1, 1, 20, 1e6]));
}

function outcomeOf(text) {
  let world;
  try {
    world = loadLevel(text);
  } catch (error) {
    if (!(error instanceof PrallError)) throw error;
    if (!/^(line \d+, column \d+: |the level is empty)/.test(error.message)) {
      const paths = pathsIn(JSON.parse(text.trim()), "");
      // An option that is missing has a path one step beyond those of the file.
      const leadsThere = (path) =>
        `.${error.message}`.startsWith(path) &&
        /^(\.\w+)?: /.test(`.${error.message}`.slice(path.length));
      expect(paths.some(leadsThere), error.message).toBe(true);
    }
    return "refused";
  }
  expect(fitsSchema(JSON.parse(text.trim())) || fitsSchema.errors).toBe(true);
  const saved = textOf(world);
  expect(fitsSchema(JSON.parse(saved)) || fitsSchema.errors).toBe(true);
  const again = loadLevel(saved);
  expect(textOf(again)).toBe(saved);
  for (const each of [world, again]) each.on("blowUp", () => {});
  run(again, 5);
  run(world, 5);
  expect(again.hash()).toBe(world.hash());
  const numbers = world.bodies.flatMap((body) => [body.x, body.y, body.angle, body.vx, body.vy]);
  expect(numbers.every(Number.isFinite)).toBe(true);
  return "loaded";
}

test.each([
  ["values", mutateTree],
  ["characters", mutateText],
])(
  "a level with mutated %s is refused with a place, or loads, saves and runs alike",
  (_, mutate) => {
    const random = seededRandom(SEED);
    const pick = (list) => list[Math.floor(random(0, list.length))];
    const outcomes = { loaded: 0, refused: 0 };
    for (let turn = 0; turn < COUNT; turn++) {
      const text = mutate(pick(samples), pick);
      try {
        outcomes[outcomeOf(text)]++;
      } catch (cause) {
        throw new Error(`Mutation ${turn} failed: ${text.replaceAll(/\n */g, "")}`, { cause });
      }
    }
    expect(Math.min(outcomes.loaded, outcomes.refused)).toBeGreaterThan(COUNT / 10);
  },
);

test("the schema offers exactly the options that the engine names", () => {
  const level = JSON.parse(versionOne);
  const { body, shape, joint, field } = levelSchema.$defs;
  const groups = [
    [body, level.bodies],
    [shape, level.bodies[8].shapes],
    [joint, level.joints],
    [field, level.fields],
  ];
  const ofTheFile = ["kind", "a", "b", "body", "ignore"];
  const sorted = (names) => names.filter((name) => !ofTheFile.includes(name)).toSorted();
  for (const [{ anyOf }, entries] of groups) {
    for (const entry of entries) {
      entry.unheardOf = 1;
      expect(fitsSchema(level)).toBe(false);
      const named = errorOf(() => loadLevel(level))
        .message.split("the options are ")[1]
        .split(", ");
      delete entry.unheardOf;
      const forms = anyOf.filter((each) => each.properties.kind?.const === entry.kind);
      const offered = new Set(forms.flatMap(({ properties }) => Object.keys(properties)));
      expect(sorted([...offered])).toEqual(sorted(named));
    }
  }
  expect(fitsSchema(saveLevel(loadLevel(level)))).toBe(true);
});
