// Every tool works by clicks alone, so that a keyboard can do all that a pointer can.
import type { Area, Point } from "prall";
import {
  areaAround,
  areaBetween,
  bearing,
  distance,
  middle,
  minus,
  tidy,
  tidyPoint,
} from "./geometry.ts";
import { addJoint, spanOptions } from "./joints.ts";
import { aimAt } from "./liquid-parts.ts";
import { liquidInHand, spacingOf } from "./liquids.ts";
import { isCarriedSecond } from "./machines.ts";
import { paintTiles } from "./objects.ts";
import { type Entry, type Item, type Plan, add } from "./scene.ts";

/** A place that was clicked, or where a drag began or ended. */
export interface Spot extends Point {
  /** The bodies there, the topmost first. */
  bodies: number[];
  /** Which part of each, for an object of the kit. */
  parts?: number[];
}

export interface Tool {
  label: string;
  group: string;
  /** An SVG path, 24 units square. */
  icon: string;
  hint: string;
  key?: string;
  /** `drag` takes a click or a drag, `pair` two clicks or a drag, and `path` many clicks. */
  input: "select" | "click" | "drag" | "pair" | "path";
  make?(plan: Plan, spots: Spot[], metre: number): Item;
}

type Action = Pick<Tool, "hint" | "input" | "make">;

function rectangle(
  width: number,
  height: number,
  make: (plan: Plan, area: Area, metre: number) => Item,
): Action {
  return {
    hint: "Drag from corner to corner, or click.",
    input: "drag",
    make(plan, [from, to = from], metre): Item {
      const area = areaBetween(from, to);
      if (distance(from, to) === 0)
        return make(plan, { ...area, width: width * metre, height: height * metre }, metre);
      const thin = metre / 4;
      return make(plan, { ...area, width: area.width || thin, height: area.height || thin }, metre);
    },
  };
}

const circle: Action = {
  hint: "Drag from the centre outwards, or click.",
  input: "drag",
  make: (plan, [from, to = from], metre) =>
    add(plan, "bodies", {
      kind: "circle",
      ...tidyPoint(from),
      radius: tidy(distance(from, to)) || metre / 2,
    }),
};

function bar(make: (length: number, metre: number) => Entry): Action {
  return {
    hint: "Drag from end to end, or click.",
    input: "drag",
    make(plan, [from, to = from], metre): Item {
      const pose = { ...tidyPoint(middle(from, to)), angle: bearing(from, to) };
      return add(plan, "bodies", {
        ...pose,
        ...make(tidy(distance(from, to)) || 2 * metre, metre),
      });
    },
  };
}

const capsule = bar((length, metre) => ({
  kind: "capsule",
  from: { x: -length / 2, y: 0 },
  to: { x: length / 2, y: 0 },
  radius: metre / 4,
}));
const ramp = bar((width, metre) => ({ kind: "box", type: "static", width, height: metre / 4 }));

function outline(kind: string): Action {
  return {
    hint: "Click each corner, then the first or the last again.",
    input: "path",
    make(plan, spots): Item {
      const origin = tidyPoint(areaAround(spots)!);
      const points = spots.map((spot) => tidyPoint(minus(spot, origin)));
      return add(plan, "bodies", { kind, ...origin, points });
    },
  };
}

function figure(kind: string, options: (metre: number) => Entry = () => ({})): Action {
  return click("Click where its middle goes.", (plan, spot, metre) =>
    add(plan, "bodies", { kind, ...tidyPoint(spot), ...options(metre) }),
  );
}

function links(kind: string, looseEnd: string): Action {
  return {
    hint: "Drag from end to end, or click both. An end on a body hangs on that.",
    input: "pair",
    make(plan, [from, to]): Item {
      const ends = {
        a: from.bodies[0] ?? "fixed",
        b: to.bodies[0] ?? looseEnd,
        partA: from.parts?.[0],
        partB: to.parts?.[0],
      };
      return add(plan, "bodies", { kind, from: tidyPoint(from), to: tidyPoint(to), ...ends });
    },
  };
}

function tiles(fills: boolean): Action {
  return {
    hint: `Drag over the tiles to ${fills ? "fill" : "erase"}, or click one.`,
    input: "drag",
    make: (plan, [from, to = from], metre) => paintTiles(plan, from, to, fills, metre),
  };
}

