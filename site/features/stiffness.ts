import type { World } from "prall";
import { at, crate, every, links, room, times, tower } from "./parts.ts";

export function heavyOnLight(): World {
  const { world } = room();
  [10, 100, 1000].forEach((ratio, index) => {
    const x = 6 * (index - 1);
    crate(world, x, -0.5);
    world.box({ x, y: -2.7, width: 3, height: 3, density: ratio / 9 });
  });
  return world;
}

export function tallTower(): World {
  const { world } = room();
  tower(world, 0, 25, 0.4);
  return world;
}

export function loadedChains(): World {
  const { world, walls } = room();
  const end = links(world, walls, at(-3, -10), 12);
  const ball = world.circle({ x: 3.6, y: -10, radius: 0.6, density: 12 });
  world.hinge(end, ball, { anchor: at(3, -10) });
  const span = links(world, walls, at(4.5, -4), 10);
  world.hinge(span, walls, { localAnchorA: at(0.25, 0), anchor: at(9.3, -4) });
  world.box({ x: 7, y: -5, width: 1.2, height: 1.2, density: 5 });
  return world;
}

export function tileSeams(): World {
  const { world } = room();
  const tile = { type: "static", y: -2.5, width: 1, height: 1, friction: 0 } as const;
  const tiles = times(20, (index) => world.box({ ...tile, x: index - 9.5 }));
  const runner = world.box({ x: -8, y: -3.8, width: 0.8, height: 1.6, vx: 8, friction: 0 });
  world.on("step", () => {
    if (Math.abs(runner.x) > 8.5) runner.vx = -8 * Math.sign(runner.x);
  });
  every(world, 0.2, (turn) => {
    const index = (7 * turn) % tiles.length;
    tiles[index].destroy();
    tiles[index] = world.box({ ...tile, x: index - 9.5 });
  });
  return world;
}
