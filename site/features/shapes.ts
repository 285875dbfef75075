import { type World, math, seededRandom } from "prall";
import { at, crate, every, pebble, pour, room, times } from "./parts.ts";

export function concavePolygons(): World {
  const { world } = room();
  const cup = [at(-4, -4), at(-3.4, -4), at(-2.5, -0.6), at(2.5, -0.6), at(3.4, -4), at(4, -4)];
  world.polygon({ points: [...cup, at(3, 0), at(-3, 0)] });
  const star = times(10, (index) => {
    const [radius, angle] = [index % 2 ? 0.35 : 0.85, (index * Math.PI) / 5];
    return at(radius * math.cos(angle), radius * math.sin(angle));
  });
  const random = seededRandom(1);
  pour(world, 0.4, 24, () => world.polygon({ x: random(-2, 2), y: -10, points: star }));
  return world;
}

export function chainShapes(): World {
  const { world } = room();
  const height = (x: number): number => -1.5 - 0.05 * x * x + 0.6 * math.cos(1.2 * x);
  const points = times(81, (index) => at(index / 4 - 10, height(index / 4 - 10)));
  world.chain({ type: "static", points });
  const random = seededRandom(2);
  pour(world, 0.15, 80, () => pebble(world, random(-9, 9), -10, random));
  return world;
}

export function sensors(): World {
  const { world } = room();
  const lift = world.box({ type: "static", y: -3, width: 8, height: 4, sensor: true });
  lift.on("enter", ({ other }) => (other.gravityScale = -2));
  lift.on("exit", ({ other }) => {
    if (other.alive) other.gravityScale = 1;
  });
  const random = seededRandom(3);
  pour(world, 0.25, 40, () => pebble(world, random(-7, 7), -10, random));
  return world;
}

export function layers(): World {
  const { world } = room();
  const shelf = { type: "static", width: 12, height: 0.3 } as const;
  world.box({ ...shelf, y: -6, collidesWith: ["balls"] });
  world.box({ ...shelf, y: -3, collidesWith: ["boxes"] });
  const random = seededRandom(4);
  const box = {
    y: -10,
    width: 0.7,
    height: 0.7,
    layer: "boxes",
    collidesWith: ["default", "boxes"],
  };
  const ball = { y: -10, radius: 0.35, layer: "balls", rollingResistance: 0.1 };
  pour(world, 0.5, 14, () => world.box({ ...box, x: random(-5, 5) }));
  pour(world, 0.5, 14, () => world.circle({ ...ball, x: random(-5, 5) }));
  return world;
}

export function oneWay(): World {
  const { world } = room();
  const ledge = { type: "static", width: 10, height: 0.25, oneWay: true } as const;
  times(3, (level) => world.box({ ...ledge, y: -2.5 * (level + 1) }));
  const jumpers = [crate(world, -2, -0.5), world.circle({ x: 2, y: -0.5, radius: 0.5 })];
  every(world, 0.9, (turn) => {
    const jumper = jumpers[turn % 2];
    if (jumper.y < -7.5) jumper.y = -0.5;
    else jumper.vy = -8;
  });
  return world;
}

export function conveyors(): World {
  const { world } = room();
  const belt = { type: "static", from: at(-6, 0), to: at(6, 0), radius: 0.3, friction: 1 } as const;
  [1, -1, 1].forEach((way, level) => {
    world.capsule({ ...belt, x: -2 * way, y: 3 * level - 8.5, surfaceSpeed: 3 * way });
  });
  pour(world, 0.7, 24, () => crate(world, -7, -10, 0.7));
  return world;
}

export function rollingResistance(): World {
  const { world } = room();
  [0.2, 0.1, 0.05, 0].forEach((resistance, lane) => {
    const y = 2.5 * lane - 7.5;
    if (y < 0) world.segment({ type: "static", from: at(-10, y), to: at(10, y) });
    const rolling = { vx: 3, angularVelocity: 6, rollingResistance: resistance };
    world.circle({ x: -9, y: y - 0.5, radius: 0.5, ...rolling });
  });
  return world;
}
