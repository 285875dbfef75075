import { World } from "prall";
import { describe, expect, test } from "vitest";
import { addFloor, at, busyWorld, idsOf, namesOf, record, refusalOf } from "../api/support.ts";
import { runFor } from "../support/measure.ts";

const posesOf = (world) => world.bodies.map(({ id, x, y, angle, vx }) => [id, x, y, angle, vx]);

function meddle(world) {
  const { bodies } = world;
  bodies[1].destroy();
  bodies[3].type = "static";
  bodies[4].shapes[0].material = "ice";
  bodies[5].addShape({ kind: "circle", radius: 0.2, x: 0.4, layer: "late" });
  bodies[6].tag = "marked";
  world.weld(world.circle({ x: 2, y: 0.5, radius: 0.3 }), bodies[7]);
  world.fields[0].destroy();
  world.gravity = at(1, 8);
  runFor(world, 1);
}

describe("restore", () => {
  test("goes backwards and forwards across creations, destructions and edits", () => {
    const world = busyWorld(30);
    runFor(world, 0.5);
    const look = () => [posesOf(world), world.hash(), world.time, world.bodies.map((b) => b.tag)];
    const [early, before] = [world.snapshot(), look()];
    meddle(world);
    const [late, after] = [world.snapshot(), look()];
    runFor(world, 1);
    const end = look();
    world.restore(early);
    expect(look()).toEqual(before);
    meddle(world);
    expect(look()).toEqual(after);
    world.restore(early);
    world.restore(late);
    runFor(world, 1);
    expect(look()).toEqual(end);
  });

  test("is exact across growth of memory, both ways", () => {
    const world = busyWorld(9);
    const [small, before] = [world.snapshot(), posesOf(world)];
    for (let x = 0; x < 8000; x++) world.circle({ x, y: -9, radius: 0.3 });
    const large = world.snapshot();
    world.step();
    const after = world.hash();
    world.restore(small);
    expect(posesOf(world)).toEqual(before);
    const clone = world.clone();
    for (const each of [world, clone]) {
      each.restore(large);
      each.step();
      expect(each.hash()).toBe(after);
    }
  });

  test("brings back the same object, with its handlers and data", () => {
    const world = new World();
    addFloor(world);
    const ball = world.circle({ y: -1, radius: 0.5, data: { lives: 3 } });
    const hits = record(ball, "hit");
    const snapshot = world.snapshot();
    ball.destroy();
    const usurper = world.circle({ x: 5, radius: 1 });
    world.restore(snapshot);
    runFor(world, 1);
    expect([ball.alive, ball.data, hits.length]).toEqual([true, { lives: 3 }, 1]);
    const successor = world.circle({ x: 7, radius: 1 });
    expect([usurper.alive, successor.alive]).toEqual([false, true]);
    expect(refusalOf(() => usurper.x).code).toBe("destroyed");
  });

  test("keeps the listeners of the present, and replays their events", () => {
    const world = busyWorld(9);
    const snapshot = world.snapshot();
    const events = record(world, "hit", "separate");
    const story = () => events.splice(0).map(({ name, body, speed }) => [name, body.id, speed]);
    runFor(world, 2);
    const first = story();
    world.restore(snapshot);
    runFor(world, 2);
    expect(first.length).toBeGreaterThan(10);
    expect(story()).toEqual(first);
  });

  test("works inside a handler, with a snapshot that a handler took", () => {
    const world = new World();
    addFloor(world);
    const ball = world.circle({ y: -1, radius: 0.5 });
    const places = [];
    let snapshot;
    ball.on("hit", () => ball.destroy());
    world.on("hit", () => (snapshot ??= world.snapshot()));
    world.on("destroy", ({ body }) => places.push(Math.round(2 * body.y)));
    const start = world.snapshot();
    const stop = world.on("step", () => !ball.alive && world.restore(start));
    runFor(world, 0.4);
    stop();
    expect(ball.alive).toBe(true);
    world.restore(snapshot);
    world.step();
    expect(places).toEqual([-1, -1]);
  });

  test("a reused snapshot holds the new moment, and disturbs no other", () => {
    const world = busyWorld(9);
    const [kept, reused, before] = [world.snapshot(), world.snapshot(), world.hash()];
    meddle(world);
    const after = world.hash();
    expect(world.snapshot(reused) === reused).toBe(true);
    world.restore(kept);
    expect(world.hash()).toBe(before);
    world.restore(reused);
    expect(world.hash()).toBe(after);
  });

  test("refuses a copy of a snapshot, and one of a world that merely looks the same", () => {
    const world = busyWorld(4);
    expect(refusalOf(() => world.restore({ ...world.snapshot() })).message).toContain("build");
    expect(refusalOf(() => world.restore(busyWorld(4).snapshot())).code).toBe("other-world");
  });
});

