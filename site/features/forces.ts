import { World, math, seededRandom } from "prall";
import { at, every, pebble, pour, room, times, tower } from "./parts.ts";

const MIDDLE = at(0, -5.5);

export function attractor(): World {
  const world = new World({ gravity: at(0, 0) });
  world.circle({ ...MIDDLE, type: "static", radius: 0.9 });
  world.attractor({ ...MIDDLE, strength: 60 });
  times(8, (index) => {
    const [radius, angle] = [1.6 + 0.55 * index, 2.4 * index];
    const [cos, sin, speed] = [math.cos(angle), math.sin(angle), Math.sqrt(60 / radius)];
    const place = at(radius * cos, MIDDLE.y + radius * sin);
    world.circle({ ...place, vx: -speed * sin, vy: speed * cos, radius: 0.2 });
  });
  return world;
}

export function mutualGravity(): World {
  const { world } = room(at(0, 0));
  world.mutualGravity({ strength: 1.5 });
  const random = seededRandom(7);
  times(121, (index) => {
    const [x, y] = [0.9 * ((index % 11) - 5), 0.9 * (Math.floor(index / 11) - 5)];
    world.circle({ x, y: MIDDLE.y + y, vx: -0.3 * y, vy: 0.3 * x, radius: random(0.1, 0.25) });
  });
  return world;
}

export function wind(): World {
  const { world } = room();
  world.wind({ x: 0, y: -3.5, width: 7, height: 7, vy: -14, drag: 0.6 });
  const gusts = world.wind({ drag: 0.05 });
  every(world, 2, (turn) => (gusts.vx = turn % 2 ? 6 : -6));
  const random = seededRandom(8);
  pour(world, 0.2, 50, () => pebble(world, random(-5, 5), -10, random));
  return world;
}

export function water(): World {
  const { world } = room();
  world.water({ x: 0, y: -2.75, width: 20, height: 5.5, density: 1 });
  [0.15, 0.4, 0.65, 0.9, 1.5].forEach((density, index) => {
    const x = 3.8 * (index - 2);
    world.box({ x: x - 0.7, y: -8, width: 1.8, height: 0.9, angle: 0.4, density });
    world.circle({ x: x + 1, y: -9.5, radius: 0.5, density });
  });
  return world;
}

export function groundFriction(): World {
  const { world } = room(at(0, 0));
  world.groundFriction({ sliding: 0.2, rolling: 0.08 });
  [3, 4, 5].forEach((vx, lane) => {
    const y = 3.4 * lane - 9.6;
    world.box({ x: -9, y, width: 0.8, height: 0.8, vx, angularVelocity: 8 });
    world.circle({ x: -9, y: y + 1.4, radius: 0.4, vx });
  });
  return world;
}

export function explosions(): World {
  const { world } = room();
  times(12, (column) => tower(world, 0.9 * (column - 5.5), 7, 0.7));
  every(world, 2.5, (turn) => {
    if (turn > 0) world.explode({ x: 6 * math.sin(3 * turn), y: -0.1, radius: 5, impulse: 9 });
  });
  return world;
}

export function ownForces(): World {
  const { world } = room(at(0, 0));
  const random = seededRandom(9);
  const bodies = times(60, (index) =>
    pebble(world, (index % 10) - 4.5, Math.floor(index / 10) - 8, random),
  );
  world.on("substep", () => {
    for (const body of bodies) {
      const [x, y] = [body.x - MIDDLE.x, body.y - MIDDLE.y];
      const inward = 1 + 0.2 * (x * x + y * y);
      const push = at(-inward * x - 2 * y - body.vx, -inward * y + 2 * x - body.vy);
      body.applyForce(at(body.mass * push.x, body.mass * push.y));
    }
  });
  return world;
}
