// What people try first, when they write plain JavaScript or come from another engine.
import { inspect } from "node:util";
import { World } from "prall";
import { loadLevel } from "prall/level";
import { expect, test } from "vitest";
import { at, refusalOf } from "./support.ts";

test.each([1 / 30, 1000 / 60, 0])(
  "a step of %d is refused, not taken at another length",
  (time) => {
    const world = new World();
    expect(refusalOf(() => world.step(time)).message).toMatch(/timeStep.*advance/);
    expect(world.time).toBe(0);
  },
);

test("a step of the world's own length is taken", () => {
  const world = new World({ timeStep: 0.01 });
  world.step(0.01);
  expect(world.time).toBe(0.01);
});

test.each([
  ["friction", 0, "body.shapes[0].friction"],
  ["material", "ice", "body.shapes[0].material"],
  ["sensor", true, "body.shapes[0].sensor"],
  ["position", at(1, 1), "body.x and body.y"],
  ["velocity", at(1, 1), "body.vx and body.vy"],
  ["isStatic", true, "body.type"],
])("writing a body's %s is refused, with what to write instead", (name, value, instead) => {
  const ball = new World().circle({ radius: 1 });
  expect(refusalOf(() => (ball[name] = value)).message).toContain(instead);
  expect(ball[name]).toBeUndefined();
});

test("a forgotten await, and bytes in place of text, show in the message", () => {
  expect(refusalOf(() => loadLevel(Promise.resolve("{}"))).message).toContain("Promise");
  expect(refusalOf(() => loadLevel(Buffer.from("{}"))).message).toContain("Uint8Array");
});

test("printing shows a thing's state and no internals, also once it is destroyed", () => {
  const world = new World();
  const ball = world.circle({ x: 3, radius: 0.25, tag: "ball" });
  const rod = world.rod(world.body({ type: "static" }), ball);
  const wind = world.wind({ vx: 7 });
  const things = [ball, ball.shapes[0], rod, wind];
  const printed = inspect(world, { depth: null });
  for (const part of ["tag: 'ball'", "x: 3", "radius: 0.25", "length: 3", "vx: 7"]) {
    expect(printed).toContain(part);
  }
  expect(printed).not.toMatch(/engine|address/);

  ball.destroy();
  wind.destroy();
  for (const thing of things) expect(inspect(thing)).toContain("alive: false");
});
