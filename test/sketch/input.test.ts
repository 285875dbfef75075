import fc from "fast-check";
import { expect, test } from "vitest";
import { play, watch } from "./support.ts";

test("a press shorter than a step is pressed, held and released in exactly one step", () => {
  const { game, seen } = watch(({ keys }) => [
    keys.pressed("a"),
    keys.held("A"),
    keys.released("a"),
  ]);
  game.press("a");
  game.step(2);
  expect(seen).toEqual([
    [true, true, true],
    [false, false, false],
  ]);
});

test("no press of a key or the pointer is lost or doubled, however they fall between steps", () => {
  const action = fc.constantFrom("a", "Space", "tap", "touch", "wait");
  const property = fc.property(
    fc.array(action, { maxLength: 40 }),
    fc.constantFrom(30, 60, 144),
    (actions, rate) => {
      const counts = { a: 0, Space: 0, down: 0, up: 0 };
      const game = play(
        (s) =>
          s.update(() => {
            for (const key of ["a", "Space"]) counts[key] += Number(s.keys.pressed(key));
            counts.down += s.touches.filter(({ pressed }) => pressed).length;
            counts.up += s.touches.filter(({ released }) => released).length;
          }),
        {},
        { rate },
      );
      for (const each of actions) {
        if (each === "wait") game.run(0.011);
        else if (each === "tap") game.tap();
        else if (each === "touch") game.tap({ x: 1, y: 1 }, 0);
        else game.press(each);
      }
      game.step(2 * actions.length);
      const count = (...names) => actions.filter((each) => names.includes(each)).length;
      const taps = count("tap", "touch");
      expect(counts).toEqual({ a: count("a"), Space: count("Space"), down: taps, up: taps });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("opposite keys cancel, and a key stays held while the stick or the keyboard holds it", () => {
  const { game, seen } = watch(({ keys }) => keys.x);
  const script = [
    () => game.keyDown("ArrowRight"),
    () => game.keyDown("a"),
    () => game.keyUp("a"),
    () => game.stick({ x: 0.9, y: 0 }),
    () => game.keyUp("ArrowRight"),
    () => game.stick({ x: 0.2, y: 0 }),
  ];
  for (const act of script) {
    act();
    game.step();
  }
  expect(seen).toEqual([1, 0, 1, 1, 1, 0]);
  expect(game.sketch.gamepad).toEqual({ x: 0.2, y: 0 });
});

test("the pointer's place and speed are in the world's units, and a press elsewhere is no movement", () => {
  const { game, seen } = watch(({ pointer }) => ({ ...pointer }), {
    view: { x: 0, y: 0, width: 16, height: 10 },
  });
  game.drag({ x: -4, y: 1 }, { x: 2, y: 1 }, 0.5);
  expect(seen[0]).toMatchObject({ vx: 0, pressed: true, pixel: { x: 160, y: 240 } });
  expect(seen.at(-1)).toMatchObject({ x: 2, released: true, start: { x: -4, y: 1 } });
  expect(seen.at(-1).vx).toBeCloseTo(6 / 0.5);
  game.step(4);
  expect(seen.at(-1).vx).toBe(0);
});

test("the pointer stays with the first finger, and does not jump to the second when it lifts", () => {
  const { game, seen } = watch((s) => [s.pointer.x, s.touches.map(({ x }) => x)]);
  game.pointerDown({ x: 10, y: 0 }, 0);
  game.pointerDown({ x: 20, y: 0 }, 1);
  game.step();
  game.pointerUp(0);
  game.step();
  game.pointerMove({ x: 30, y: 0 }, 1);
  game.step();
  expect(seen).toEqual([
    [10, [10, 20]],
    [10, [10, 20]],
    [10, [30]],
  ]);
});

test("a dragged body leaves at the pointer's speed, and one without the tag stays", () => {
  const game = play((s) => {
    s.world.circle({ x: 100, y: 100, radius: 10, tag: "ball" });
    s.world.circle({ x: 100, y: 300, radius: 10 });
    s.draggable("ball");
  });
  const [ball, other] = game.world.bodies;
  game.drag({ x: 100, y: 300 }, { x: 400, y: 300 }, 1);
  game.drag({ x: 100, y: 100 }, { x: 400, y: 100 }, 1);
  expect(ball.vx / 300).toBeCloseTo(1, 1);
  expect([other.x, game.world.joints]).toEqual([100, []]);
});

test("two fingers drag two bodies, and one may be destroyed in the hand", () => {
  const game = play((s) => {
    for (const x of [100, 200]) s.world.circle({ x, y: 100, radius: 10 });
    s.draggable();
  });
  const [first, second] = game.world.bodies;
  game.pointerDown(first, 0);
  game.pointerDown({ x: 215, y: 100 }, 1);
  game.step();
  expect(game.sketch.dragged.map(({ id }) => id)).toEqual([first.id, second.id]);
  first.destroy();
  game.step();
  expect(game.sketch.dragged.map(({ id }) => id)).toEqual([second.id]);
});
