import { World } from "prall";
import { createCar } from "prall/racing";
import { loadWorld, saveWorld } from "prall/save";
import { expect, test } from "vitest";
import { addFloor, record, refusalOf } from "../api/support.ts";
import { runFor } from "../support/measure.ts";
import { contentsOf, everything, kinds, playOn } from "./everything.ts";

test.each([false, true])(
  "a world that has gone astray is put right in place, with rebuild %s",
  (rebuild) => {
    const [world, stray] = [everything(1), playOn(everything(1, 10), 30)];
    const [hero] = stray.bodies.filter(({ tag }) => tag === "hero");
    const { actor } = hero;
    const car = stray.actors.find(({ kind }) => kind === "prall/car");
    createCar(world, { track: world.actors.find(({ track }) => track).track, distance: 40 });
    const sprites = new Set(stray.bodies);
    stray.on("add", ({ body }) => sprites.add(body));
    stray.on("remove", ({ body }) => sprites.delete(body));
    const jumps = record(actor, "jump");

    expect(loadWorld(saveWorld(world), { into: stray, kinds, rebuild }) === stray).toBe(true);
    expect(contentsOf(stray)).toEqual(contentsOf(world));
    expect([hero.alive, hero.actor === actor, stray.actors.at(-1).track === car.track]).toEqual([
      true,
      true,
      true,
    ]);
    playOn(stray, 40);
    expect(jumps).toHaveLength(1);
    expect([sprites.size, stray.bodies.every((body) => sprites.has(body))]).toEqual([
      stray.bodies.length,
      true,
    ]);
    if (!rebuild) expect(stray.hash()).toBe(playOn(world, 40).hash());
  },
);

test("a body keeps its handlers and its sprite, and takes the saved data and form", () => {
  const world = new World();
  addFloor(world);
  const sprite = new Map();
  const ball = world.circle({ y: -2, radius: 0.5, data: { hp: 3, view: { sprite } } });
  const hits = record(ball, "hit");
  const bytes = saveWorld(world);
  ball.data.hp = 0;
  ball.shapes[0].radius = 1;
  loadWorld(bytes, { into: world });
  runFor(world, 1);
  expect([ball.data.hp, ball.data.view.sprite === sprite, hits.length]).toEqual([3, true, 1]);
  expect([ball.shapes[0].radius, ball.y]).toEqual([0.5, expect.closeTo(-0.5, 2)]);
});

test("a load that is refused leaves the world as it was", () => {
  const world = everything(2, 5);
  const hash = world.hash();
  const bytes = saveWorld(everything(3, 5));
  const messageOf = (...args) => refusalOf(() => loadWorld(...args)).message;
  expect(messageOf(bytes, { into: world })).toMatch(/the kind "gun"; give its class in/);
  expect(messageOf(bytes.subarray(0, -1), { into: world, kinds })).toMatch(/cut off/);
  const inPixels = saveWorld(new World({ pixelsPerMeter: 50 }));
  expect(messageOf(inPixels, { into: world })).toMatch(/pixelsPerMeter/);
  expect(world.hash()).toBe(hash);
  world.on("step", () => loadWorld(bytes, { into: world, kinds }));
  expect(refusalOf(() => world.step()).code).toBe("not-now");
});
