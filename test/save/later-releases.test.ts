import { readFileSync } from "node:fs";
import { World } from "prall";
import { loadWorld, saveWorld } from "prall/save";
import { expect, test } from "vitest";
import { addFloor, at } from "../api/support.ts";
import { runFor } from "../support/measure.ts";
import { trials, whole } from "../support/trials.ts";
import { contentsOf, everything, kinds, playOn } from "./everything.ts";

const rebuilt = (world) => loadWorld(saveWorld(world), { kinds, rebuild: true });
const sample = (name) => readFileSync(new URL(name, import.meta.url));

// Never write these two files anew: they stand for what users have stored.
test("a save of version 1 opens whole, and plays on", () => {
  const world = loadWorld(sample("version-1.save"), { kinds });
  expect(contentsOf(world)).toMatchObject(JSON.parse(sample("version-1.json")));
  const skin = world.actors.find(({ kind }) => kind === "prall/softBody");
  const ground = world.actors.find(({ kind }) => kind === "prall/terrain");
  playOn(world, 120);
  const heights = skin.points.map(({ y }) => y);
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(1.2);
  expect(world.bodiesAt(at(40, 19.5))).not.toContain(ground.body);
});

// Nor this one.
test("a save of version 2 opens with every kind of shape", () => {
  const world = loadWorld(sample("version-2.save"), { rebuild: true });
  const [level, ball] = world.bodies;
  expect(level.shapes.map(({ geometry }) => geometry)).toEqual([
    { kind: "circle", radius: 0.3, x: 0.1, y: -0.2 },
    { kind: "box", width: 2, height: 1, x: 0.5, y: 0.25, angle: 0.75, cornerRadius: 0.125 },
    { kind: "capsule", from: at(0, 1), to: at(2, 3), radius: 0.4 },
    { kind: "polygon", points: [at(0, 0), at(2, 0), at(0, 3)], cornerRadius: 0.1 },
    { kind: "segment", from: at(4, 5), to: at(6, 7) },
    { kind: "chain", points: [at(0, 0), at(3, 0), at(0, 2)], loop: true },
  ]);
  expect(ball).toMatchObject({ id: 2, tag: "ball", x: 9, vx: 2, data: { lives: 3 } });
  expect([ball.shapes[0].restitution, ball.ignored]).toEqual([0.5, [level]]);
});

trials("a world that is made from its description has the same contents", 3, (random) => {
  const world = everything(whole(random, 0, 1e6), whole(random, 0, 120));
  const copy = rebuilt(world);
  expect(contentsOf(copy)).toEqual(contentsOf(world));
  expect(copy.body().id).toBe(world.body().id);
  for (const each of [world, copy]) playOn(each, 12);
  for (const { id, x, y } of world.bodies) {
    expect(Math.hypot(copy.bodyById(id).x - x, copy.bodyById(id).y - y)).toBeLessThan(0.05);
  }
});

test("a lift stops where it was sent, and a force that was applied acts", () => {
  const world = new World({ gravity: at(0, 0) });
  world.box({ type: "kinematic", width: 1, height: 1 }).moveTo({ x: 3 }, 1);
  runFor(world, 0.5);
  world.circle({ y: 9, radius: 1, mass: 2 }).applyForce(at(120, 0));
  const copy = rebuilt(world);
  runFor(copy, 2);
  expect([copy.bodies[0].x, copy.bodies[1].vx]).toEqual([
    expect.closeTo(3, 5),
    expect.closeTo(1, 5),
  ]);
});

test("a stack and a chain sleep on, and wake whole", () => {
  const world = new World();
  addFloor(world);
  let last = world.body({ type: "static" });
  for (let row = 0; row < 5; row++) {
    world.box({ y: -0.5 - row, width: 1, height: 1 });
    const link = world.circle({ x: 5, y: -9 + row, radius: 0.2 });
    world.hinge(last, link, { anchor: at(5, -9.5 + row) });
    last = link;
  }
  runFor(world, 3);
  const copy = rebuilt(world);
  runFor(copy, 0.2);
  expect(copy.stats().awake).toBe(0);
  copy.bodies[0].y += 1;
  copy.bodyById(last.id).vx = 1;
  runFor(copy, 1.5);
  expect(copy.bodies.at(-2).y).toBeCloseTo(-3.5, 1);
  for (const { anchorA, anchorB } of copy.joints) expect(anchorA.x).toBeCloseTo(anchorB.x, 3);
});
