// A small game with all that rollback finds hard: bodies that come and go, sprites, and effects.
import { World } from "prall";

export const IDLE = { x: 0, y: 0, fire: false };
const SHOT_FRAMES = 45;

export function makeGame({ bricks = 0 } = {}) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const sprites = new Set();
  world.on("add", ({ body }) => sprites.add(body));
  world.on("remove", ({ body }) => sprites.delete(body));
  world.walls({ width: 10, height: 8 });
  const ball = world.circle({ x: 5, y: 4, vx: 3, vy: 1, radius: 0.6, restitution: 0.9 });
  for (let index = 0; index < bricks; index++) {
    world.box({ type: "static", x: 20 + index, y: 20, width: 0.5, height: 0.5 });
  }
  const state = world.state({ players: {}, shots: [], reloaded: {}, hits: 0 });
  const game = { world, ball, state, sprites, confirmed: [], predicted: [], fault: () => {} };

  function steer(player, { x, y, fire }) {
    const body = world.bodyById(state.players[player]);
    body.vx += 0.1 * (4 * x - body.vx);
    body.vy += 0.1 * (4 * y - body.vy);
    if (!fire || world.stepCount < (state.reloaded[player] ?? 0)) return;
    state.reloaded[player] = world.stepCount + 2 * SHOT_FRAMES;
    const aim = { vx: 2 * (ball.x - body.x), vy: 2 * (ball.y - body.y) };
    const shot = world.circle({ x: body.x, y: body.y, ...aim, radius: 0.1, tag: "shot" });
    shot.ignore(body);
    state.shots.push([shot.id, world.stepCount + SHOT_FRAMES]);
  }

  const rules = {
    world,
    idle: IDLE,
    addPlayer(player) {
      state.players[player] = world.circle({ x: 1 + player, y: 1, radius: 0.4 }).id;
    },
    removePlayer(player) {
      world.bodyById(state.players[player]).destroy();
      delete state.players[player];
    },
    update(inputs) {
      game.fault();
      while (state.shots[0]?.[1] <= world.stepCount)
        world.bodyById(state.shots.shift()[0]).destroy();
      inputs.forEach((input, player) => input && steer(player, input));
    },
  };

  function attach(session) {
    const thud = session.effect("thud", (step) => game.predicted.push(step));
    const hit = session.effect("hit", (value) => game.confirmed.push(value), { when: "confirmed" });
    ball.on("hit", ({ other }) => {
      thud(world.stepCount, other.id);
      hit({ number: state.hits++, step: world.stepCount, other: other.id });
    });
    const events = [];
    for (const name of ["join", "leave", "repair", "status"]) {
      session.on(name, (event) => events.push(`${name} ${Object.values(event)[0]}`));
    }
    session.on("status", ({ status }) => status === "playing" && (game.entry ??= world.stepCount));
    return Object.assign(game, { session, events });
  }

  return { rules, attach };
}

/** Holds random buttons for about `frames` frames each. */
export function randomPlayer(random, frames) {
  const axis = () => Math.floor(random(0, 3)) - 1;
  let input = IDLE;
  return () => {
    if (random(0, frames) < 1) input = { x: axis(), y: axis(), fire: random(0, 1) < 0.3 };
    return input;
  };
}

/** Sprites without a body, and bodies without a sprite. */
export function orphansOf({ world, sprites }) {
  const bodies = new Set(world.bodies);
  const strays = [...sprites].filter((body) => !bodies.has(body));
  return strays.length + [...bodies].filter((body) => !sprites.has(body)).length;
}
