import { World, math } from "prall";
import { ROOM, at, every, pour, room, times, tower } from "./parts.ts";

export function cradle(): World {
  const { world, walls } = room();
  times(5, (index) => {
    const hook = at(1.402 * (index - 2), -10);
    const swing = index === 0 ? -0.8 : 0;
    const place = at(hook.x + 7 * math.sin(swing), hook.y + 7 * math.cos(swing));
    const ball = world.circle({ ...place, radius: 0.7, material: "elastic" });
    world.rod(walls, ball, { anchorA: hook });
  });
  return world;
}

export function poolBreak(): World {
  const world = new World({ gravity: at(0, 0) });
  world.walls({ ...ROOM, restitution: 0.8 });
  world.groundFriction({ rolling: 0.08 });
  const ball = { radius: 0.35, restitution: 0.95, friction: 0.02 };
  for (let row = 0; row < 5; row++) {
    const x = 4 + 0.607 * row;
    times(row + 1, (seat) => world.circle({ ...ball, x, y: ROOM.y + 0.701 * (seat - row / 2) }));
  }
  const cue = world.circle({ ...ball, x: -6, y: ROOM.y });
  every(world, 0.75, (turn) => {
    if (turn === 1) cue.applyImpulse(at(30 * cue.mass, 0.1 * cue.mass));
  });
  return world;
}

export function rebounds(): World {
  const { world } = room();
  ["boccia", "medicineBall", "football", "tableTennis", "elastic"].forEach((material, index) => {
    world.circle({ x: 3.5 * (index - 2), y: -9.5, radius: 0.5, material });
  });
  return world;
}

export function bullets(): World {
  const { world } = room();
  world.segment({ type: "static", from: at(6, 0), to: at(6, -11) });
  tower(world, 0, 10, 0.8);
  tower(world, 3, 10, 0.8);
  pour(world, 0.8, 20, () => {
    const y = -4 + 3 * math.sin(2 * world.time);
    return world.circle({ x: -9, y, vx: 300, radius: 0.08, density: 2 });
  });
  return world;
}
