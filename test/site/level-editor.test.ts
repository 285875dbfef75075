import { seededRandom } from "prall";
import { outcomeOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { expect, test } from "vitest";
import { LevelEditor } from "../../site/levels/editor.ts";
import { copy, paste, remove } from "../../site/levels/clipboard.ts";
import { move, resize, turn } from "../../site/levels/edits.ts";
import { sectionsOf } from "../../site/levels/properties.ts";
import { readTyped } from "../../site/levels/property.ts";
import { itemsOf } from "../../site/levels/scene.ts";
import starter from "../../site/levels/starter.json";
import { TOOLS } from "../../site/levels/tools.ts";

const body = (index) => ({ list: "bodies" as const, index });
const propertiesOf = (editor, items) => sectionsOf(editor.scene, items).flatMap(([, each]) => each);

/** Two boxes without gravity, on which the tools have been used. */
function furnished(tools) {
  const bodies = [0, 4].map((x) => ({ kind: "box", x, width: 1, height: 1, collidesWith: [] }));
  const editor = new LevelEditor({ version: 1, gravity: { x: 0, y: 0 }, bodies });
  const spots = [
    { x: 0.25, y: 0, bodies: [0, 1] },
    { x: 4, y: 0.25, bodies: [1] },
    { x: 2, y: 3, bodies: [] },
  ];
  for (const { make } of tools) if (make) editor.edit((plan) => [make(plan, spots, 1)]);
  return editor;
}

test("the first level can be won", () => {
  const world = loadLevel(starter);
  while (outcomeOf(world) === "open" && world.time < 10) world.step();
  expect(outcomeOf(world)).toBe("won");
});

test.each(TOOLS.filter(({ group }) => group === "Joints"))(
  "a $label is at ease however its bodies are moved, turned, resized and copied",
  (tool) => {
    const editor = furnished([tool]);
    const random = seededRandom(7);
    for (const index of [0, 1]) {
      editor.edit((plan) => {
        move(plan, [body(index)], { x: random(), y: random() });
        turn(plan, [body(index)], random());
        resize(plan, body(index), { x: 0.5 + random(), y: 0.5 + random() }, { x: 0.5, y: 0.5 });
      });
    }
    editor.edit((plan) => paste(plan, copy(plan, [body(0), body(1)]), { x: 20, y: 0 }));
    const world = loadLevel(editor.scene.text);
    for (let step = 0; step < 30; step++) world.step();
    expect(world.joints).toHaveLength(2);
    for (const [index, { x, y, angle }] of editor.scene.bodies.entries()) {
      const now = world.bodies[index];
      expect(Math.hypot(now.x - x, now.y - y, now.angle - angle)).toBeLessThan(1e-3);
    }
  },
);

test("deleting a body takes its joints and their anchor, and other joints keep their bodies", () => {
  const editor = new LevelEditor({
    version: 1,
    bodies: [
      { type: "static" },
      ...["a", "b", "c"].map((tag, x) => ({ kind: "circle", tag, x: x + 1, radius: 0.2 })),
    ],
    joints: [
      { kind: "rod", a: 0, b: "a" },
      { kind: "rope", a: "b", b: "c" },
    ],
  });
  editor.edit((plan) => remove(plan, [body(1)]));
  expect(JSON.parse(editor.scene.text)).toMatchObject({
    bodies: [{ tag: "b" }, { tag: "c" }],
    joints: [{ kind: "rope", a: "b", b: "c" }],
  });
});

test.each(TOOLS.filter(({ make, group }) => make && group !== "Objects"))(
  "every number of a $label reads back as written",
  (tool) => {
    const editor = furnished([tool]);
    const read = () => propertiesOf(editor, editor.selection);
    for (const part of read().filter(({ label }) => label.startsWith("Use ")))
      editor.edit((plan) => part.write(plan, true));
    for (const [at, { type, label }] of read().entries()) {
      if (type !== "number") continue;
      // A supply is a whole number.
      const value = label === "Supply" ? 5 : 0.5;
      editor.edit((plan) => read()[at].write(plan, value));
      expect([label, read()[at].value]).toEqual([label, expect.closeTo(value, 5)]);
    }
  },
);

test("a refused edit changes nothing, and everything can be deleted and brought back", () => {
  const editor = furnished(TOOLS);
  const { text } = editor.scene;
  expect(() =>
    editor.edit((plan) => resize(plan, body(0), { x: 0, y: 1 }, { x: 0, y: 0 })),
  ).toThrow(/width/);
  editor.edit((plan) => remove(plan, itemsOf(plan)));
  expect(editor.scene.bodies).toEqual([]);
  editor.undo();
  expect(editor.scene.text).toBe(text);
});

test("goals follow a tag that is renamed", () => {
  const editor = new LevelEditor(starter);
  editor.edit((plan) => propertiesOf(editor, [body(2)])[0].write(plan, "marble"));
  expect(editor.scene.plan.goals[0].tag).toBe("marble");
});

test("a number may have a decimal comma, unless that could part thousands", () => {
  const read = (text) => readTyped({ label: "X", type: "number", value: 0, write() {} }, text);
  expect([" 1,5", "−2", "0,125", "1e3"].map(read)).toEqual([1.5, -2, 0.125, 1000]);
  for (const text of ["1,500", "", "2 m"]) expect(() => read(text)).toThrow(/X must be a number/);
});
