// Worlds that fill a picture of 1280 × 800 pixels, and are in motion while they are drawn.
import { seededRandom, World } from "prall";
import type { CanvasOptions } from "prall/draw";
import { createFluid } from "prall/fluid";

export interface DrawingScene {
  world: World;
  options?: CanvasOptions;
}

type Place = { x: number; y: number; angle: number; vx: number; angularVelocity: number };

const PENTAGON = [0, 1, 2, 3, 4].map((corner) => ({
  x: 0.2 * Math.cos((2 * Math.PI * corner) / 5),
  y: 0.2 * Math.sin((2 * Math.PI * corner) / 5),
}));

const ball = (world: World, place: Place): unknown => world.circle({ ...place, radius: 0.2 });
const box = (world: World, place: Place): unknown =>
  world.box({ ...place, width: 0.3, height: 0.3 });
const pentagon = (world: World, place: Place): unknown =>
  world.polygon({ ...place, points: PENTAGON });

/** 10,000 bodies, each about 8 pixels across. */
function crowd(...makers: (typeof ball)[]): World {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const random = seededRandom(1);
  for (let index = 0; index < 10_000; index++) {
    const [x, y] = [0.5 * (index % 125), 0.5 * Math.floor(index / 125)];
    const motion = { angle: random(0, 6), vx: random(-0.5, 0.5), angularVelocity: 1 };
    makers[index % makers.length](world, { x, y, ...motion });
  }
  return world;
}

/** 20,000 particles, a second after their dam broke. */
function damBreak(...colors: string[]): DrawingScene {
  const world = new World();
  world.walls({ width: 16, height: 10 });
  const liquid = createFluid(world);
  const width = 8 / colors.length;
  colors.forEach((color, index) =>
    liquid.fill({ x: (index + 0.5) * width, y: 6.875, width, height: 6.25 }, { color }),
  );
  for (let step = 0; step < 60; step++) world.step();
  return { world };
}

function sprites(): DrawingScene {
  const canvas = new OffscreenCanvas(16, 16);
  const context = canvas.getContext("2d")!;
  context.fillStyle = "gold";
  context.fillRect(1, 1, 14, 14);
  const image = canvas.transferToImageBitmap();
  return { world: crowd(box), options: { sprite: () => image } };
}

/** The first shows what a frame costs whatever is in it. */
export const drawingScenes: Record<string, () => DrawingScene> = {
  "an empty world": () => ({ world: new World() }),
  "10,000 balls, boxes and pentagons": () => ({ world: crowd(ball, box, pentagon) }),
  "10,000 balls": () => ({ world: crowd(ball) }),
  "10,000 sprites": sprites,
  "20,000 particles of one colour": () => damBreak("#3d9bf5"),
  "20,000 particles of two colours": () => damBreak("#3d9bf5", "gold"),
};
