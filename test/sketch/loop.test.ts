import { World } from "prall";
import { loadLevel, saveLevel } from "prall/level";
import { describe, expect, test } from "vitest";
import { play, watch } from "./support.ts";

function busyGame(s) {
  const state = s.state({ hits: 0, trace: [] });
  s.world.walls();
  s.draggable();
  const hero = s.trail(s.world.circle({ x: 320, y: 200, radius: 20, material: "rubber" }));
  s.camera.follow(hero);
  s.stopwatch.start();
  hero.on("hit", () => state.hits++);
  s.every(0.3, () => s.world.circle({ x: s.random(50, 590), y: 20, radius: 9 }));
  s.after(2.5, () => s.gameOver());
  s.update(() => {
    hero.vx += 9 * s.keys.x;
    if (s.pointer.pressed) state.trace.push(s.pointer.x, s.stopwatch.seconds);
    s.plot("x", hero.x);
  });
}
const gravity = { x: 0, y: 900 };
const outcome = (game) => [
  game.world.hash(),
  game.screen,
  game.sketch.camera.x,
  `${game.sketch.stopwatch}`,
];

test("the same input gives the same result at any display rate", () => {
  const [first, ...others] = [30, 60, 144, 47.3].map((rate) => {
    const game = play(busyGame, { gravity }, { rate });
    game.drag({ x: 320, y: 200 }, { x: 400, y: 100 });
    game.keyDown("ArrowLeft");
    game.run(0.71);
    game.tap({ x: 5, y: 5 }, 0);
    game.run(2);
    return outcome(game);
  });
  expect(first[1]).toBe("over");
  expect(others).toEqual([first, first, first]);
});

test("drawing runs at the display's rate, and a steady body moves evenly between steps", () => {
  const places = [];
  const game = play(
    (s) => {
      const body = s.world.circle({ x: 0, y: 0, vx: 144, radius: 5 });
      s.draw((g) => places.push(g.pose(body).x));
    },
    {},
    { rate: 144 },
  );
  game.run(1);
  expect([places.length, game.world.stepCount]).toEqual([145, 60]);
  for (let i = 4; i < places.length; i++) expect(places[i] - places[i - 1]).toBeCloseTo(1, 3);
});

test("timers run in the step in which they fall due, without drift, until they are cancelled", () => {
  const steps = { once: [], often: [], cancelled: [] };
  const game = play((s) => {
    const note = (name) => () => steps[name].push(s.world.stepCount + 1);
    s.after(0.5, note("once"));
    s.every(0.025, note("often"));
    s.after(0.35, s.every(0.1, note("cancelled")));
  });
  game.run(10);
  expect(steps.once).toEqual([30]);
  expect(steps.cancelled).toEqual([6, 12, 18]);
  expect(steps.often).toEqual(Array.from({ length: 400 }, (_, i) => Math.ceil(1.5 * (i + 1))));
});

test("the stopwatch counts steps of play only", () => {
  const game = play((s) => s.stopwatch.start(), { timeStep: 0.01, start: "title" });
  game.run(1);
  game.press("Enter");
  game.step(1 + 384);
  expect([game.sketch.stopwatch.seconds, `${game.sketch.stopwatch}`]).toEqual([3.84, "3.840"]);
});

test("random numbers follow from the seed, and go on after a restart", () => {
  const numbers = (seed) => {
    const seen = [];
    play((s) => seen.push(s.random()), {}, { seed }).restart();
    return seen;
  };
  expect(numbers(5)).toEqual(numbers(5));
  expect(new Set([...numbers(5), ...numbers(6)]).size).toBe(4);
});

describe("screens", () => {
  test("the title holds the world still, and the tap that dismisses it never reaches the game", () => {
    const { game, seen } = watch(
      ({ pointer }) => pointer.pressed || pointer.held || pointer.released,
      {
        title: "Hop",
        about: "Jump.",
        start: "title",
      },
    );
    game.run(1);
    expect([game.world.time, game.texts]).toEqual([0, ["Hop", "Jump.", "Tap or press a key"]]);
    game.tap();
    game.step(4);
    expect([game.screen, seen]).toEqual(["play", [false, false, false]]);
  });

  test("game over sounds once, ignores input for half a second, and then restarts afresh", () => {
    const game = play((s) => {
      const state = s.state({ steps: 0 });
      s.update(() => {
        if (++state.steps < 10) return;
        s.gameOver("Ouch");
        s.win();
      });
    });
    game.step(10 + 29);
    game.press("x");
    game.step();
    expect([game.screen, game.sounds]).toEqual(["over", ["lose"]]);
    expect(game.texts).toEqual(["GAME OVER", "Ouch", "Tap or press a key"]);
    game.press("x");
    game.step();
    expect([game.screen, game.state.steps]).toEqual(["play", 0]);
  });

  test("a card can wait for its own keys and lead to the next level, and quit leads back", () => {
    const game = play(
      (s) => {
        s.update(() => s.level === 0 && s.win({ keys: ["n"], next: () => s.restart(1) }));
        s.update(() => s.keys.pressed("Escape") && s.quit());
      },
      { start: "title" },
    );
    const after = (key) => {
      game.press(key);
      game.run(1);
      return [game.screen, game.sketch.level];
    };
    expect(["Tab", "a", "a", "n", "Escape"].map(after)).toEqual([
      ["title", 0],
      ["won", 0],
      ["won", 0],
      ["play", 1],
      ["title", 0],
    ]);
  });
});