function pin(kind: string): Action {
  return {
    hint: "Click where two bodies overlap, or on one to join it to the background.",
    input: "click",
    make(plan, [spot]): Item {
      const [upper, lower] = spot.bodies.map((index) => plan.bodies[index]);
      const [a, b] = !lower || isCarriedSecond(kind, lower, upper, spot) ? [1, 0] : [0, 1];
      const parts = { partA: spot.parts?.[a], partB: spot.parts?.[b] };
      return addJoint(plan, {
        kind,
        a: spot.bodies[a],
        b: spot.bodies[b],
        ...parts,
        anchor: tidyPoint(spot),
      });
    },
  };
}

function span(kind: string): Action {
  return {
    hint: "Drag from one body to another or to the background, or click both ends.",
    input: "pair",
    make: (plan, [from, to], metre) =>
      addJoint(plan, {
        kind,
        a: from.bodies[0],
        b: to.bodies[0],
        partA: from.parts?.[0],
        partB: to.parts?.[0],
        ...spanOptions(kind, tidyPoint(from), tidyPoint(to), metre),
      }),
  };
}

function click(hint: string, make: (plan: Plan, spot: Spot, metre: number) => Item): Action {
  return { hint, input: "click", make: (plan, [spot], metre) => make(plan, spot, metre) };
}

const hit = click("Click the body that must be hit.", (plan, { bodies: [index] }) => {
  if (index === undefined) throw new Error("Click on a body to make it the target.");
  const taken = new Set(plan.bodies.map(({ tag }) => tag));
  let tag = "target";
  for (let number = 2; taken.has(tag); number++) tag = `target ${number}`;
  return add(plan, "goals", { kind: "hit", tag: (plan.bodies[index].tag ??= tag) });
});
const above = click("Click at the height to stay above.", (plan, { y }) =>
  add(plan, "goals", { kind: "above", y: tidy(y), seconds: 3 }),
);
const attractor = click("Click where it pulls to.", (plan, spot, metre) =>
  add(plan, "fields", {
    kind: "attractor",
    ...tidyPoint(spot),
    strength: 60 * metre * metre * metre,
    radius: metre,
  }),
);
const mutualGravity = click(
  "Click anywhere to make all bodies attract each other.",
  (plan, _spot, metre) =>
    add(plan, "fields", { kind: "mutualGravity", strength: 10 * metre * metre * metre }),
);
const box = rectangle(1, 1, (plan, area) => add(plan, "bodies", { kind: "box", ...area }));
const wall = rectangle(4, 0.5, (plan, area) =>
  add(plan, "bodies", { kind: "box", type: "static", ...area }),
);
const wind = rectangle(4, 3, (plan, area, metre) =>
  add(plan, "fields", { kind: "wind", ...area, vx: 10 * metre, drag: 1 }),
);
const water = rectangle(4, 2, (plan, area) => add(plan, "fields", { kind: "water", ...area }));
const floor = rectangle(4, 3, (plan, area) =>
  add(plan, "fields", { kind: "groundFriction", ...area }),
);
const reach = rectangle(2, 2, (plan, area) => add(plan, "goals", { kind: "reach", area }));
const pool = rectangle(4, 2, (plan, area) =>
  add(plan, "liquidParts", { kind: "pool", fluid: liquidInHand(plan), area }),
);
const drain = rectangle(1, 0.5, (plan, area) =>
  add(plan, "liquidParts", { kind: "drain", fluid: liquidInHand(plan), area }),
);
const tap: Action = {
  hint: "Drag from its mouth the way it pours, further for a faster stream, or click.",
  input: "drag",
  make(plan, [from, to = from], metre): Item {
    const entry = {
      kind: "tap",
      fluid: liquidInHand(plan),
      ...tidyPoint(from),
      vy: 3 * metre,
      width: tidy(4 * spacingOf(plan)),
    };
    if (distance(from, to) > 0) aimAt(entry, to);
    return add(plan, "liquidParts", entry);
  },
};
/** It asks for its area half full. */
const fill = rectangle(2, 2, (plan, area) => {
  const spacing = spacingOf(plan);
  const count = Math.max(1, Math.round((area.width * area.height) / (2 * spacing * spacing)));
  return add(plan, "goals", { kind: "fill", area, count });
});
const select: Action = {
  hint: "Drag to move or to look around. Shift adds to the selection.",
  input: "select",
};

const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

function group(
  name: string,
  rows: [label: string, action: Action, icon: string, key?: string][],
): Tool[] {
  return rows.map(([label, action, icon, key]) => ({ label, group: name, icon, key, ...action }));
}

