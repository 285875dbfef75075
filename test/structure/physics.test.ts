// The layers of src/physics. Imports of types count, which the linter's rule against cycles skips.
import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = "src/physics";

/** Lowest first. A file is in the first layer that matches it. */
const LAYERS = Object.entries({
  basics: /^(generated\/.*|error|check|limits|point|random|kinds)$/,
  memory: /^(runtime\/(checks|compile|instance|pool|image|space|gate)|math|trigonometry)$/,
  descriptions:
    /^(settings|rollback\/state|joints\/(options|settings|take-over)|shapes\/(geometry|outline|decompose|measures|rounding|figure|materials))$/,
  runtime: /^(runtime\/.*|events\/(listeners|notice|dispatcher|question))$/,
  parts:
    /^(bodies\/(options|offsets|traits|body-state|body-traits|body-forces|surroundings|misplaced)|shapes\/(blueprint|form|record)|forces\/(settings|region|field|kinds))$/,
  handles:
    /^(engine|actors\/any-actor|bodies\/body|shapes\/shape|joints\/(joint|kinds|drive)|events\/types)$/,
  operations: /^(.*\/create|forces\/explode|(queries|rollback)\/.*|stepping)$/,
  world: /^(builder|world|agreement)$/,
  extensions: /^(actors|saving)\/.*$/,
  entries: /^(index|helpers)$/,
});

/** A body lists its shapes and joints, they name their bodies, and events name all three. */
const TIED_BY_PUBLIC_TYPES = [
  "bodies/body",
  "engine",
  "events/types",
  "joints/drive",
  "joints/joint",
  "joints/kinds",
  "shapes/shape",
];

const nameOf = (path) => path.replaceAll("\\", "/").replace(/\.ts$/, "");
const sourceOf = (file) => readFileSync(`${ROOT}/${file}.ts`, "utf8");
const layerOf = (file) => LAYERS.findIndex(([, pattern]) => pattern.test(file));

const files = readdirSync(ROOT, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map(nameOf)
  .toSorted();

const imports = new Map(
  files.map((file) => [
    file,
    ts
      .preProcessFile(sourceOf(file))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => nameOf(posix.join(posix.dirname(file), fileName))),
  ]),
);

function reachedFrom(file) {
  const reached = new Set(imports.get(file));
  for (const each of reached) for (const next of imports.get(each)) reached.add(next);
  return reached;
}

test("every file is in a layer, and imports from none above its own", () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  const upwards = files.flatMap((file) =>
    imports
      .get(file)
      .filter((other) => layerOf(other) > layerOf(file))
      .map((other) => `${file} imports ${other}`),
  );
  expect(upwards).toEqual([]);
});

test("only the files that the public types tie together are in a cycle", () => {
  expect(files.filter((file) => reachedFrom(file).has(file))).toEqual(TIED_BY_PUBLIC_TYPES);
});

test("only the gate, the moving of worlds and pure mathematics reach the core", () => {
  const using = (pattern) => files.filter((file) => pattern.test(sourceOf(file)));
  expect(using(/\.enter\(/)).toEqual(["runtime/gate"]);
  expect(using(/\.core\b/)).toEqual(["runtime/instance", "runtime/pool", "runtime/space"]);
  expect(using(/\banyCore\b/)).toEqual(["runtime/pool", "trigonometry"]);
});
