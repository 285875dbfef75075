import { World } from "prall";
import { loadLevel, saveLevel } from "prall/level";
import { expect, test } from "vitest";
import { run } from "../support/measure.ts";
import { errorOf, textOf, versionOne } from "./fixture.ts";

function expectRoundTrip(world) {
  const text = textOf(world);
  const loaded = loadLevel(text);
  expect(textOf(loaded)).toBe(text);
  expect(JSON.parse(text)).toStrictEqual(saveLevel(world));
  run(loaded, 120);
  run(world, 120);
  expect(loaded.hash()).toBe(world.hash());
}

test("a saved level saves again to the same text, and runs to the same hash", () => {
  expectRoundTrip(loadLevel(versionOne));
});

test("a level saved in mid-run keeps every pose and velocity to the last bit", () => {
  const world = loadLevel(versionOne);
  run(world, 250);
  const loaded = loadLevel(textOf(world));
  const motion = ({ x, y, angle, vx, vy, angularVelocity }) =>
    [x, y, angle, vx, vy, angularVelocity].map((value) => value + 0);
  expect(loaded.bodies.map(motion)).toEqual(world.bodies.map(motion));
  expect(textOf(loaded)).toBe(textOf(world));
});

test("defaults are left out, and numbers read as they were typed", () => {
  const world = new World({ pixelsPerMeter: 50 });
  world.circle({ x: 1, y: -0, vx: 0.1, radius: 5, material: "wood", friction: 0.5, density: 1 });
  world.groundFriction();
  const shapes = [{ kind: "circle", radius: 5, material: "wood", density: 1 }];
  expect(saveLevel(world)).toStrictEqual({
    version: 1,
    pixelsPerMeter: 50,
    bodies: [{ x: 1, vx: 0.1, shapes }],
    fields: [{ kind: "groundFriction" }],
  });
  expect(saveLevel(new World())).toStrictEqual({ version: 1 });
});

test.each([
  ["a wheel without suspension", (w, a, b) => w.wheel(a, b, { spring: null })],
  ["a spring without any stiffness", (w, a, b) => w.spring(a, b, { stiffness: 0 })],
  ["a spring by stiffness and damping", (w, a, b) => w.spring(a, b, { stiffness: 9, damping: 1 })],
  ["an undamped grab", (w, a) => w.grab(a, { damping: 0, target: { x: 5, y: 5 } })],
  ["a limp grab", (w, a) => w.grab(a, { stiffness: 0, target: { x: 5, y: 5 } })],
  ["a weld whose body was turned later", (w, a, b) => (w.weld(a, b), (b.angle = 2))],
  ["a weld at rest angle 0 between turned bodies", (w, a, b) => w.weld(a, b, { restAngle: 0 })],
  ["water at the origin, 1 by 1", (w) => w.water({ x: 0, y: 0, width: 1, height: 1 })],
  ["wind at the origin", (w) => w.wind({ x: 0, y: 0, width: 9, height: 9, vx: 5, layers: [] })],
  ["an attractor of strength 1", (w) => w.attractor({ strength: 1 })],
  ["a shape that meets nothing", (w, a) => (a.shapes[0].collidesWith = [])],
  [
    "a material changed later",
    (w, a) => ((a.shapes[0].material = "ice"), (a.shapes[0].friction = 0.5)),
  ],
])("%s survives a save", (_, add) => {
  const world = new World({ materials: { ice: { density: 3 } } });
  const a = world.box({ angle: 0.3, width: 1, height: 1, vx: 1 });
  add(world, a, world.circle({ x: 2, angle: 1, radius: 0.5 }));
  expectRoundTrip(world);
});

test("joints name a body by its tag if that is unique, and else by its position among the living", () => {
  const world = new World();
  const [gone, one, twin] = ["gone", "0", "twin", "twin"].map((tag, x) =>
    world.circle({ tag, x, radius: 0.1 }),
  );
  world.rod(one, twin);
  gone.destroy();
  expect(saveLevel(world).joints).toMatchObject([{ a: "0", b: 1 }]);
});

test("a level and its worlds share no objects", () => {
  const level = JSON.parse(versionOne);
  const world = loadLevel(level);
  const saved = saveLevel(world);
  world.data.par = world.bodies[1].data.points = world.state().keys[0] = "changed";
  expect(level).toEqual(JSON.parse(versionOne));
  expect(JSON.stringify(saved)).not.toContain("changed");
  saved.bodies[8].shapes[1].points[0].x = 7;
  expect(world.bodies[8].shapes[1].geometry.points[0].x).toBe(0);
});

test("data keeps null, false and a key called __proto__", () => {
  const text = '{"version":1,"data":null,"bodies":[{"data":false}],"state":{"__proto__":{"a":1}}}';
  expect(JSON.stringify(saveLevel(loadLevel(text)))).toBe(text);
});

test.each([NaN, Infinity, 1n, () => 1, new Map(), new Date(0), new World()])(
  "data that JSON would change is refused with its path (%#)",
  (value) => {
    const world = new World();
    world.body({ data: { list: [0, value] } });
    expect(errorOf(() => saveLevel(world)).message).toMatch(
      /^bodies\[0]\.data\.list\[1]: must be plain/,
    );
  },
);

test("the deepest data that can be saved can be loaded, and a cycle is refused", () => {
  const world = new World();
  const body = world.body({ data: JSON.parse("[".repeat(100) + "]".repeat(100)) });
  expectRoundTrip(world);
  body.data.push(body.data);
  expect(errorOf(() => saveLevel(world)).code).toBe("limit");
});
