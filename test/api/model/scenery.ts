// Builds a plan's world: its parts stand side by side on one floor, whose top is at y = 0.
import { math } from "prall";
import { LINKS, sizeOf } from "./plans.ts";
import { TAGS } from "./values.ts";

const HEAP_ROWS = 8;
const UNIT_SHAPES = [
  { kind: "circle", radius: 0.5 },
  { kind: "box", width: 1, height: 1 },
  { kind: "capsule", from: [-0.2, 0], to: [0.2, 0], radius: 0.3 },
  {
    kind: "polygon",
    points: [
      [-0.5, 0.5],
      [0, -0.5],
      [0.5, 0.5],
    ],
  },
  {
    kind: "polygon",
    points: [
      [-0.5, 0.5],
      [-0.5, -0.5],
      [0, 0],
      [0.5, -0.5],
      [0.5, 0.5],
    ],
  },
];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Its lengths are in metres, whatever the world's unit is. */
class Site {
  /** Where the next part begins. */
  right = 0;
  height = 10;

  constructor(world, v) {
    this.world = world;
    this.v = v;
    this.metre = world.pixelsPerMeter;
  }

  at(x, y) {
    return { x: x * this.metre, y: y * this.metre };
  }

  rectangle(x, y, width, height) {
    return { ...this.at(x, y), width: width * this.metre, height: height * this.metre };
  }

  box(x, y, width, height, options) {
    return this.world.box({ ...this.rectangle(x, y, width, height), ...options });
  }

  /** Takes a plot, and returns its left edge. */
  claim(width, height = 0) {
    this.height = Math.max(this.height, height + 4);
    this.right += width + 1;
    return this.right - width;
  }

  /** Stacks of three. They are left to fall asleep while the world is still small. */
  sleepers(count) {
    const left = this.claim(2 * Math.ceil(count / 3));
    times(count, (i) => this.box(left + 2 * Math.floor(i / 3) + 0.5, -0.5 - (i % 3), 1, 1));
    times(Math.ceil(1.5 / this.world.timeStep), () => this.world.step());
  }

  /** With a ball that rolls over their seams. */
  tiles(count) {
    const left = this.claim(count);
    times(count, (i) => this.box(left + i + 0.5, -0.5, 1, 1, { type: "static", tag: "wall" }));
    this.world.circle({ ...this.at(left + 0.5, -1.4), radius: 0.4 * this.metre, vx: this.metre });
  }

  /** One body with many joints. */
  hub(spokes, { size, density }) {
    const middle = this.claim(6) + 3;
    const hub = this.box(middle, -3, size, size, { density });
    times(spokes, (i) => {
      const turn = (2 * Math.PI * i) / spokes;
      const end = this.box(middle + 2.5 * math.cos(turn), -3 + 2.5 * math.sin(turn), 0.3, 0.3);
      const kind = this.v.pick(["hinge", "rod", "spring", "weld", "slider", "wheel"]);
      this.world[kind](hub, end, kind === "hinge" ? { anchor: hub.center } : {});
    });
  }

  /** One body with many contacts. */
  tray(loads) {
    const left = this.claim(loads / 2);
    this.box(left + loads / 4, -0.25, loads / 2, 0.5);
    times(loads, (i) => this.box(left + i / 2 + 0.25, -0.7, 0.4, 0.4));
  }

  /** One body with many pieces, and a box that slides over them. */
  comb(teeth) {
    const left = this.claim(teeth / 2);
    const tooth = (i) => ({ kind: "box", ...this.rectangle(i / 2, 0, 0.5, 1) });
    this.world.body({ ...this.at(left + 0.25, -0.5), shapes: times(teeth, tooth) });
    this.box(left + 1, -1.5, 1, 1, { vx: 2 * this.metre });
  }

  pyramid(rows) {
    const left = this.claim(rows, rows);
    times(rows, (row) =>
      times(rows - row, (i) => this.box(left + row / 2 + i + 0.5, -0.5 - row, 1, 1)),
    );
  }

