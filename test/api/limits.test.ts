import { World, limits } from "prall";
import { expect, test } from "vitest";
import { checkedLater } from "../../src/physics/runtime/checks.ts";
import { runFor } from "../support/measure.ts";
import { G, addFloor, at, record, refusalOf, weightless } from "./support.ts";

test("a world holds and steps 200,000 bodies", () => {
  const world = new World();
  checkedLater(() => {
    for (let index = 0; index < 200_000; index++) {
      world.circle({ x: index % 500, y: Math.floor(index / 500), radius: 0.2 });
    }
  });
  world.step();
  expect(world.bodies.filter(({ vy }) => Math.abs(vy - G / 60) < 1e-6).length).toBe(200_000);
});

test("sixty bodies on one spot move apart within a second, and stay finite", () => {
  const world = weightless();
  const bodies = Array.from({ length: 60 }, () => world.circle({ radius: 0.5 }));
  runFor(world, 1);
  expect(bodies.every(({ x, y }) => Math.abs(x) + Math.abs(y) < 1000)).toBe(true);
  expect(bodies.some(({ x, y }) => Math.abs(x) + Math.abs(y) > 1)).toBe(true);
});

test("too many bodies on one spot give an error, and the world is sound once most are gone", () => {
  const world = weightless();
  const bodies = checkedLater(() =>
    Array.from({ length: 500 }, () => world.circle({ radius: 0.5 })),
  );
  expect(refusalOf(() => world.step()).code).toBe("limit");
  checkedLater(() => bodies.slice(2).forEach((body) => body.destroy()));
  runFor(world, 2);
  const [a, b] = bodies;
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(1, 1);
});

test("a polygon can have the stated number of points", () => {
  const points = Array.from({ length: limits.points }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / limits.points, index % 2 ? 100 : 99];
    return at(radius * Math.cos(angle), radius * Math.sin(angle));
  });
  const area = (limits.points / 2) * 99 * 100 * Math.sin((2 * Math.PI) / limits.points);
  expect(new World().polygon({ points }).mass / area).toBeCloseTo(1, 6);
});

test("a body that leaves the coordinates is frozen and named, and the world goes on", () => {
  const world = new World();
  const rocket = world.circle({ x: limits.coordinate - 1, vx: 600, radius: 1, tag: "rocket" });
  const ball = world.circle({ radius: 1 });
  const error = refusalOf(() => world.step());
  expect([error.code, rocket.type, rocket.x]).toEqual(["blow-up", "static", limits.coordinate - 1]);
  expect(error.message).toContain("rocket");
  runFor(world, 59 / 60);
  expect(ball.y).toBeCloseTo(G / 2, 3);
});

test("a body that passes the speed limit goes to its listener, and nothing is thrown", () => {
  const world = weightless();
  const rocket = world.box({ width: 1, height: 1 });
  const events = record(rocket, "blowUp");
  for (let count = 0; count < 11; count++) rocket.applyImpulse(at(limits.speed, 0));
  runFor(world, 0.1);
  expect([events.length, rocket.type]).toEqual([1, "static"]);
});

test("a joint that diverges does not reach a body on the same floor", () => {
  const world = new World({ sleep: false });
  const floor = addFloor(world);
  const bystander = world.box({ y: -0.5, width: 1, height: 1 });
  const whip = world.circle({ x: 43_500, y: -30_800, vx: 39, vy: -110, radius: 0.5 });
  world.hinge(floor, whip, { anchor: at(6100, 6800) });
  world.on("blowUp", () => {});
  runFor(world, 1);
  expect([bystander.type, floor.vx]).toEqual(["dynamic", 0]);
  expect(bystander.y).toBeCloseTo(-0.5, 2);
});