describe("the camera", () => {
  test("it closes all but 1/e of the gap in its lag, and keeps the picture within its area", () => {
    const game = play((s) => {
      const within = { x: 1000, y: 200, width: 2000, height: 400 };
      s.camera.follow(s.world.circle({ x: 500, y: 0, radius: 5 }), { lag: 0.5, within });
    });
    const [{ camera }, [body]] = [game.sketch, game.world.bodies];
    expect([camera.x, camera.y]).toEqual([500, 200]);
    body.x = 600;
    game.run(0.5);
    expect(camera.x).toBeCloseTo(600 - 100 / Math.E);
    body.x = 5000;
    game.run(2);
    expect(camera.x).toBe(2000 - 320);
  });

  test("a view puts the world in metres, with Earth's gravity and walls at its edges", () => {
    const game = play(
      (s) => {
        s.world.walls();
        s.world.circle({ x: 0, y: 0, radius: 0.5 });
      },
      { gravity: undefined, view: { x: 0, y: 0, width: 16, height: 10 } },
    );
    game.run(0.5);
    expect(game.world.bodies[1].vy).toBeCloseTo(9.81 / 2, 3);
    game.run(2);
    expect(game.sketch.camera.toScreen(game.world.bodies[1]).y).toBeCloseTo(380, 0);
  });

  test("a loaded level is played, and is in the middle of the picture", () => {
    const source = new World();
    source.box({ type: "static", x: 50, y: 7, width: 20, height: 1, tag: "floor" });
    const { sketch: s } = play((s) => s.useWorld(loadLevel(saveLevel(source))));
    expect(s.camera.toScreen(s.group("floor")[0])).toEqual({ x: 320, y: 200 });
    expect(s.camera.toScreen({ x: 60, y: 7 }).x).toBeGreaterThan(600);
    expect(s.camera.toScreen({ x: 60, y: 7 }).x).toBeLessThan(640);
  });
});

describe("the timeline", () => {
  test("playing on from any moment, even before a game over and a restart, repeats the game", () => {
    const game = play(busyGame, { gravity }, { timeline: true });
    const outcomes = [outcome(game)];
    for (let step = 0; step < 170; step++) {
      game.step();
      outcomes.push(outcome(game));
    }
    game.restart();
    game.run(0.5);
    for (const position of [160, 100, 17, 0]) {
      game.timeline.seek(position);
      expect(outcome(game)).toEqual(outcomes[position]);
      game.step(170 - position);
      expect([game.timeline.length, outcome(game)]).toEqual([171, outcomes[170]]);
    }
  });

  test("scrubbing goes both ways until a step makes a new future", () => {
    const game = play(busyGame, { gravity }, { timeline: true });
    game.run(2);
    const end = outcome(game);
    game.timeline.seek(30);
    expect(game.timeline.secondsBack).toBeCloseTo(1.5);
    game.timeline.seek(120);
    expect(outcome(game)).toEqual(end);
    game.timeline.seek(30);
    game.step();
    expect([game.timeline.length, game.timeline.position]).toEqual([32, 31]);
  });

  test("it keeps at most a minute, and at least ten seconds of a large world", () => {
    const reach = (bodies, seconds) => {
      const game = play(
        (s) => {
          for (let i = 0; i < bodies; i++) s.world.circle({ x: 30 * i, y: 0, radius: 5 });
        },
        {},
        { timeline: true },
      );
      game.run(seconds);
      game.timeline.seek(0);
      return game.timeline.secondsBack;
    };
    expect(reach(1, 70)).toBeGreaterThanOrEqual(10);
    expect(reach(1, 70)).toBeLessThanOrEqual(60);
    expect(reach(2000, 30)).toBeGreaterThanOrEqual(10);
    expect(reach(2000, 30)).toBeLessThan(30);
  });
});
