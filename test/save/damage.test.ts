import { stringify } from "devalue";
import { World, math } from "prall";
import { loadWorld, saveLimits, saveWorld } from "prall/save";
import { expect, test } from "vitest";
import { readFile, writeFile } from "../../src/save/file.ts";
import { readScene, writeScene } from "../../src/save/scene.ts";
import { busyWorld, refusalOf } from "../api/support.ts";
import { runFor } from "../support/measure.ts";
import { trials, whole } from "../support/trials.ts";

function played() {
  const world = busyWorld(30);
  runFor(world, 0.5);
  return world;
}

const bytes = saveWorld(played());
const refusal = (given, options?) => refusalOf(() => loadWorld(given, options));
const text = (value) => new TextEncoder().encode(value);
/** With a checksum that fits, as a faulty program's save would have. */
const withSections = (changes) => writeFile({ ...readFile(bytes), ...changes });

test("what is no save is refused with its cause", () => {
  expect(refusal("prallsav").message).toMatch(/bytes must be a Uint8Array/);
  expect(refusal(new Uint8Array()).message).toMatch(/no bytes/);
  expect(refusal(text('{ "version": 1 }')).message).toMatch(/use loadLevel/);
  expect(refusal(Buffer.concat([bytes, text("\n")])).message).toMatch(/bytes after its end/);
  expect(refusal(bytes.with(8, 3)).code).toBe("newer-version");
  expect(refusal(new Uint8Array(saveLimits.bytes + 1)).code).toBe("limit");
  expect(refusal(bytes, { kinds: [Map] }).message).toMatch(/kinds\[0\] must be a class/);
  expect(refusalOf(() => saveWorld({})).message).toMatch(/world must be a World/);
});

trials("a save that is cut off, or has a bit changed, is refused", 200, (random) => {
  const at = whole(random, 1, random() < 0.2 ? 40 : bytes.length - 1);
  expect(refusal(bytes.subarray(0, at)).message).toMatch(/cut off/);
  const changed = bytes.with(at, bytes[at] ^ (1 << whole(random, 0, 7)));
  expect(["invalid-file", "newer-version"]).toContain(refusal(changed).code);
});

test("a description that disagrees with the memory is refused", () => {
  const spoilers = [
    (scene) => scene.bodies.pop(),
    (scene) => scene.bodies[1].shapes.pop(),
    (scene) => (scene.bodies[2].id = scene.bodies[1].id),
    (scene) => (scene.joints[0].kind = "rope"),
    (scene) => (scene.fields = []),
    (scene) => (scene.settings.substeps = 5),
    (scene) => (scene.joints = null),
  ];
  for (const spoil of spoilers) {
    const scene = readScene(readFile(bytes));
    spoil(scene);
    expect(refusal(withSections(writeScene(scene))).code).toBe("invalid-file");
  }
  const { bodies } = readFile(bytes);
  const endless = new Uint8Array(Float64Array.of(1, 0, 1, 1, 0, 3, 1e15).buffer);
  for (const spoilt of [bodies.subarray(0, -4), endless])
    expect(refusal(withSections({ bodies: spoilt })).code).toBe("invalid-file");
});

test("a few bytes cannot stand for an endless state", () => {
  let doubled = [];
  for (let depth = 0; depth < 60; depth++) doubled = [doubled, doubled];
  for (const value of [doubled, Object.assign([], { length: 4e9 })]) {
    const logic = text(stringify({ state: { value }, actors: [] }));
    expect(refusal(withSections({ logic })).code).toBe("invalid-file");
  }
});

/** With the digest of core/archive/packing.ts. */
function withMemory(memory) {
  const words = new Int32Array(4 * Math.ceil(memory.length / 16));
  new Uint8Array(words.buffer).set(memory);
  const lanes = Array(4).fill(memory.length);
  for (const [at, word] of words.entries()) {
    const product = Math.imul(lanes[at % 4] ^ word, 0x2c1b3c6d);
    lanes[at % 4] = product ^ (product >>> 15);
  }
  const extent = Uint8Array.from(readFile(bytes).extent);
  new Int32Array(extent.buffer)[1] = lanes.reduce(
    (sum, lane, index) => sum + (2 * index + 1) * lane,
    0,
  );
  return withSections({ memory, extent });
}

test("wrong memory under a right checksum is refused, or harms no other world", () => {
  const expected = [played().hash(), math.sin(1e22)];
  const outcomes = new Set();
  const { memory } = readFile(bytes);
  for (let at = 0; at < memory.length; at += 53) {
    try {
      const world = loadWorld(withMemory(memory.with(at, memory[at] ^ (1 << (at % 8)))));
      runFor(world, 0.05);
      outcomes.add("ran");
    } catch (error) {
      outcomes.add(error.name === "PrallError" ? error.code : String(error));
    }
  }
  expect(["ran", "invalid-file", "internal", "blow-up"]).toEqual(
    expect.arrayContaining([...outcomes]),
  );
  expect([outcomes.has("ran"), outcomes.has("invalid-file")]).toEqual([true, true]);
  for (let round = 0; round < 7; round++)
    expect([played().hash(), math.sin(1e22)]).toEqual(expected);
});

test("a world that scribbles over its instance leaves nothing of that to the next", () => {
  const expected = played().hash();
  const spoilt = Array.from({ length: 6 }, () => new World());
  for (const { engine } of spoilt) new Uint8Array(engine.space.u8.buffer).fill(0xab, 0, 65_536);
  for (let round = 0; round < 7; round++) expect(played().hash()).toBe(expected);
});
