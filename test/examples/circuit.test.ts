import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import circuit from "../../examples/circuit.ts";
import { keysFor } from "./race-player.ts";

const OVAL = "x,y,width\n0,0,14\n60,0,14\n100,40,14\n60,80,14\n0,80,14\n-40,40,14";
const shown = (game) => (game.run(0.1), game.texts.join("\n"));

function memory() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

test.each([
  [0, "Harbour"],
  [1, "Highlands"],
  [2, "Airfield"],
])("on circuit %i, %s, the five rivals get away with no crash", (index, name) => {
  const game = headless(circuit, { rate: 2 });
  for (let press = 0; press < index; press++) {
    game.press("ArrowRight");
    game.step(3);
  }
  game.run(1);
  expect(game.texts).toContain(name);
  game.press("Enter");
  game.run(25);
  const rivals = game.sketch.group("car").slice(0, 5);
  for (const { vx, vy } of rivals) expect(Math.hypot(vx, vy)).toBeGreaterThan(8);
  expect(game.texts).toContain("6th");
});

test("a file that is no track is named with its cause, and the track stays", () => {
  const game = headless(circuit);
  game.drop("notes.csv", "x,y\n1,2\n3,oops\n5,6\n7,9");
  expect(shown(game)).toMatch(/notes.csv: line 3/);
  expect(game.texts).toContain("Harbour");
});

test("a dropped track and its ghost are there at the next visit", () => {
  const storage = memory();
  const game = headless(circuit, { storage, rate: 2 });
  game.drop("oval.csv", OVAL);
  game.step(2);
  game.press("Enter");
  game.until(() => {
    for (const key of keysFor(game)) game.press(key);
    return game.texts.includes("Lap 2 of 3");
  }, 120);
  expect(shown(headless(circuit, { storage }))).toMatch(/Your ghost: \d+\.\d\d s.*oval/s);
});
