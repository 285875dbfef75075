// A nine-foot table and its balls, in metres from the middle of the cloth.
import type { Body, Point, World } from "prall";

export const HALF_LENGTH = 1.27;
export const HALF_WIDTH = 0.635;
export const RADIUS = 0.028575;
export const WHITE = 0;
export const BLACK = 8;
/** The numbers in the rack, from its tip. */
export const ROWS = [[1], [9, 2], [10, 8, 3], [11, 7, 14, 4], [5, 13, 15, 6, 12]];

const RESIN = {
  density: 0.17 / (Math.PI * RADIUS * RADIUS), // a ball weighs 170 g
  friction: 0.05,
  restitution: 0.96,
  drag: 0.4,
  angularDrag: 2,
};

interface Pocket extends Point {
  /** The cushion's path into it and out again. */
  jaws: Point[];
}

/** The three pockets of the top side (1) or of the bottom side (−1), clockwise. */
function pocketsAlong(half: number): Pocket[] {
  const at = (along: number, outwards: number): Point => ({
    x: half * along,
    y: -half * (HALF_WIDTH + outwards),
  });
  const cornerJaws = [at(-0.085, 0), at(0, 0.085), at(0.085, 0), at(0, -0.085)];
  const corner = (end: number): Point[] =>
    cornerJaws.map(({ x, y }) => ({ x: end * (half * HALF_LENGTH + x), y }));
  const middleJaws = [at(-0.07, 0), at(-0.055, 0.1), at(0.055, 0.1), at(0.07, 0)];
  return [
    { ...at(-HALF_LENGTH - 0.012, 0.012), jaws: corner(-1).toReversed() },
    { ...at(0, 0.045), jaws: middleJaws },
    { ...at(HALF_LENGTH + 0.012, 0.012), jaws: corner(1) },
  ];
}

export const POCKETS = [...pocketsAlong(1), ...pocketsAlong(-1)];
export const CUSHION = POCKETS.flatMap(({ jaws }) => jaws);

export function buildTable(world: World): void {
  world.groundFriction({ rolling: 0.025 });
  world.chain({ type: "static", tag: "cushion", points: CUSHION, loop: true });
  for (const { x, y } of POCKETS) {
    world.circle({ type: "static", tag: "pocket", x, y, radius: 0.03, sensor: true });
  }
}

/** A clone has no handlers, so the preview is given this rule too. */
export function swallowBalls(world: World): void {
  world.on("enter", "pocket", ({ other }) => other.destroy());
}

/** Puts a ball on a spot, or if that is taken, as near it as there is room towards the middle. */
export function spot(world: World, number: number, x: number, y = 0): void {
  const inwards = -0.01 * Math.sign(x);
  while (world.bodiesIn({ kind: "circle", x, y, radius: RADIUS }).length > 0) x += inwards;
  world.circle({ tag: "ball", data: number, x, y, radius: RADIUS, ...RESIN });
}

export function ballOnTable(world: World, number: number): Body | undefined {
  return world.bodies.find(({ tag, data }) => tag === "ball" && data === number);
}
