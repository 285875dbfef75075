import { World } from "prall";
import { type Sketch, headless, sketch } from "prall/sketch";
import { describe, expect, test } from "vitest";
import { Series } from "../../src/sketch/round/series.ts";
import { play } from "./support.ts";

const KEY = "prall:best:Hop";

function storageWith(text?: string) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  };
}
const open = (storage) => play(() => {}, { title: "Hop" }, { storage }).sketch;

describe("best scores", () => {
  test("the best of each name is stored with a version, and is there the next time", () => {
    const storage = storageWith();
    const s = open(storage);
    expect([3, 7, 5].map((score) => s.record(score))).toEqual([3, 7, 7]);
    expect([4, 6, 2].map((time) => s.record(time, { name: "time", lowest: true }))).toEqual([
      4, 4, 2,
    ]);
    expect(JSON.parse(storage.items.get(KEY))).toEqual({ version: 1, best: { score: 7, time: 2 } });
    expect([open(storage).best(), open(storage).best("toString")]).toEqual([7, undefined]);
  });

  test("one tab does not overwrite a better score from another", () => {
    const storage = storageWith();
    const [first, second] = [open(storage), open(storage)];
    first.record(9);
    expect([second.record(4), open(storage).best()]).toEqual([9, 9]);
  });

  test.each(["", "{", "null", "7", '{"version":1}', '{"version":1,"best":{"score":"9"}}'])(
    "damaged storage (%s) counts as empty",
    (text) => {
      const s = open(storageWith(text));
      expect([s.best(), s.record(2)]).toEqual([undefined, 2]);
    },
  );

  test("scores of a later version are left alone", () => {
    const later = '{"version":2,"table":[]}';
    const storage = storageWith(later);
    expect([open(storage).record(2), storage.items.get(KEY)]).toEqual([2, later]);
  });

  test("where storage is blocked they last for the session", () => {
    const refuse = () => {
      throw new Error("blocked");
    };
    const s = open({ getItem: refuse, setItem: refuse });
    expect([s.record(5), s.record(1), s.best()]).toEqual([5, 5, 5]);
  });
});

test("tweaks are live, outlast a restart, and restart the sketch only when they say so", () => {
  const setUps = [];
  const setup = (s) => {
    const tune = s.tweak({ kick: 600, n: { value: 1, options: [1, 2], restart: true } });
    setUps.push({ ...tune });
  };
  const game = play(setup, {}, { tweaks: { kick: 5 } });
  Object.assign(game.tweaks, { kick: 7, n: 1 });
  game.step();
  game.tweaks.n = 2;
  game.step();
  expect(setUps).toEqual([
    { kick: 5, n: 1 },
    { kick: 7, n: 2 },
  ]);
});

test("a series keeps its last values, and an earlier one is not changed by any that grow from it", () => {
  const grown = [new Series<number>()];
  for (let i = 0; i < 20; i++) grown.push(grown[i].with(i, 3));
  for (const [i, series] of grown.entries()) {
    const expected = [i - 3, i - 2, i - 1].filter((value) => value >= 0);
    expect(series.with(99, 3).toArray()).toEqual([...expected, 99].slice(-3));
    expect(series.toArray()).toEqual(expected);
  }
});

test("defining a sketch in Node does not run it", () => {
  const runs = [];
  const game = sketch({ title: "Hop" }, () => runs.push("set-up"));
  expect([runs, game.options]).toEqual([[], { title: "Hop", width: 640, height: 400 }]);
});

test.each<[string, (s: Sketch) => unknown]>([
  ["sketch: widht is not an option", () => sketch({ widht: 1 }, () => {})],
  ["sketch: setup must be a function", () => sketch({})],
  ["sketch: buttons.Go must be a key", () => sketch({ buttons: { Go: "Spacebar" } }, () => {})],
  ["timeStep must be", () => sketch({ timeStep: 0 }, () => {})],
  ["headless: game must be what sketch() returns", () => headless({})],
  ['keys.held: key must be a key such as "a"', (s) => s.keys.held("left")],
  ["update: handler must be a function", (s) => s.update("title")],
  ["after: seconds must be", (s) => s.after(NaN, () => {})],
  ["useWorld: the sketch has a world already", (s) => s.state({}) && s.useWorld(new World())],
  ["look: target is of another world", (s) => s.look(new World().circle({ radius: 1 }), "red")],
  ["look: colour is not an option", (s) => s.look("ball", { colour: "red" })],
  ["sound: sound must be one of", (s) => s.sound("boing")],
  ["sound: sound[4] must be a number from 0 to 10", (s) => s.sound([1, 0, 220, 0, 1e6])],
  ["tweak: a.value must be a number from 0 to 1", (s) => s.tweak({ a: { value: 2, max: 1 } })],
  ["tweaks.a must be a finite number", (s) => (s.tweak({ a: 1 }).a = NaN)],
  ["record: score must be a finite number", (s) => s.record(NaN)],
  ["pick: items must be a list of at least one", (s) => s.pick([])],
  ["camera.zoom must be a number above 0", (s) => (s.camera.zoom = 0)],
  ["circle: x must be a finite number", (s) => s.draw((g) => g.circle(NaN, 0, 1))],
  ["hud: text's result must be a string or a number", (s) => s.hud(() => undefined)],
  ["random: in draw", (s) => s.draw(() => s.random())],
])("bad input is refused by name: %s", (message, setup) => {
  const error = expect.objectContaining({
    name: "PrallError",
    message: expect.stringContaining(message),
  });
  expect(() => play(setup)).toThrow(error);
});
