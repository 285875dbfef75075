// Pools, taps, drains and fill goals in the level editor.
import { fluidsOf } from "prall/fluid";
import { loadLevel, saveLevel } from "prall/level";
import { expect, test } from "vitest";
import { copy, paste, remove } from "../../site/levels/clipboard.ts";
import { LevelEditor } from "../../site/levels/editor.ts";
import { move, resize, turn } from "../../site/levels/edits.ts";
import { frameOf } from "../../site/levels/geometry.ts";
import { handlesOf } from "../../site/levels/handles.ts";
import { itemUnder, itemsIn } from "../../site/levels/picking.ts";
import { sectionsOf } from "../../site/levels/properties.ts";
import { itemsOf } from "../../site/levels/scene.ts";
import { TOOLS } from "../../site/levels/tools.ts";
import { doubtAbout, nameOf } from "../../site/levels/words.ts";
import { versionThree } from "../level/fixture.ts";

function use(editor, name, ...places) {
  const spots = places.map(([x, y]) => ({ x, y, bodies: [] }));
  const { make } = TOOLS.find(({ label }) => label === name);
  editor.edit((plan) => [make(plan, spots, editor.metre)]);
}

function write(editor, name, value) {
  const properties = sectionsOf(editor.scene, editor.selection).flatMap(([, each]) => each);
  editor.edit((plan) => properties.find(({ label }) => label === name).write(plan, value));
}

const namesOf = ({ scene: { plan } }, items) => items.map((item) => nameOf(plan, item));
const chosen = (editor) => namesOf(editor, editor.selection);
const levelIn = (editor) => JSON.parse(editor.scene.text);
const countsOf = (editor) => fluidsOf(editor.scene.world).map(({ count }) => count);
const partsIn = (editor) => itemsOf(editor.scene.plan, ["liquidParts"]);

function select(editor, ...names) {
  const { plan } = editor.scene;
  editor.selection = itemsOf(plan).filter((item) => names.includes(nameOf(plan, item)));
  expect(editor.selection).toHaveLength(names.length);
}

/** A drain, a tap and then a pool of 2 m by 1 m. */
function plumbed(more?) {
  const editor = new LevelEditor({ version: 1, ...more });
  use(editor, "Drain", [8, 8]);
  use(editor, "Tap", [4, 0]);
  use(editor, "Pool", [0, 0], [2 * editor.metre, editor.metre]);
  return editor;
}

test.each([1, 50])("at %d pixels a metre, new parts join one liquid", (pixelsPerMeter) => {
  const editor = plumbed({ pixelsPerMeter });
  expect([chosen(editor), countsOf(editor)]).toEqual([["Pool 1"], [20 * 10]]);
  use(editor, "Fill", [0, 0], [editor.metre, editor.metre]);
  expect(levelIn(editor)).toMatchObject({
    version: 3,
    fluids: [{ taps: [{ vy: 3 * pixelsPerMeter }], drains: [{}] }],
    goals: [{ kind: "fill", count: 50 }],
  });
});

test("a pool is filled anew when it is resized, and when a body is put into it", () => {
  const editor = plumbed();
  editor.edit((plan) => resize(plan, editor.selection[0], { x: 2, y: 1 }, { x: -1, y: 0 }));
  expect(countsOf(editor)).toEqual([40 * 10]);
  use(editor, "Wall", [3, 0], [4, 1]);
  expect(countsOf(editor)).toEqual([30 * 10]);
});

test("a tap is turned, aimed and widened, and its speed and direction are set apart", () => {
  const editor = plumbed();
  const tap = () => levelIn(editor).fluids[0].taps[0];
  select(editor, "Tap 1");
  editor.edit((plan) => turn(plan, editor.selection, Math.PI / 2));
  expect(tap()).toEqual({ x: 4, y: 0, vx: -3, width: 0.4 });
  editor.edit(handlesOf(editor, 0.01)[0].dragTo({ x: 5, y: 0 }));
  editor.edit(handlesOf(editor, 0.01)[1].dragTo({ x: 3, y: -0.5 }));
  expect(tap()).toEqual({ x: 4, y: 0, vx: 4, width: 1 });
  write(editor, "Direction °", -90);
  write(editor, "Speed", 6);
  expect(tap()).toEqual({ x: 4, y: 0, vy: -6, width: 1 });
});

test("a part gets a liquid of its own and comes back, and stays selected", () => {
  const editor = plumbed();
  write(editor, "Part of", "New liquid");
  write(editor, "Like", "honey");
  expect([chosen(editor), countsOf(editor)]).toEqual([["Pool 1 of liquid 2"], [0, 200]]);
  expect(levelIn(editor).fluids.map(({ viscosity }) => viscosity)).toEqual([undefined, 1]);
  write(editor, "Part of", "Liquid 1");
  expect([chosen(editor), countsOf(editor)]).toEqual([["Pool 1"], [200]]);
});

