import { type Body, type Point, type World, math, seededRandom } from "prall";
import { at, crate, pour, room, times } from "./parts.ts";

const EYE = at(0, -5.5);

export function events(): World {
  const { world } = room();
  const random = seededRandom(10);
  world.on("hit", "rock", ({ body, speed }) => {
    if (speed < 6 || !body.alive) return;
    const { x, y } = body;
    body.destroy();
    times(4, (index) => {
      const side = at((index % 2) - 0.5, Math.floor(index / 2) - 0.5);
      const shard = crate(world, x + 0.5 * side.x, y + 0.5 * side.y, 0.45);
      shard.applyImpulse(at(2 * side.x, random(-1.5, -0.5)));
      shard.on("sleep", () => shard.destroy());
    });
  });
  pour(world, 1, 10, () => world.circle({ x: random(-8, 8), y: -10, radius: 0.6, tag: "rock" }));
  return world;
}

function obstacles(): { world: World; walls: Body } {
  const { world, walls } = room(at(0, 0));
  const random = seededRandom(11);
  times(7, (index) => {
    const angle = (2 * Math.PI * index) / 7;
    const place = at(6 * math.cos(angle), EYE.y + 3.3 * math.sin(angle));
    crate(world, place.x, place.y, random(1, 2)).angularVelocity = random(-1, 1);
  });
  return { world, walls };
}

function farPoint(angle: number): Point {
  return at(EYE.x + 30 * math.cos(angle), EYE.y + 30 * math.sin(angle));
}

/** A sensor to show where a cast ends. A rope between two bodies that cannot move draws its line. */
function marker(world: World, walls: Body, radius: number): Body {
  const body = world.circle({ ...EYE, type: "static", radius, sensor: true });
  world.rope(walls, body, { anchorA: EYE });
  return body;
}

export function raycasts(): World {
  const { world, walls } = obstacles();
  const markers = times(48, () => marker(world, walls, 0.1));
  world.on("step", () => {
    markers.forEach((body, index) => {
      const hit = world.raycast(EYE, farPoint(0.1 * world.time + (index * Math.PI) / 24));
      if (hit) Object.assign(body, hit.point);
    });
  });
  return world;
}

export function shapecasts(): World {
  const { world, walls } = obstacles();
  const markers = times(5, () => marker(world, walls, 0.6));
  world.on("step", () => {
    markers.forEach((body, index) => {
      const to = farPoint(0.3 * world.time + (2 * Math.PI * index) / 5);
      const fraction = world.shapecast({ kind: "circle", radius: 0.6 }, EYE, to)?.fraction ?? 1;
      body.x = EYE.x + fraction * (to.x - EYE.x);
      body.y = EYE.y + fraction * (to.y - EYE.y);
    });
  });
  return world;
}