export const TOOLS: Tool[] = [
  ...group("Shapes", [
    ["Select", select, "M6 3v16l4.5-4 3 6 2.5-1-3-6h6z", "v"],
    ["Box", box, "M5 5h14v14H5z", "b"],
    ["Circle", circle, ring(12, 12, 8), "c"],
    ["Capsule", capsule, "M8 8h8a4 4 0 0 1 0 8H8a4 4 0 0 1 0-8"],
    ["Polygon", outline("polygon"), "M4 9l8-5 8 4-5 5 3 7H6z", "p"],
    ["Wall", wall, "M3 7h18v10H3zM3 12h18M9 7v5M15 12v5", "w"],
    ["Ramp", ramp, "M3 7l18 9-1.5 3-18-9z", "r"],
  ]),
  ...group("Objects", [
    ["Character", figure("character"), `${ring(12, 6, 3)}M12 9v7l-4 5M12 16l4 5M7 12h10`],
    ["Ragdoll", figure("ragdoll"), `${ring(7, 7, 3)}M9 9l6 6 6-1M15 15l1 6M11 11l5-4M11 11l-3 6`],
    ["Vehicle", figure("vehicle"), `M3 9h18v4H3z${ring(7, 16, 3)}${ring(17, 16, 3)}`],
    ["Car", figure("car"), "M3 8h18v8H3zM14 8v8M5 6h3M5 18h3M16 6h3M16 18h3"],
    [
      "Jelly",
      figure("softBody", (metre) => ({ radius: 0.75 * metre })),
      "M4 18c-2-14 18-14 16 0-4 2-12 2-16 0",
    ],
    ["Chain", links("links", "free"), `${ring(6, 6, 3)}${ring(12, 12, 3)}${ring(18, 18, 3)}`],
    ["Bridge", links("bridge", "fixed"), "M3 7v12M21 7v12M3 10q9 8 18 0"],
    ["Terrain", outline("terrain"), "M3 20v-7l5-6 5 7 4-3 4 4v5z"],
    ["Tiles", tiles(true), "M4 12h16v8H4zM12 4h8v8M12 4v16"],
    ["Erase", tiles(false), "M4 4h16v16H4zM9 9l6 6M15 9l-6 6"],
  ]),
  ...group("Joints", [
    ["Hinge", pin("hinge"), `${ring(9, 15, 3)}M11 13l8-8M12 16l9 3`, "h"],
    ["Weld", pin("weld"), "M4 4h10v10H4zM10 10h10v10H10z"],
    ["Wheel", pin("wheel"), `${ring(12, 15, 6)}M12 15V3M7 3h10`],
    ["Slider", pin("slider"), "M2 12h6M16 12h6M8 8h8v8H8z"],
    ["Rod", span("rod"), `${ring(5, 19, 2)}${ring(19, 5, 2)}M6.5 17.5l11-11`],
    ["Rope", span("rope"), `${ring(4, 7, 2)}${ring(20, 7, 2)}M4 9c2 13 14 13 16 0`],
    ["Spring", span("spring"), "M2 12h3l2-5 3 10 4-10 3 10 2-5h3"],
    ["Pulley", span("pulley"), `${ring(12, 8, 5)}M7 8v13M17 8v8M15 16h4v4h-4z`],
    ["Gear", span("gear"), `${ring(8, 14, 6)}${ring(18, 8, 4)}M8 14h.1M18 8h.1`],
  ]),
  ...group("Liquids", [
    ["Pool", pool, "M4 5v15h16V5M4 11q2-3 4 0t4 0 4 0 4 0", "l"],
    ["Tap", tap, "M3 6h10a5 5 0 0 1 5 5v1h-4v-2H3M9 6V3M6 3h6M16 16v5", "t"],
    ["Drain", drain, "M3 10l7 6v5M21 10l-7 6v5M12 3v8M9 8l3 3 3-3"],
  ]),
  ...group("Forces", [
    ["Wind", wind, "M3 9h11a3 3 0 1 0-3-3M3 13h18M3 17h10a2.5 2.5 0 1 1-2 4"],
    ["Water", water, "M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0"],
    ["Attractor", attractor, `${ring(12, 12, 2)}M12 2v5M12 17v5M2 12h5M17 12h5`],
    ["Friction", floor, "M3 14h18M5 19l3-5M11 19l3-5M17 19l3-5M8 14V7h8v7"],
    ["Mutual", mutualGravity, `${ring(5, 12, 3)}${ring(19, 12, 3)}M11 12h2`],
  ]),
  ...group("Goals", [
    ["Reach", reach, "M6 21V4h13l-3 4 3 4H6", "g"],
    ["Above", above, "M3 5h4M10 5h4M17 5h4M12 21V9M8 13l4-4 4 4"],
    ["Hit", hit, `${ring(12, 12, 9)}${ring(12, 12, 4)}`],
    ["Fill", fill, "M5 4l2 16h10l2-16M6 11h12M10 15h4"],
  ]),
];
