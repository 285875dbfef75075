// Commands on cards, two players, records, and what the timeline keeps.
import { expect, test } from "vitest";
import { play, watch } from "./support.ts";

test("a command runs on a card, and is not the key that goes on", () => {
  const heard = [];
  const game = play((s) => {
    s.onKey("r", () => heard.push(s.screen));
    s.win({ next: () => heard.push("next") });
  });
  game.run(1);
  game.press("r");
  game.step(2);
  expect(heard).toEqual(["won"]);
  game.press("q");
  game.step(2);
  expect(heard).toEqual(["won", "next"]);
});

test("two players have their own keys and sticks", () => {
  const { game, seen } = watch(({ players }) => players.map((each) => [each.x, each.held()]));
  game.keyDown("a");
  game.keyDown("Enter");
  game.step();
  game.keyUp("a");
  game.keyUp("Enter");
  game.stick({ x: 0.8, y: 0 }, 1);
  game.step(2);
  expect(seen[0]).toEqual([
    [-1, false],
    [0, true],
  ]);
  expect(seen[2]).toEqual([
    [0, false],
    [0.8, false],
  ]);
});

test("after a rewind no record is stored, and after a restart it is again", () => {
  const game = play((s) => s.update(() => s.record(s.time)), {}, { timeline: true });
  game.run(1);
  const best = game.sketch.best();
  game.timeline.seek(10);
  game.run(2);
  expect(game.sketch.best()).toBe(best);
  game.restart();
  game.run(3);
  expect(game.sketch.best()).toBeCloseTo(3, 1);
});

test("a card that is left up for two minutes does not push the play out of the timeline", () => {
  const game = play((s) => s.after(2, () => s.gameOver()), {}, { timeline: true });
  game.run(122);
  game.timeline.seek(30);
  expect(game.screen).toBe("play");
  expect(game.sketch.time).toBeCloseTo(0.5, 1);
});

test("a text is remembered over a reload, and a full storage is reported", () => {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  const open = (storage) => play(() => {}, { title: "Memo" }, { storage }).sketch;
  expect(open(storage).remember("note", "Grüße")).toBe(true);
  expect([...items]).toEqual([["prall:memo:1:Memo:note", "Grüße"]]);
  expect(open(storage).recall("note")).toBe("Grüße");

  const full = open({
    getItem: () => null,
    setItem() {
      throw new Error("full");
    },
  });
  expect([full.remember("note", "kept"), full.recall("note")]).toEqual([false, "kept"]);
});