  /** Light links under a heavy load. */
  chain() {
    const top = -LINKS / 2 - 3;
    const x = this.claim(1, -top) + 0.5;
    let above = this.world.body({ type: "static", ...this.at(x, top) });
    times(LINKS, (i) => {
      const density = i === LINKS - 1 ? 1000 : 1;
      const link = this.box(x, top + i / 2 + 0.25, 0.2, 0.5, { density });
      this.world.hinge(above, link, { anchor: this.at(x, top + i / 2) });
      above = link;
    });
  }

  /** A square of knots, each hinged to its neighbours. */
  net(side) {
    const left = this.claim(side, side + 2);
    const knots = [];
    times(side * side, (i) => {
      const knot = this.box(left + (i % side) + 0.5, -2 - Math.floor(i / side), 0.4, 0.4);
      if (i % side > 0) this.world.hinge(knots[i - 1], knot, { anchor: knot.center });
      if (i >= side) this.world.hinge(knots[i - side], knot, { anchor: knot.center });
      knots.push(knot);
    });
  }

  unitShape() {
    const { kind, radius, width, from, to, points } = this.v.pick(UNIT_SHAPES);
    if (width) return { kind, ...this.rectangle(0, 0, 1, 1) };
    if (points) return { kind, points: points.map((point) => this.at(...point)) };
    const ends = from && { from: this.at(...from), to: this.at(...to) };
    return { kind, radius: radius * this.metre, ...ends };
  }

  /** Mixed shapes that touch, in columns. A few are bouncy, sensors, or tied to the one before. */
  heap(count) {
    const { v, world } = this;
    const rows = Math.min(HEAP_ROWS, Math.ceil(Math.sqrt(count)));
    const left = this.claim(Math.ceil(count / rows), rows);
    let last;
    times(count, (i) => {
      const shapes = [{ ...this.unitShape(), restitution: v.chance(0.1) ? 0.6 : 0 }];
      if (v.chance(0.03)) shapes.push({ kind: "circle", radius: this.metre, sensor: true });
      const place = this.at(left + Math.floor(i / rows) + 0.5, -0.5 - (i % rows));
      const body = world.body({ ...place, shapes, tag: v.pick(TAGS) });
      if (i % rows > 0 && v.chance(0.08)) world[v.pick(["rod", "rope", "weld"])](last, body);
      last = body;
    });
  }

  /** Two walls and a ceiling, as one body. It goes up last, round whatever was built. */
  enclose(walls) {
    const [width, height] = [Math.max(10, this.right + 1), this.height];
    const sides = [
      this.rectangle(-0.5, -height / 2, 1, height),
      this.rectangle(width + 0.5, -height / 2, 1, height),
      this.rectangle(width / 2, -height - 0.5, width + 2, 1),
    ];
    for (const side of sides) walls.addShape({ kind: "box", ...side });
  }
}

export function buildScenery(world, plan, v) {
  const site = new Site(world, v);
  const length = 200 + sizeOf(plan);
  site.box(length / 2 - 1, 0.5, length, 1, { type: "static" });
  const walls = world.body({ type: "static" });
  if (plan.sleepers) site.sleepers(plan.sleepers);
  if (plan.tiles) site.tiles(plan.tiles);
  for (const spokes of plan.hubs ?? []) site.hub(spokes, plan.hub ?? { size: 3, density: 10 });
  for (const loads of plan.trays ?? []) site.tray(loads);
  for (const teeth of plan.combs ?? []) site.comb(teeth);
  if (plan.pyramid) site.pyramid(plan.pyramid);
  times(plan.chains ?? 0, () => site.chain());
  if (plan.net) site.net(plan.net);
  const { bodies, awake } = world.stats();
  const missing = plan.awake ? plan.awake - awake : (plan.bodies ?? bodies) - bodies;
  if (missing > 0) site.heap(missing);
  site.enclose(walls);
}
