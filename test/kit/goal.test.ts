import { expect, test } from "vitest";
import { type GoalOptions, createGoal, goalsOf, outcomeOf } from "../../src/kit/index.ts";
import { loadLevel, saveLevel } from "../../src/level/index.ts";
import { World } from "../../src/physics/index.ts";

function play(world: World, most = 600) {
  while (outcomeOf(world) === "open" && world.stepCount < most) world.step();
  return outcomeOf(world);
}

/** A puck that leaves the origin at 3 m/s. */
function rink(...goals: GoalOptions[]) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  world.circle({ tag: "puck", radius: 0.1, vx: 3 });
  for (const goal of goals) createGoal(world, goal);
  return world;
}

/** The puck's centre is inside from 1.01 s to 2.01 s. */
const reach = { kind: "reach", tag: "puck", area: { x: 4.53, y: 0, width: 3, height: 1 } } as const;

test("a body reaches an area in the step in which its centre enters", () => {
  const world = rink(reach);
  const heard: number[] = [];
  goalsOf(world)[0]?.on("won", () => heard.push(world.stepCount));
  for (let step = 0; step < 200; step++) world.step();
  expect(heard).toEqual([Math.ceil(1.01 * 60)]);
  expect(outcomeOf(world)).toBe("won");
});

test("a stay counts only while it is unbroken, and slow enough", () => {
  expect(play(rink({ ...reach, seconds: 0.9 }))).toBe("won");
  expect(play(rink({ ...reach, maxSpeed: 2.9 }))).toBe("open");
  const world = rink({ ...reach, seconds: 2 });
  play(world, 90);
  expect(goalsOf(world)[0]?.progress).toBeCloseTo(0.25, 9);
  play(world, 130);
  expect(goalsOf(world)[0]?.progress).toBe(0);
});

test("a time limit loses a goal and wins a hazard", () => {
  const world = rink({ ...reach, timeLimit: 1 });
  play(world, 15);
  expect(goalsOf(world)[0]?.timeLeft).toBeCloseTo(0.75, 9);
  expect([play(world), world.stepCount]).toEqual(["lost", 60]);
  expect(play(rink({ ...reach, timeLimit: 1, avoid: true }))).toBe("won");
});

test("a win needs every goal, and what comes first stands", () => {
  const later = { ...reach, area: { ...reach.area, x: 12 } };
  const both = rink(reach, later);
  expect([play(both, 100), play(both)]).toEqual(["open", "won"]);
  expect(play(rink({ ...reach, avoid: true }, later))).toBe("lost");
  const world = rink(reach, { ...later, avoid: true });
  for (let step = 0; step < 400; step++) world.step();
  expect(outcomeOf(world)).toBe("won");
  expect(play(rink())).toBe("open");
});

test.each([1, -1])(
  "a turned square is above a line up to half its diagonal (down is %d)",
  (down) => {
    const outcomes = [0.7, 0.71].map((height) => {
      const world = new World({ gravity: { x: 0, y: down } });
      world.box({ width: 1, height: 1, angle: Math.PI / 4, gravityScale: 0 });
      world.box({ type: "static", x: 5, width: 1, height: 9 });
      createGoal(world, { kind: "above", y: -down * height, seconds: 1 });
      return play(world);
    });
    expect(outcomes).toEqual(["won", "open"]);
  },
);

function gallery(goal: object) {
  const world = rink();
  for (const x of [-2, 2]) {
    world.box({ type: "static", tag: "target", x, width: 0.2, height: 1, restitution: 1 });
  }
  return { world, goal: createGoal(world, { kind: "hit", tag: "target", ...goal }) };
}

test("a hit counts by its speed and by what hit, and each target once", () => {
  expect(play(gallery({ by: "puck", minSpeed: 2.9 }).world)).toBe("won");
  expect(play(gallery({ minSpeed: 3.1 }).world)).toBe("open");
  expect(play(gallery({ by: "stone" }).world)).toBe("open");
  expect(play(gallery({ count: 3 }).world)).toBe("open");
});

test("a target that a handler destroys still counts among all", () => {
  const { world, goal } = gallery({ count: "all" });
  world.on("hit", "target", ({ body }) => body.destroy());
  play(world, 60);
  expect([goal.count, goal.needed, goal.progress]).toEqual([1, 2, 0.5]);
  expect(play(world)).toBe("won");
  expect(world.time).toBeCloseTo((3 * 1.8) / 3, 1);
});

test("a rewound world and a clone win in the same step, with the same hash", () => {
  const { world, goal } = gallery({ count: "all" });
  play(world, 60);
  const [snapshot, clone] = [world.snapshot(), world.clone()];
  play(world);
  const hash = world.hash();
  expect([play(clone), clone.hash()]).toEqual(["won", hash]);
  world.restore(snapshot);
  expect([goal.status, goal.count]).toEqual(["open", 1]);
  expect([play(world), world.hash()]).toEqual(["won", hash]);
});

test("a level carries its goals, and saves them again", () => {
  const goals: GoalOptions[] = [
    { ...reach, seconds: 0.5, label: "Home" },
    { kind: "above", y: -3, avoid: true },
    { kind: "hit", tag: "wall", by: "puck", count: "all", avoid: true },
  ];
  const world = rink(...goals);
  const loaded = loadLevel(JSON.stringify(saveLevel(world)));
  expect(saveLevel(loaded).goals).toEqual(goals);
  expect([play(world), play(loaded), loaded.hash()]).toEqual(["won", "won", world.hash()]);
});

test.each([
  [{ kind: "fly" }, /goals\[0\]\.kind: must be one of/],
  [{ kind: "reach" }, /goals\[0\]\.area: must be an object/],
  [{ ...reach, area: { ...reach.area, width: 0 } }, /goals\[0\]\.area\.width: must be/],
  [{ ...reach, count: 1.5 }, /goals\[0\]\.count: must be a whole number/],
  [{ kind: "hit", tag: "a", seconds: 1 }, /goals\[0\]\.seconds: is not an option/],
])("a bad goal is refused with its place: %j", (goal, message) => {
  expect(() => loadLevel({ version: 1, goals: [goal] })).toThrow(message);
});
