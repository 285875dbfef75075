import type { Body, World } from "prall";
import { createFluid } from "prall/fluid";
import { at, every, room, times, tower } from "./parts.ts";

export function damBreak(): World {
  const { world } = room();
  const dam = world.box({ type: "kinematic", x: -3.85, y: -4, width: 0.3, height: 8 });
  for (const x of [2, 4.5, 7]) {
    for (const crate of tower(world, x, 4, 0.8)) crate.shapes[0].density = 0.5;
  }
  createFluid(world, { spacing: 0.1, pools: [{ area: { x: -7, y: -3.5, width: 6, height: 7 } }] });
  // It is hauled up faster than the water can follow.
  every(world, 1, (turn) => turn === 1 && dam.moveTo({ y: -11.5 }, 0.5));
  return world;
}

/** An open hull that is denser than water: only the air in it keeps it afloat. */
function boat(world: World, x: number): Body {
  const outside = [at(1.8, -0.7), at(1.3, 0.6), at(-1.3, 0.6), at(-1.8, -0.7)];
  const inside = [at(-1.64, -0.7), at(-1.2, 0.42), at(1.2, 0.42), at(1.64, -0.7)];
  return world.polygon({ x, y: -3.7, points: [...outside, ...inside], density: 1.5, tag: "boat" });
}

export function boats(): World {
  const { world } = room();
  for (const x of [-6, 0, 6]) boat(world, x);
  times(2, (index) => world.box({ x: 0.8 * index - 0.4, y: -3.7, width: 0.7, height: 0.7 }));
  createFluid(world, {
    spacing: 0.1,
    pools: [{ area: { x: 0, y: -1.5, width: 20, height: 3 } }],
    taps: [{ x: 6, y: -6, vy: 3, width: 0.2, supply: 600 }],
  });
  return world;
}

export function honey(): World {
  const { world } = room();
  const liquids = [
    { viscosity: 0, color: "#3d9bf5" },
    { viscosity: 0.1, color: "#b5c94a" },
    { viscosity: 3, color: "#f5a623" },
  ];
  liquids.forEach((liquid, index) => {
    const x = (20 / 3) * (index - 1);
    if (index > 0) world.box({ type: "static", x: x - 10 / 3, y: -5.5, width: 0.2, height: 11 });
    world.capsule({ type: "static", from: at(x - 3.2, -8.1), to: at(x + 0.6, -6.6), radius: 0.15 });
    world.capsule({ type: "static", from: at(x + 3.1, -5), to: at(x - 0.6, -3.6), radius: 0.15 });
    world.circle({ x: x - 2, y: -0.5, radius: 0.5, density: 0.5 });
    const tap = { x: x - 1.8, y: -9.8, vy: 3, width: 0.3, supply: 1300 };
    createFluid(world, { ...liquid, spacing: 0.1, taps: [tap] });
  });
  return world;
}