describe("clone", () => {
  test("goes on as the original does, apart from it, with its data and no handlers", () => {
    const world = busyWorld(20);
    world.bodies[2].data = { name: "crate" };
    world.state({ score: 4 });
    const events = record(world, "hit");
    runFor(world, 0.5);
    const [clone, before] = [world.clone(), world.hash()];
    events.length = 0;
    expect(idsOf(clone.bodies)).toEqual(idsOf(world.bodies));
    expect(clone.bodies[2].data).toBe(world.bodies[2].data);
    expect(clone.joints[0].a === clone.bodies[1]).toBe(true);
    meddle(clone);
    clone.state({ score: 0 }).score++;
    expect([world.hash(), namesOf(events)]).toEqual([before, []]);
    meddle(world);
    world.state().score++;
    expect(posesOf(clone)).toEqual(posesOf(world));
    expect(clone.hash()).toBe(world.hash());
  });

  test("a world takes up its clone's snapshot with its own objects", () => {
    const world = busyWorld(9);
    const body = world.bodies[2];
    const clone = world.clone();
    meddle(clone);
    world.restore(clone.snapshot());
    expect([body.alive, body.x]).toEqual([true, clone.bodyById(body.id).x]);
    expect(world.hash()).toBe(clone.hash());
  });
});

describe("hash", () => {
  test.each([
    ["a position", (world) => (world.bodies[1].x += 1e-12)],
    ["a spin", (world) => (world.bodies[1].angularVelocity = 1e-9)],
    ["a pending force", (world) => world.bodies[1].applyTorque(1)],
    ["a friction", (world) => (world.bodies[1].shapes[0].friction = 0.6)],
    ["a layer", (world) => (world.bodies[1].shapes[0].layer = "other")],
    ["a joint", (world) => (world.joints[0].length = 2)],
    ["a field", (world) => (world.fields[0].vx = 2)],
    ["the state", (world) => world.state({ score: 0 })],
  ])("changes with %s", (_, change) => {
    const world = busyWorld(4);
    change(world);
    expect(world.hash()).toMatch(/^[0-9a-f]{16}$/);
    expect(world.hash()).not.toBe(busyWorld(4).hash());
  });

  test("ignores ids, tags, data and the order of keys", () => {
    const [a, b] = [new World(), new World()];
    b.circle({ radius: 2, layer: "gone" }).destroy();
    a.circle({ radius: 1, layer: "kept" });
    b.circle({ radius: 1, layer: "kept", tag: "ball", data: 1 });
    a.state({ one: 1, two: [2] });
    b.state({ two: [2], one: 1 });
    expect(b.hash()).toBe(a.hash());
  });
});

describe("state", () => {
  test("rewinds in place, nested objects too", () => {
    const world = new World();
    const state = world.state({ score: 0, hero: { items: ["key"] } });
    const { items } = state.hero;
    const snapshot = world.snapshot();
    for (let round = 0; round < 2; round++) {
      items.push("gem");
      Object.assign(state, { score: 9, extra: true });
      world.restore(snapshot);
      expect(state).toEqual({ score: 0, hero: { items: ["key"] } });
      expect(state.hero.items).toBe(items);
    }
  });

  test("what is not plain data is refused by its path", () => {
    const world = new World();
    const state = world.state({ list: [0] });
    state.list.push(new Map());
    expect(refusalOf(() => world.snapshot()).message).toContain("state.list[1]");
    state.list = [state, state];
    expect(refusalOf(() => world.snapshot()).message).toContain("holds itself");
  });
});

test("a body lists the shapes that it has at each moment, backwards and forwards", () => {
  const world = new World();
  const body = world.body();
  const lists = [];
  const snapshots = [];
  const note = (expected) => {
    expect(body.shapes).toEqual(expected);
    lists.push(expected);
    snapshots.push(world.snapshot());
  };
  note([]);
  const disc = body.addShape({ kind: "circle", radius: 1 });
  note([disc]);
  const box = body.addShape({ kind: "box", width: 1, height: 1 });
  note([disc, box]);
  disc.destroy();
  note([box]);
  body.destroy();
  for (const moment of [2, 0, 3, 1, 0]) {
    world.restore(snapshots[moment]);
    expect(body.shapes.map(({ kind }) => kind)).toEqual(lists[moment].map(({ kind }) => kind));
  }
});
