// The levels, as plain data. They are in metres, in a picture of 16 by 10, with y down.
import type { Area, Point } from "prall";
import type { TerrainRegion } from "prall/kit";

/** A gate slides up when a rope pulls it. The rope comes from a wheel or from a float. */
export interface GatePlan extends Point {
  /** The wheel's axle, or the well in which the float lies. */
  drive: { wheel: Point } | { well: Area };
  /** The rope's turns between the drive and the pulley above the gate. They are only drawn. */
  turns: Point[];
  /** Water that cannot move until this gate opens. */
  holds?: Area;
}

export interface Level {
  name: string;
  hint: string;
  /** What cannot be dug. All else under the grass is earth. */
  rock: TerrainRegion[];
  /** Hollows, in earth and rock alike. */
  caves: TerrainRegion[];
  ponds: { area: Area; color: string }[];
  drains: Area[];
  gates: GatePlan[];
  /** Its top is the sill that water must cross to get in. */
  tank: Area;
}

export const VIEW: Area = { x: 8, y: 5, width: 16, height: 10 };
export const GRASS = 1.2; // m from the top of the picture
export const BLUE = "#38b6ff";
const PINK = "#ff6fb5";

const at = (x: number, y: number): Point => ({ x, y });
const circle = (x: number, y: number, radius: number): TerrainRegion => ({ x, y, radius });

function between(left: number, top: number, right: number, bottom: number): Area {
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** An area with its corners cut off. */
function room({ x, y, width, height }: Area, cut: number = 0.3): TerrainRegion {
  const [across, down] = [width / 2, height / 2];
  const half = [
    at(across - cut, -down),
    at(across, cut - down),
    at(across, down - cut),
    at(across - cut, down),
  ];
  const points = [1, -1].flatMap((side) => half.map((to) => at(x + side * to.x, y + side * to.y)));
  return { kind: "polygon", points };
}

function tube(from: Point, to: Point, radius: number = 0.4): TerrainRegion {
  return { kind: "capsule", from, to, radius };
}

function wheelHouse({ x, y }: Point): TerrainRegion {
  return room(between(x - 1.85, y - 2.15, x + 1.85, y + 1.75), 0.7);
}

/** The hollows in a wheel's house. Water comes in on one side, is led over the top, and leaves below. */
function wheelPit({ x, y }: Point, side: -1 | 1): TerrainRegion[] {
  return [
    tube(at(x + 1.9 * side, y - 1.7), at(x - 0.55 * side, y - 1.5), 0.32),
    tube(at(x - 0.55 * side, y - 1.5), at(x - 0.6 * side, y - 0.5), 0.32),
    circle(x, y, 1.06),
    circle(x - 0.05 * side, y + 0.2, 1.12),
    tube(at(x - 0.1 * side, y + 1), at(x + 1.9 * side, y + 1.35), 0.42),
  ];
}

const MILL_AXLE = at(4.2, 4.8);
const WORKS_AXLE = at(5.7, 5.1);

// The gate is at the end of the short way, and the wheel that opens it is on the long one.
const mill: Level = {
  name: "The mill",
  hint: "Dig to the wheel, and on to the gate",
  rock: [
    wheelHouse(MILL_AXLE),
    room(between(11.7, 5.4, 16.5, 10.5)),
    tube(at(7.7, 4.7), at(9, 4.9), 0.5),
    circle(1.8, 8.4, 0.8),
  ],
  caves: [
    room(between(7.3, 0, 13.3, 2.9), 0.6),
    ...wheelPit(MILL_AXLE, 1),
    room(between(6.4, 8.4, 9.6, 9.7), 0.5),
    tube(at(11.3, 7), at(13.3, 7.2)),
    room(between(13, 6.3, 15.6, 9.6), 0.15),
  ],
  ponds: [{ area: between(7.3, 1.35, 13.3, 2.9), color: BLUE }],
  drains: [between(7, 9.45, 9, 9.75)],
  gates: [{ x: 12.3, y: 7.1, drive: { wheel: MILL_AXLE }, turns: [at(7, 3.8), at(11.4, 3.8)] }],
  tank: between(13, 7.6, 15.6, 9.6),
};

// The well overflows into a drain, so the pond has to be shared out.
const well: Level = {
  name: "The well",
  hint: "Float the barrel, but save some water",
  rock: [
    room(between(11.3, 3.9, 15.7, 7.6)),
    room(between(-0.5, 5.4, 4.3, 10.5)),
    circle(7.9, 5.6, 0.8),
  ],
  caves: [
    room(between(4.9, 0, 10.1, 3.6), 0.6),
    room(between(11.7, 3.5, 13.6, 7.1), 0.15),
    tube(at(13.5, 5), at(14.8, 5.3)),
    tube(at(14.8, 5.3), at(14.8, 8.6)),
    room(between(12.6, 8.4, 15.5, 9.7), 0.5),
    room(between(5.8, 8.4, 9, 9.7), 0.5),
    tube(at(4.7, 7), at(2.7, 7.2)),
    room(between(0.4, 6.3, 3, 9.6), 0.15),
  ],
  ponds: [{ area: between(4.9, 1.4, 10.1, 3.6), color: BLUE }],
  drains: [between(13.1, 9.45, 15, 9.75), between(6.4, 9.45, 8.4, 9.75)],
  gates: [
    {
      x: 3.7,
      y: 7.1,
      drive: { well: between(11.7, 5.4, 13.6, 7.1) },
      turns: [at(10.4, 7.35), at(9.4, 4.4), at(4.6, 4.4)],
    },
  ],
  tank: between(0.4, 7.6, 3, 9.6),
};

// The pond is too small for the tank. It has to set the cistern free, and lift the float.
const works: Level = {
  name: "The works",
  hint: "Put the blue to work, and free the pink",
  rock: [
    wheelHouse(WORKS_AXLE),
    room(between(10.6, 1.1, 16.5, 4.2)),
    room(between(6.1, 7.7, 8.8, 10.5)),
    room(between(11.7, 5.4, 16.5, 10.5)),
  ],
  caves: [
    room(between(0.3, 0, 3.5, 2.9), 0.5),
    ...wheelPit(WORKS_AXLE, -1),
    room(between(0.6, 8.4, 4.6, 9.7), 0.5),
    room(between(11.8, 0, 15.6, 3.6), 0.5),
    tube(at(12.4, 3.25), at(10.3, 3.45)),
    room(between(6.5, 7.3, 8.4, 9.6), 0.15),
    room(between(9.2, 4.9, 11.3, 5.9), 0.4),
    tube(at(11.3, 7), at(13.3, 7.2)),
    room(between(13, 6.3, 15.6, 9.6), 0.15),
  ],
  ponds: [
    { area: between(0.3, 1.35, 3.5, 2.9), color: BLUE },
    { area: between(11.4, 1.5, 15.6, 3.8), color: PINK },
  ],
  drains: [between(1.2, 9.45, 4, 9.75), between(9.65, 5.65, 10.85, 5.95)],
  gates: [
    {
      x: 11.2,
      y: 3.35,
      drive: { wheel: WORKS_AXLE },
      turns: [at(8.6, 1.8)],
      holds: between(11.2, 0, 15.6, 3.9),
    },
    {
      x: 12.3,
      y: 7.1,
      drive: { well: between(6.5, 7.7, 8.4, 9.6) },
      turns: [at(12.8, 9.8), at(12.8, 5.55)],
    },
  ],
  tank: between(13, 7.6, 15.6, 9.6),
};

export const LEVELS: Level[] = [mill, well, works];
