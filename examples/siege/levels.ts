// The three forts. The ground is at y = 0, and `floor` is a height above it, in metres.
import type { Body, World } from "prall";

export interface Level {
  name: string;
  shots: number;
  build(world: World): void;
}

type Stuff = "wood" | "glass" | "stone" | "cliff";

export const GOBLIN_RADIUS = 0.5;
export const BOULDER_RADIUS = 0.9;
const BEAM = 0.3; // The thickness of posts and planks.
const POST = 1.7; // Their height.
const STOREY = POST + BEAM;

/** A blow below `impactThreshold`, in N·s, is not reported, and so does no damage. */
const STUFF = {
  wood: { density: 2, friction: 0.7, impactThreshold: 4 },
  glass: { density: 1.5, friction: 0.5, impactThreshold: 4 },
  stone: { density: 10, friction: 0.8, cornerRadius: 0.12 },
  cliff: { type: "static", friction: 0.8, cornerRadius: 0.15 },
} as const;

interface Block {
  x: number;
  floor: number;
  width: number;
  height: number;
}

function block(world: World, stuff: Stuff, { x, floor, width, height }: Block): Body {
  return world.box({ ...STUFF[stuff], tag: stuff, x, y: -floor - height / 2, width, height });
}

function goblin(world: World, x: number, floor: number): void {
  world.circle({
    tag: "goblin",
    x,
    y: -floor - GOBLIN_RADIUS,
    radius: GOBLIN_RADIUS,
    mass: 1,
    impactThreshold: 1.5,
    rollingResistance: 0.2,
  });
}

/** Two posts and a plank across them. */
function room(world: World, x: number, floor: number, walls: Stuff, roof: Stuff): void {
  block(world, walls, { x: x - 1, floor, width: BEAM, height: POST });
  block(world, walls, { x: x + 1, floor, width: BEAM, height: POST });
  block(world, roof, { x, floor: floor + POST, width: 2.7, height: BEAM });
}

/** Teaches that a fast stone goes on through glass. */
function buildGlasshouse(world: World): void {
  room(world, 15, 0, "glass", "wood");
  goblin(world, 15, 0);
  room(world, 15, STOREY, "glass", "glass");

  room(world, 19, 0, "wood", "wood");
  room(world, 19, STOREY, "glass", "wood");
  goblin(world, 19, STOREY);
  room(world, 19, 2 * STOREY, "wood", "glass");
}

/** The goblins in the pit are hard to reach, but the slab above them stands on glass. */
function buildPress(world: World): void {
  block(world, "cliff", { x: 12.6, floor: 0, width: 1.2, height: 1.6 });
  block(world, "cliff", { x: 17.4, floor: 0, width: 1.2, height: 1.6 });
  goblin(world, 14.2, 0);
  goblin(world, 15.8, 0);
  block(world, "wood", { x: 15, floor: 2 * GOBLIN_RADIUS, width: 3.2, height: BEAM });

  block(world, "glass", { x: 12.9, floor: 1.6, width: BEAM, height: POST });
  block(world, "glass", { x: 17.1, floor: 1.6, width: BEAM, height: POST });
  block(world, "glass", { x: 15, floor: 1.6 + POST, width: 4.8, height: BEAM });
  block(world, "stone", { x: 15, floor: 1.6 + STOREY, width: 2.6, height: 1.2 });

  room(world, 21, 0, "wood", "wood");
  room(world, 21, STOREY, "wood", "wood");
  room(world, 21, 2 * STOREY, "glass", "wood");
  goblin(world, 21, 2 * STOREY);
}

/** A boulder waits on a bracket, which snaps when it is hit. */
function buildKeep(world: World): void {
  room(world, 13, 0, "wood", "wood");
  goblin(world, 13, 0);
  room(world, 13, STOREY, "glass", "wood");
  room(world, 13, 2 * STOREY, "wood", "glass");
  goblin(world, 13, 2 * STOREY);

  block(world, "cliff", { x: 18.2, floor: 0, width: 1.2, height: 3.2 });
  goblin(world, 19.9, 0);
  goblin(world, 21.7, 0);
  block(world, "wood", { x: 20.8, floor: 2 * GOBLIN_RADIUS, width: 3.6, height: BEAM });

  const cliff = block(world, "cliff", { x: 23.8, floor: 0, width: 2, height: 9 });
  const bracket = block(world, "wood", { x: 21.3, floor: 6, width: 3, height: BEAM });
  // At rest, the bracket and the boulder turn the joint with about 480 N·m.
  world.weld(cliff, bracket, { anchor: { x: 22.8, y: bracket.y }, breakTorque: 900 });
  world.circle({
    tag: "boulder",
    x: 21,
    y: bracket.y - BEAM / 2 - BOULDER_RADIUS,
    radius: BOULDER_RADIUS,
    density: STUFF.stone.density,
    rollingResistance: 0.05,
  });
}

export const LEVELS: readonly Level[] = [
  { name: "The glasshouse", shots: 4, build: buildGlasshouse },
  { name: "The press", shots: 4, build: buildPress },
  { name: "The keep", shots: 5, build: buildKeep },
];

export function buildLevel(world: World, level: Level): void {
  const ground = { x: 12, y: 1, width: 40, height: 2, friction: 0.9 };
  world.box({ ...ground, type: "static", tag: "ground", layer: "ground" });
  level.build(world);
}
