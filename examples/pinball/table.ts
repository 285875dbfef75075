// The playfield, in pixels.
import { type Body, type Hinge, type Point, type Slider, type World, math } from "prall";

export interface Table {
  ball: Body;
  /** `side` is −1 for the left one, and 1 for the right. */
  flippers: { side: number; hinge: Hinge }[];
  plunger: Slider;
  lamps: Body[];
  targets: Body[];
}

/** The x of the playfield's middle, and of the plunger's lane beside it. */
export const MIDDLE = 185;
export const LANE = 378;
const LANE_WALL = { x: 363, top: 250 };
export const WORD = "PRALL";

const at = (x: number, y: number): Point => ({ x, y });

const ARCH = Array.from({ length: 49 }, (_, index) => {
  const angle = (index * Math.PI) / 48;
  return at(200 - 190 * math.cos(angle), 240 - 190 * math.sin(angle));
});
export const CABINET = [...ARCH, at(390, 760), at(10, 760)];

export function isInLane({ x, y }: Point): boolean {
  return x > LANE_WALL.x && y > LANE_WALL.top;
}

function addRail(frame: Body, from: Point, to: Point, oneWay = false): void {
  frame.addShape({ kind: "capsule", from, to, radius: 3, friction: 0, oneWay });
}

/** One half of the playfield. The other is its mirror image. */
function buildSide(world: World, frame: Body, side: number): Table["flippers"][number] {
  const on = (outwards: number, y: number): Point => at(MIDDLE + side * outwards, y);
  addRail(frame, on(175, 405), on(142, 445));
  addRail(frame, on(143, 490), on(143, 562));
  addRail(frame, on(143, 562), on(80, 605));
  world.polygon({
    type: "static",
    tag: "sling",
    points: [on(110, 490), on(110, 545), on(78, 567)],
  });
  for (const y of [285, 325, 365]) {
    const pad = { from: at(0, -9), to: at(0, 9), radius: 5 };
    world.capsule({ type: "static", tag: "target", ...on(175, y), ...pad });
  }

  // A flipper swings through one radian, driven by its hinge's motor.
  const anchor = on(77, 611);
  const blade = { from: at(0, 0), to: at(-side * 54, 30), radius: 7, density: 5 };
  const flipper = world.capsule({ tag: "flipper", ...anchor, ...blade });
  const limits = { min: Math.min(0, side), max: Math.max(0, side) };
  return { side, hinge: world.hinge(frame, flipper, { anchor, limits }) };
}

/** A block on a sprung slider. Its motor pulls it back, and the spring shoots. */
function buildPlunger(world: World, frame: Body): Slider {
  const head = world.box({ tag: "plunger", x: LANE, y: 630, width: 20, height: 16, density: 20 });
  const spring = { frequency: 3.3, dampingRatio: 0.05 }; // Any harder, and the ball skirts the bumpers.
  return world.slider(frame, head, { axis: at(0, 1), limits: { min: 0, max: 50 }, spring });
}

export function buildTable(world: World): Table {
  const frame = world.chain({
    type: "static",
    tag: "frame",
    points: CABINET,
    loop: true,
    friction: 0,
  });
  const laneTop = at(LANE_WALL.x, LANE_WALL.top);
  addRail(frame, laneTop, at(LANE_WALL.x, 760));
  addRail(frame, laneTop, at(388, 222), true); // This gate lets the ball out of the lane, but not in.
  const flippers = [-1, 1].map((side) => buildSide(world, frame, side));

  for (const place of [at(130, 225), at(240, 225), at(185, 305)]) {
    world.circle({ type: "static", tag: "bumper", ...place, radius: 23 });
  }
  const lamps = [...WORD].map((_, index) => {
    const place = at(85 + 50 * index, 122 + 9 * (index - 2) * (index - 2));
    return world.circle({ type: "static", tag: "lamp", ...place, radius: 12, sensor: true });
  });
  const targets = world.bodies.filter(({ tag }) => tag === "target");
  const plunger = buildPlunger(world, frame);
  const ball = world.circle({
    tag: "ball",
    x: LANE,
    y: 610,
    radius: 9,
    friction: 0.05,
    restitution: 0.35,
  });
  return { ball, flippers, plunger, lamps, targets };
}