test("a copy joins its own liquid, and brings that liquid to another level", () => {
  const editor = plumbed();
  write(editor, "Viscosity", 0.5);
  select(editor, "Pool 1", "Tap 1");
  const copied = copy(editor.scene.plan, editor.selection);
  editor.edit((plan) => paste(plan, copied, { x: 0, y: 5 }));
  expect([chosen(editor), countsOf(editor)]).toEqual([["Pool 2", "Tap 2"], [400]]);
  const other = plumbed();
  other.edit((plan) => paste(plan, copied, { x: 0, y: 5 }));
  expect(levelIn(other).fluids[1]).toMatchObject({ viscosity: 0.5, taps: [{ x: 4, y: 5 }] });
});

test("the last part takes its liquid with it, but a game's empty liquid stays", () => {
  const editor = new LevelEditor({ version: 3, fluids: [{ tag: "rain" }, { tag: "tea" }] });
  use(editor, "Pool", [0, 0]);
  const { text } = editor.scene;
  editor.edit((plan) => remove(plan, editor.selection));
  expect(levelIn(editor).fluids).toEqual([{ tag: "rain" }]);
  editor.undo();
  expect([editor.scene.text, chosen(editor)]).toEqual([text, ["Pool 1 of tea"]]);
});

test("a file's liquids stay whole, and its round drain and flowed liquid can be moved", () => {
  const editor = new LevelEditor(versionThree);
  write(editor, "Title", "Other");
  expect(levelIn(editor).fluids).toEqual(saveLevel(loadLevel(versionThree)).fluids);
  const places = () => partsIn(editor).map((item) => frameOf(editor.scene, item));
  const before = places();
  editor.edit((plan) => move(plan, partsIn(editor), { x: 8, y: 0 }));
  expect(places().map(({ x }) => x)).toEqual(before.map(({ x }) => expect.closeTo(x + 8, 6)));
  expect(levelIn(editor).fluids[1].particles.positions).toEqual([9, 1, 9.125, 1]);
});

test("a pool that joins flowed liquid becomes part of it, and a copy of that is a new liquid", () => {
  const editor = new LevelEditor(versionThree);
  use(editor, "Pool", [10, 0], [11, 1]);
  expect([chosen(editor), countsOf(editor)]).toEqual([["Liquid 2"], [180, 2 + 8 * 8]]);
  editor.edit((plan) => paste(plan, copy(plan, editor.selection), { x: 20, y: 0 }));
  expect([chosen(editor), countsOf(editor)]).toEqual([["Liquid 3"], [180, 66, 66]]);
});

test("a click finds the smallest area there, and a rectangle the parts in it", () => {
  const editor = plumbed();
  use(editor, "Fill", [-1, -1], [9, 9]);
  const found = [
    { x: 1, y: 0.5 },
    { x: 4, y: 0.6 },
    { x: 8, y: 8 },
    { x: 5, y: 5 },
  ].map((point) => itemUnder(editor.scene, point, 0.05));
  expect(namesOf(editor, found)).toEqual([
    "Pool 1",
    "Tap 1",
    "Drain 1",
    "Goal: Bring 5000 particles here",
  ]);
  const within = itemsIn(editor.scene, { x: 2, y: 0, width: 5, height: 2 });
  expect(namesOf(editor, within)).toEqual(["Pool 1", "Tap 1"]);
});

test.each([
  ["Tap 1", "Speed", 0, /^Tap 1: the speed/],
  ["Tap 1", "Own colour", "wet", /^Tap 1: color must be a colour/],
  ["Pool 1", "Width", 1e6, /^Pool 1: a liquid can have/],
  ["Drain 1", "Viscosity", -1, /^Liquid 1: viscosity must be/],
])("%s refuses a bad %s in the page's words, and changes nothing", (part, name, value, message) => {
  const editor = plumbed();
  const { text } = editor.scene;
  select(editor, part);
  expect(() => write(editor, name, value)).toThrow(message);
  expect(editor.scene.text).toBe(text);
});

test("a fill goal follows its liquid's tag and no body's, and is doubted if it cannot be met", () => {
  const editor = new LevelEditor({ version: 1 });
  use(editor, "Fill", [0, 0], [1, 1]);
  expect(doubtAbout(editor.scene)).toMatch(/has none/);
  write(editor, "Liquid’s tag", "tea");
  use(editor, "Box", [9, 9]);
  for (const tag of ["tea", "cup"]) write(editor, "Tag", tag);
  use(editor, "Pool", [0, 0], [2, 1]);
  expect(doubtAbout(editor.scene)).toMatch(/“tea”, but no liquid/);
  for (const tag of ["tea", "milk"]) write(editor, "Tag", tag);
  expect([levelIn(editor).goals[0].tag, doubtAbout(editor.scene)]).toEqual(["milk", undefined]);
  editor.selection = [{ list: "goals", index: 0 }];
  write(editor, "Particles, or all", "150");
  expect(doubtAbout(editor.scene)).toMatch(/area holds about 100/);
});
