// Edits of whole machines, of the kit's objects, and of a game's levels.
import { outcomeOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { headless } from "prall/sketch";
import { describe, expect, test } from "vitest";
import goo from "../../examples/goo.ts";
import tower from "../../examples/levels/goo-tower.json";
import { copy, paste, remove } from "../../site/levels/clipboard.ts";
import { LevelEditor } from "../../site/levels/editor.ts";
import { move, resize, scaleTogether, turn } from "../../site/levels/edits.ts";
import { checkPlayable } from "../../site/levels/games.ts";
import { frameOf } from "../../site/levels/geometry.ts";
import { sectionsOf } from "../../site/levels/properties.ts";
import { itemsOf } from "../../site/levels/scene.ts";
import { TOOLS } from "../../site/levels/tools.ts";
import { at } from "../api/support.ts";
import { distance, runFor } from "../support/measure.ts";

const body = (index) => ({ list: "bodies" as const, index });
const joint = (index) => ({ list: "joints" as const, index });
const editorOf = (bodies, more?) => new LevelEditor({ version: 2, bodies, ...more });
const spot = (x, y, ...bodies) => ({ x, y, bodies });
const use = (editor, name, ...spots) =>
  editor.edit((plan) => [TOOLS.find(({ label }) => label === name).make(plan, spots, 1)]);
const field = (editor, items, name) =>
  sectionsOf(editor.scene, items)
    .flatMap(([, each]) => each)
    .find(({ label }) => label === name);
const write = (editor, items, name, value) =>
  editor.edit((plan) => field(editor, items, name).write(plan, value));
const placesOf = ({ scene }) => scene.bodies.map(({ x, y }) => [x, y]);
const gapsOf = ({ scene }) =>
  scene.joints.map(({ anchorA, anchorB }) => distance(anchorA, anchorB));

const chassis = { kind: "box", tag: "chassis", width: 3, height: 0.5 };
const wheels = [-1, 1].map((x) => ({ kind: "circle", x, y: 0.25, radius: 0.4 }));

function cart(tool = "Wheel") {
  const editor = editorOf([...wheels, chassis]);
  for (const index of [0, 1]) use(editor, tool, spot(wheels[index].x, 0.25, 2, index));
  return editor;
}

test("hit goals on two walls are won one by one", () => {
  const walls = [-2, 2].map((x) => ({ kind: "box", type: "static", x, width: 1, height: 9 }));
  const editor = editorOf([...walls, { kind: "circle", radius: 0.2, vx: 5, gravityScale: 0 }]);
  for (const index of [0, 1]) use(editor, "Hit", spot(0, 0, index));
  const world = loadLevel(editor.scene.text);
  runFor(world, 1);
  expect([outcomeOf(world), ...world.actors.map(({ status }) => status)]).toEqual([
    "open",
    "open",
    "won",
  ]);
});

test("wheels that are drawn before their chassis are still its wheels, and the panel can swap a joint's bodies", () => {
  const editor = cart();
  expect(editor.scene.joints.map(({ a }) => a.tag)).toEqual(["chassis", "chassis"]);
  expect(field(editor, [joint(0)], "Chassis").value).toBe("Box “chassis”");
  write(editor, [joint(0)], "Swap", undefined);
  expect([editor.scene.joints[0].b.tag, gapsOf(editor)]).toEqual(["chassis", [0, 0]]);
  write(editor, [joint(0)], "Wheel", "Circle 1");
  expect([editor.scene.joints[0].a.tag, gapsOf(editor)]).toEqual(["chassis", [0, 0]]);
});

test("a rope that is cut can be pasted, or a message says why not", () => {
  const editor = editorOf(wheels);
  use(editor, "Rope", spot(-1, -2), spot(-1, 0.25, 0));
  use(editor, "Rope", spot(-1, 0.25, 0), spot(1, 0.25, 1));
  const copied = copy(editor.scene.plan, [joint(0), joint(1)]);
  const { text } = editor.scene;
  editor.edit((plan) => remove(plan, [joint(0), joint(1)]));
  editor.edit((plan) => paste(plan, copied, at(1, 1)));
  expect(editor.scene.text).toBe(text);
  editor.edit((plan) => remove(plan, [body(1)]));
  expect(() => editor.edit((plan) => paste(plan, copied, at(1, 1)))).toThrow(
    /rope cannot be pasted/,
  );
});

test.each(["Wheel", "Hinge"])(
  "a machine on %s joints stays whole when its chassis is dragged, and when it is grown",
  (tool) => {
    const editor = cart(tool);
    editor.edit((plan) => move(plan, [body(2)], at(5, 1)));
    expect(placesOf(editor)).toEqual([
      [4, 1.25],
      [6, 1.25],
      [5, 1],
    ]);
    editor.edit((plan) => scaleTogether(plan, itemsOf(plan), 2));
    expect(placesOf(editor)).toEqual([
      [3, 1.375],
      [7, 1.375],
      [5, 0.875],
    ]);
    expect([editor.scene.bodies[0].shapes[0].radius, gapsOf(editor)]).toEqual([0.8, [0, 0]]);
    editor.edit((plan) => move(plan, [body(0)], at(0.5, 0)));
    expect([placesOf(editor)[2], gapsOf(editor)]).toEqual([
      [5, 0.875],
      [0, 0],
    ]);
  },
);

test("a refusal names the body as the page does", () => {
  expect(() => write(cart(), [body(2)], "Width", -3)).toThrow(
    "Box “chassis”: width must be a number above 0, got -3",
  );
});

test("bodies go on ignoring the same bodies when others are deleted or copied", () => {
  const editor = editorOf([chassis, wheels[0], { ...wheels[1], ignore: [1] }]);
  editor.edit((plan) => remove(plan, [body(0)]));
  editor.edit((plan) => paste(plan, copy(plan, itemsOf(plan)), at(5, 0)));
  expect(editor.scene.bodies.map(({ ignored }) => ignored.map(({ x }) => x))).toEqual([
    [1],
    [-1],
    [6],
    [4],
  ]);
});

describe.each(TOOLS.filter(({ group, label }) => group === "Objects" && label !== "Erase"))(
  "a $label",
  ({ label }) => {
    const made = () => {
      const editor = editorOf([{ ...chassis, type: "static", y: 9 }]);
      use(editor, label, spot(0, 0), spot(4, 1), spot(2, 3));
      return editor;
    };
    const middleOf = ({ scene }, index = 1) => {
      const { x, y, area } = frameOf(scene, body(index));
      return at(x + area.x, y + area.y);
    };

    test("is moved, copied, turned and grown as one thing", () => {
      const editor = made();
      const [start, count] = [middleOf(editor), editor.scene.world.bodies.length];
      editor.edit((plan) => move(plan, [body(1)], at(10, 0)));
      editor.edit((plan) => paste(plan, copy(plan, [body(1)]), at(0, -7)));
      expect(distance(middleOf(editor, 2), at(start.x + 10, start.y - 7))).toBeLessThan(1e-5);
      editor.edit((plan) => turn(plan, [body(2)], 0.5));
      editor.edit((plan) => resize(plan, body(2), at(2, 2), at(0, 0)));
      expect([editor.scene.plan.bodies.length, loadLevel(editor.scene.text).actors.length]).toEqual(
        [3, 2],
      );
      editor.edit((plan) => remove(plan, [body(2)]));
      expect(editor.scene.world.bodies).toHaveLength(count);
    });

    test("can be tied by a rope, which stays as slack when it is moved", () => {
      const editor = made();
      const last = editor.scene.parts[1].filter(({ shapes }) => shapes.length > 0).length - 1;
      const { x, y } = editor.scene.parts[1][last];
      use(editor, "Rope", spot(0, 9, 0), { ...spot(x, y, 1), parts: [last] });
      editor.edit((plan) => move(plan, [body(1)], at(3, -2)));
      const [rope] = editor.scene.joints;
      expect(rope.b === editor.scene.parts[1][last]).toBe(true);
      expect(gapsOf(editor)[0]).toBeCloseTo(rope.length, 4);
    });

    test("takes a tag in the panel", () => {
      const editor = made();
      write(editor, [body(1)], "Tag", "thing");
      expect(editor.scene.bodies[1].tag).toBe("thing");
    });
  },
);

test("tiles are filled and erased by dragging", () => {
  const editor = editorOf([]);
  use(editor, "Tiles", spot(0, 0), spot(2, 1));
  use(editor, "Erase", spot(0.5, 0), spot(1, 0.5));
  expect(editor.scene.plan.bodies).toMatchObject([
    {
      kind: "tileMap",
      rows: [
        [1, 0, 1, 1],
        [1, 1, 1, 1],
      ],
    },
  ]);
});

test("a chain's end goes along with the body that it hangs on, and comes free when that is deleted", () => {
  const editor = editorOf(wheels);
  use(editor, "Chain", spot(1, -3), spot(1, 0.25, 1));
  editor.edit((plan) => remove(plan, [body(0)]));
  editor.edit((plan) => move(plan, [body(0)], at(2, 0)));
  expect(editor.scene.plan.bodies[1]).toMatchObject({ to: at(3, 0.25), b: 0 });
  editor.edit((plan) => remove(plan, [body(0)]));
  expect(editor.scene.plan.bodies[0].b).toBe("free");
});

test("Goo plays an edited level, with its settings, and its pipe carries the goal along", () => {
  const editor = new LevelEditor(tower);
  editor.edit((plan) => move(plan, [body(4)], at(-2, 3)));
  write(editor, [], "Goo", 4);
  write(editor, [], "Hint", "Less goo");
  expect(() => write(editor, [], "Balloons", 0.5)).toThrow(/whole number/);
  expect(editor.scene.plan.goals[0].area).toMatchObject(at(6.8, 5.6));
  const game = headless(goo, { levelFile: editor.scene.text });
  game.tap();
  game.run(0.5);
  expect([game.state.goo, game.sketch.group("pipe")[0].x]).toEqual([4, 6.8]);
  expect(game.texts).toContain("Less goo");
  editor.edit((plan) => remove(plan, [body(4)]));
  expect(() => checkPlayable("goo", editor.scene.plan)).toThrow(/needs a body with the tag “pipe”/);
});
