// Players for the platformer and for artillery. They look at the world, and act only through input.
import { bodyOf } from "./headless.ts";

/**
 * Each level as a list of moves. A number runs to that x, and hops over enemies on the way. A pair
 * jumps to an x or to the middle of a tagged body; with a third entry it first waits for that. An
 * object keeps the keys `held` until it is past an `x` or above a `y`, or with `wallJumps` leaps from wall to wall.
 */
const near = (tag, x) => (game) =>
  game.sketch.group(tag).some((body) => Math.abs(body.x - x) < 0.2);
const lowLift = (game) => bodyOf(game, "lift").y > 7.5;
const highLift = (game) => bodyOf(game, "lift").y < 4.5;
export const routes = [
  [
    22.5,
    [27],
    29.5,
    [34],
    44.5,
    [49],
    55.6,
    [56.5],
    [58],
    63,
    { held: ["ArrowDown", "ArrowRight"], x: 64.5 },
    70,
  ],
  [
    8.5,
    ["ferry", near("ferry", 11.2)],
    [19.8, near("ferry", 15.9)],
    23.5,
    27.5,
    46.5,
    [50.8],
    51.6,
    [55.8],
    56.5,
    ["ferry", near("ferry", 59.1)],
    [67.8, near("ferry", 63.9)],
    69.5,
    [74],
    79.9,
    { held: ["ArrowUp"], y: 3.56 },
    86,
  ],
  [
    9.3,
    [14],
    16.5,
    [21.5],
    26.4,
    ["lift", lowLift],
    [31, highLift],
    35.6,
    [39.5],
    [43.5],
    [47.8],
    60.5,
    ["ferry", near("ferry", 63.1)],
    [70.8, near("ferry", 67.9)],
    72.5,
    [77],
    79.5,
    92,
    { held: ["ArrowDown", "ArrowRight"], x: 94.5 },
    { wallJumps: [94.32, 95.68], y: 3.4 },
    100,
  ],
];

export function followRoute(game, route) {
  const hero = bodyOf(game, "hero");
  const nearest = (tag) =>
    game.sketch.group(tag).toSorted((a, b) => Math.abs(a.x - hero.x) - Math.abs(b.x - hero.x))[0];
  const standing = () =>
    game.world.shapecast(
      { kind: "box", width: 0.5, height: 0.8 },
      hero,
      { x: hero.x, y: hero.y + 0.08 },
      { ignore: hero },
    );
  const hold = (key, down) => (down ? game.keyDown(key) : game.keyUp(key));
  const steer = (way) => {
    hold("ArrowRight", way > 0);
    hold("ArrowLeft", way < 0);
  };
  const until = (done, act = () => {}) => {
    for (let step = 0; step < 900 && game.screen === "play" && !done(game); step++) {
      act();
      game.step();
    }
  };
  for (const move of route) {
    if (typeof move === "number") {
      until(
        () => hero.x >= move,
        () => {
          const gap = (nearest("enemy")?.x ?? Infinity) - hero.x;
          steer(1);
          if (standing()) hold("Space", gap > 0 && gap < 2.2);
        },
      );
      hold("Space", false);
      continue;
    }
    if (move.held) {
      steer(0);
      for (const key of move.held) hold(key, true);
      until(() => hero.x >= move.x || hero.y <= move.y);
      for (const key of move.held) hold(key, false);
      continue;
    }
    if (move.wallJumps) {
      const [left, right] = move.wallJumps;
      for (let way = 1, leaps = 0; leaps < 6; way = -way, leaps++) {
        hold("Space", false);
        game.step();
        hold("Space", true);
        steer(way);
        until(() => (way > 0 ? hero.x >= right : hero.x <= left));
        if (way > 0 && hero.y <= move.y) break;
      }
      continue;
    }
    const [target, ready] = move;
    if (ready || !standing()) {
      steer(0);
      until(() => standing() && (ready?.(game) ?? true));
    }
    game.step();
    hold("Space", true);
    let steps = 0;
    until(
      () => steps++ > 10 && standing(),
      () => {
        const way =
          (typeof target === "number" ? target : nearest(target).x) -
          hero.x -
          (hero.vx * Math.abs(hero.vx)) / 70;
        steer(Math.abs(way) < 0.1 ? 0 : way);
      },
    );
    hold("Space", false);
  }
}

/** Plays a route, and lists what it did: `[key, down]` for a change, and a number for so many steps. */
export function recordRoute(game, route) {
  const record = [];
  const held = new Set();
  const change = (key, down) => {
    if (held.has(key) === down) return;
    held[down ? "add" : "delete"](key);
    record.push([key, down]);
    game[down ? "keyDown" : "keyUp"](key);
  };
  const recorder = {
    sketch: game.sketch,
    world: game.world,
    get screen() {
      return game.screen;
    },
    keyDown: (key) => change(key, true),
    keyUp: (key) => change(key, false),
    step() {
      record.push((typeof record.at(-1) === "number" ? record.pop() : 0) + 1);
      game.step();
    },
  };
  followRoute(recorder, route);
  return record;
}

/** Where to tap for the shot that lands nearest to the enemy, by stepping its own ballistics. */
export function bestAim(world) {
  const [own, enemy] = world.bodies.filter(({ tag }) => tag === "tank");
  const wind = world.fields[0].vx;
  let best = { miss: Infinity };
  for (const angle of [-1, -1.25]) {
    for (let power = 0.4; power <= 1; power += 0.004) {
      const [cos, sin, dt] = [Math.cos(angle), Math.sin(angle), 1 / 240];
      let [x, y, vx, vy] = [
        own.x + 1.8 * cos,
        own.y - 0.5 + 1.8 * sin,
        36 * power * cos,
        36 * power * sin,
      ];
      let clear = true;
      for (let step = 0; clear && (vy < 0 || y < enemy.y - 0.5); step++) {
        [vx, vy] = [vx + 0.15 * (wind - vx) * dt, vy + (9.81 - 0.15 * vy) * dt];
        [x, y] = [x + vx * dt, y + vy * dt];
        if (step % 24 === 0)
          clear = world.bodiesAt({ x, y: y + 0.4 }, { tag: "ground" }).length === 0;
      }
      const miss = Math.hypot(x - enemy.x, y - enemy.y);
      if (miss < best.miss)
        best = { miss, x: own.x + 22 * power * cos, y: own.y + 22 * power * sin };
    }
  }
  return { x: best.x, y: best.y };
}
