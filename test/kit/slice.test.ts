import { World, seededRandom } from "prall";
import { slice } from "prall/kit";
import { expect, test } from "vitest";
import { run } from "../support/measure.ts";

const SEEDS = Number(process.env.PRALL_SEEDS ?? 60);
const at = (x, y) => ({ x, y });
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const space = (options = {}) => new World({ gravity: at(0, 0), ...options });
const across = (body, y) => slice(body, at(0, y), at(1, y));
const down = (body, x) => slice(body, at(x, 0), at(x, 1));
const masses = (bodies) => bodies.map(({ mass }) => +mass.toFixed(6)).toSorted((a, b) => a - b);
const U = points([0, 0], [1, 0], [1, 2], [2, 2], [2, 0], [3, 0], [3, 3], [0, 3]);
const U_OF_BOXES = [
  { kind: "box", x: 0.5, y: 1, width: 1, height: 2 },
  { kind: "box", x: 2.5, y: 1, width: 1, height: 2 },
  { kind: "box", x: 1.5, y: 2.5, width: 3, height: 1 },
];

/** Mass, momentum, and angular momentum about a point. */
function totals(bodies, about) {
  const sum = (term) => bodies.reduce((total, body) => total + term(body), 0);
  return {
    mass: sum((body) => body.mass),
    px: sum((body) => body.mass * body.vx),
    py: sum((body) => body.mass * body.vy),
    spin: sum(({ mass, inertia, angularVelocity, center, vx, vy }) => {
      const orbit = (center.x - about.x) * vy - (center.y - about.y) * vx;
      return inertia * angularVelocity + mass * orbit;
    }),
  };
}

/** Velocities have 32 bits, which sets the tolerance. */
function sliceKeepingTotals(body, from, to, k = 1) {
  const { center } = body;
  const before = totals([body], center);
  const pieces = slice(body, from, to);
  expect(body.alive).toBe(pieces.length === 0);
  const after = totals(body.alive ? [body] : pieces, center);
  expect(after.mass / before.mass).toBeCloseTo(1, 8);
  expect((after.px - before.px) / before.mass / k).toBeCloseTo(0, 5);
  expect((after.py - before.py) / before.mass / k).toBeCloseTo(0, 5);
  expect((after.spin - before.spin) / before.mass / k / k).toBeCloseTo(0, 5);
  return pieces;
}

function formsOf(random, k) {
  const spot = () => at(k * random(-1, 1), k * random(-1, 1));
  const star = (count) =>
    Array.from({ length: count }, (_, index) => {
      const [angle, reach] = [(2 * Math.PI * index) / count, k * random(0.2, 1.5)];
      return at(reach * Math.cos(angle), reach * Math.sin(angle));
    });
  return {
    circle: { ...spot(), radius: k * random(0.1, 1) },
    box: { ...spot(), width: k * random(0.1, 2), height: k * random(0.1, 2), angle: random(0, 6) },
    capsule: { from: spot(), to: spot(), radius: k * random(0.05, 0.6) },
    polygon: { points: random(0, 1) < 0.5 ? star(24) : star(9).toReversed() },
    segment: { from: spot(), to: spot() },
    chain: { points: star(12), loop: random(0, 1) < 0.5 },
  };
}

const KINDS = ["circle", "box", "capsule", "polygon", "segment", "chain"];
const MAKES = [...KINDS.map((kind) => [kind]), KINDS];

test.each(MAKES.flatMap((kinds) => [1, 50].map((k) => [kinds, k])))(
  "pieces of %j keep mass and momentum and stay on their side, at %i pixels a metre",
  (kinds, k) => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seededRandom(seed);
      const forms = formsOf(random, k);
      const body = space({ pixelsPerMeter: k }).body({
        x: k * random(-50, 50),
        y: k * random(-50, 50),
        angle: random(-9, 9),
        vx: k * random(-5, 5),
        vy: k * random(-5, 5),
        angularVelocity: random(-5, 5),
        shapes: kinds.map((kind) => ({ kind, ...forms[kind], density: random(0.5, 5) })),
      });
      const [from, angle] = [body.center, random(0, 7)];
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const densities = body.shapes.map(({ density }) => density);
      const pieces = sliceKeepingTotals(body, from, at(from.x + cos, from.y + sin), k);
      expect(pieces.length, `seed ${seed}`).toBeGreaterThan(1);
      for (const piece of pieces) {
        const offset = ({ x, y }) => (cos * (y - from.y) - sin * (x - from.x)) / k;
        const side = Math.sign(offset(piece.center));
        const corners = piece.shapes.flatMap(({ geometry }) => geometry.points ?? []);
        const least = Math.min(...corners.map((each) => side * offset(piece.toWorld(each))));
        expect(least, `seed ${seed}`).toBeGreaterThan(-1e-3);
        for (const { density } of piece.shapes) {
          expect(densities.some((each) => Math.abs(density / each - 1) < 1e-4)).toBe(true);
        }
      }
    }
  },
);

test("a disc's cap has the area r² acos(d/r) − d √(r² − d²), and a half's centre lies 4r/3π out", () => {
  for (const d of [0, 0.3, 1.2, 1.99]) {
    const [cap] = across(space().circle({ radius: 2 }), d);
    expect(cap.mass).toBeCloseTo(4 * Math.acos(d / 2) - d * Math.sqrt(4 - d * d), 9);
    expect(cap.shapes[0].density).toBe(1);
    if (d === 0) expect(cap.center.y).toBeCloseTo(8 / (3 * Math.PI), 3);
  }
  const capsule = () => space().capsule({ from: at(-2, 0), to: at(2, 0), radius: 1 });
  expect(down(capsule(), 1)[1].mass).toBeCloseTo(2 + Math.PI / 2, 9);
  expect(down(capsule(), 2)[1].mass).toBeCloseTo(Math.PI / 2, 9);
  expect(across(capsule(), 0)[1].mass).toBeCloseTo(4 + Math.PI / 2, 9);
});

test("the halves of a spinning bar fly off at ω × r", () => {
  const bar = space().box({ width: 4, height: 1, vx: 1, angularVelocity: 3 });
  const motions = down(bar, 0).map((half) => [
    half.center.x,
    half.vx,
    half.vy,
    half.angularVelocity,
  ]);
  expect(motions).toEqual([
    [-1, 1, -3, 3],
    [1, 1, 3, 3],
  ]);
});

test.each([
  ["one polygon", [{ kind: "polygon", points: U }]],
  ["three boxes", U_OF_BOXES],
])("a U of %s falls into three, also when cut along its floor", (_, shapes) => {
  const cut = (y) => masses(across(space().body({ shapes }), y));
  expect(cut(1)).toEqual([1, 1, 5]);
  expect(cut(2)).toEqual([2, 2, 3]);
  expect(cut(2 + 1e-7)).toEqual([2, 2, 3]);
  expect(cut(2.5)).toEqual([1.5, 5.5]);
  expect([cut(0), cut(3)]).toEqual([[], []]);
  expect(masses(down(space().body({ shapes }), 1))).toEqual([3, 4]);
});

test("a cut through corners parts what meets there", () => {
  const notched = points([0, 0], [1, 1], [2, 0], [2, 2], [0, 2]);
  expect(masses(across(space().polygon({ points: notched }), 1))).toEqual([0.5, 0.5, 2]);
  expect(masses(slice(space().box({ width: 2, height: 2 }), at(0, 0), at(1, 1)))).toEqual([2, 2]);
  const ring = space().chain({ points: U, loop: true });
  expect(masses(across(ring, 1))).toEqual([0.03, 0.03, 0.03, 0.07]);
});

test("a frame falls into two, though its outline has a seam or ends where it began", () => {
  const outside = points([0, 2], [0, 0], [4, 0], [4, 4], [0, 4], [0, 2]);
  const inside = points([1, 2], [1, 3], [3, 3], [3, 1], [1, 1], [1, 2]);
  const frame = () => space().polygon({ points: [...outside, ...inside] });
  expect(masses(down(frame(), 2))).toEqual([6, 6]);
  expect(masses(down(frame(), 0.5))).toEqual([2, 10]);
  expect(masses(down(space().chain({ points: outside }), 2))).toEqual([0.08, 0.08]);
});

test("slanting bars hold together only where they touch", () => {
  const bar = (x) => ({ kind: "capsule", from: at(x, 0), to: at(x + 3, 3), radius: 0.1 });
  const base = { kind: "box", x: 3, y: 3, width: 6, height: 0.5 };
  const count = (x) => across(space().body({ shapes: [bar(0), bar(x), base] }), 1).length;
  // They are x / √2 apart, and touch below twice their radius.
  expect([count(0.27), count(0.3)]).toEqual([2, 3]);
});

test("sensors and loose shapes go with the nearest piece, and hold nothing together", () => {
  const aura = { kind: "circle", x: 1.4, y: 1.5, radius: 4, sensor: true };
  const dot = { kind: "box", x: 4, y: 0, width: 0.5, height: 0.5 };
  const pieces = across(space().body({ shapes: [...U_OF_BOXES, aura, dot] }), 1);
  expect(masses(pieces)).toEqual([1, 1.25, 5]);
  expect(pieces.find(({ mass }) => mass === 1.25).center.x).toBeCloseTo(2.8, 9);
  expect(pieces.flatMap(({ shapes }) => shapes).filter(({ sensor }) => sensor)).toHaveLength(2);
  const rails = space().body({ shapes: U_OF_BOXES.slice(0, 2) });
  expect(masses(across(rails, 0.5))).toEqual([1, 3]);
  expect(masses(across(space().box({ width: 2, height: 2, sensor: true }), 0))).toEqual([2, 2]);
});

test("a line that misses, grazes, or meets only a gap or a sensor changes nothing", () => {
  const world = space();
  const aura = { kind: "circle", radius: 9, sensor: true };
  const bodies = [
    world.body({ shapes: [...U_OF_BOXES.slice(0, 2), aura] }),
    world.circle({ x: 0.5, y: 20, radius: 1 }),
    world.box({ x: 0.50001, y: 30, width: 2, height: 2 }),
    world.body({ x: 1.5, y: 40 }),
  ];
  run(world, 90);
  const hash = world.hash();
  for (const body of bodies) expect([down(body, 1.5), down(body, 5)]).toEqual([[], []]);
  expect(world.hash()).toBe(hash);
  expect(bodies.every(({ sleeping }) => sleeping)).toBe(true);
});

test.each([1, 50])("slivers of any depth keep the totals, at %i pixels a metre", (k) => {
  const tips = points([-1, -1], [1, -1], [1, 1.5], [0, 0], [-1, 1]).map(({ x, y }) =>
    at(k * x, k * y),
  );
  const forms = [
    { kind: "circle", radius: k },
    { kind: "box", width: 3 * k, height: 2 * k },
    { kind: "box", width: k * Math.SQRT2, height: k * Math.SQRT2, angle: Math.PI / 4 },
    { kind: "capsule", from: at(-k, 0), to: at(k, 0), radius: k },
    { kind: "segment", from: at(0, 0), to: at(k, k) },
    { kind: "polygon", points: tips },
    { kind: "chain", points: tips },
  ];
  for (const form of forms) {
    for (let depth = 0.1; depth > 1e-15; depth /= 2) {
      const world = space({ pixelsPerMeter: k });
      const body = world.body({ shapes: [form], vx: 3 * k, vy: -k, angularVelocity: 2 });
      const y = k * (1 - depth);
      const pieces = sliceKeepingTotals(body, at(0, y), at(1, y), k);
      if (depth > 1e-3) expect(pieces.length).toBeGreaterThan(1);
    }
  }
});

test("a body diced again and again keeps its momentum, also in the steps after", () => {
  const random = seededRandom(4);
  const world = space();
  const before = totals([world.circle({ radius: 1, vx: 2, angularVelocity: 1 })], at(0, 0));
  for (let cut = 0; cut < 25; cut++) {
    const [from, to] = [0, 1].map(() => at(random(-1, 1), random(-1, 1)));
    for (const body of world.bodies) sliceKeepingTotals(body, from, to);
  }
  expect(world.bodies.length).toBeGreaterThan(100);
  run(world, 30);
  const after = totals(world.bodies, at(0, 0));
  for (const key in before) expect(after[key], key).toBeCloseTo(before[key], 2);
});

test("the halves of a resting crate stay where they are", () => {
  const world = new World();
  world.box({ type: "static", y: 1, width: 20, height: 1 });
  const crate = world.box({ width: 1, height: 1 });
  run(world, 60);
  const halves = down(crate, 0.1);
  run(world, 120);
  for (const { x, y } of halves) expect(Math.hypot(x, y)).toBeLessThan(0.01);
});

test("pieces keep the frame, settings, tag, data and surfaces", () => {
  const settings = {
    x: 1,
    y: 2,
    angle: 7,
    vx: 2,
    fixedRotation: true,
    gravityScale: 0.5,
    drag: 0.25,
    angularDrag: 2,
    maxSpeed: 9,
    tag: "fruit",
    angularVelocity: 0,
  };
  const surface = {
    material: "wood",
    friction: 0.9,
    layer: "food",
    collidesWith: ["food"],
    oneWay: at(0, -1),
    surfaceSpeed: 2,
  };
  const data = {};
  const body = space().circle({ radius: 1, ...settings, ...surface, data });
  const { density, restitution } = body.shapes[0];
  const pieces = across(body, 2.3);
  expect(pieces).toHaveLength(2);
  for (const piece of pieces) {
    expect(piece).toMatchObject(settings);
    expect(piece.data).toBe(data);
    expect(piece.shapes[0]).toMatchObject({ ...surface, density, restitution });
  }
});

test.each([
  ["static", { vx: 0, angularVelocity: 0 }],
  ["kinematic", { vx: 2, angularVelocity: 1 }],
])("the pieces of a %s body move as it did", (type, motion) => {
  const pieces = across(space().polygon({ type, points: U, ...motion }), 1);
  expect(pieces).toMatchObject([0, 1, 2].map(() => ({ type, ...motion })));
});

test.each([
  ["hinge", { anchor: at(1.5, 0), motor: { speed: 1, maxTorque: 2 }, spring: { frequency: 2 } }],
  ["weld", { anchor: at(3, 0), breakForce: 50 }],
  ["slider", { anchor: at(1.5, 0), limits: { min: -1, max: 1 } }],
  ["wheel", { anchor: at(1.5, 0) }],
  ["rod", { anchorA: at(1.5, 0), anchorB: at(1.5, 0.2) }],
  ["rope", { anchorA: at(1.5, 0), anchorB: at(1.5, 0.2), collide: true }],
  ["spring", { anchorA: at(1.5, 0), anchorB: at(1.5, 0.2), stiffness: 3 }],
  ["pulley", { anchorA: at(1, 0), anchorB: at(2, 0), groundA: at(1, -3), groundB: at(2, -3) }],
  ["gear", { ratio: 2 }],
])("a %s goes to the piece at its anchor, from either end", (kind, options) => {
  for (const [end, otherEnd] of ["ab", "ba"]) {
    const world = space();
    const [bar, other] = [world.box({ width: 4, height: 1 }), world.circle({ y: 3, radius: 1 })];
    const ends = end === "a" ? [bar, other] : [other, bar];
    const old = world[kind](...ends, { ...options, data: "mine" });
    const wanted = old.toOptions();
    const [left, right] = down(bar, -0.5);
    const [joint] = right.joints;
    expect([old.alive, left.joints.length, world.joints.length]).toEqual([false, 0, 1]);
    expect([joint.kind, joint.data, joint.toOptions()]).toEqual([kind, "mine", wanted]);
    expect([joint[end].id, joint[otherEnd].id]).toEqual([right.id, other.id]);
  }
});

test("a grabbed piece hangs on, while the rest falls freely", () => {
  const world = new World();
  const bar = world.box({ width: 0.2, height: 2 });
  world.grab(bar, { anchor: at(0, -1) });
  const [lower, upper] = across(bar, 0);
  run(world, 60);
  expect(lower.vy).toBeCloseTo(9.81, 2);
  expect(upper.center.y).toBeCloseTo(-0.5, 1);
});

function orchard() {
  const world = new World();
  world.box({ type: "static", y: 4, width: 30, height: 1 });
  world.polygon({ points: U, tag: "fruit", angularVelocity: 0.2 });
  world.circle({ x: -4, radius: 1, tag: "fruit", vx: 1 });
  return world;
}

function chopOnHit(world) {
  world.on("hit", "fruit", ({ body }) => {
    if (body.mass > 1) down(body, body.center.x);
  });
}

test("slicing in a handler rewinds with a snapshot and matches in a clone", () => {
  const world = orchard();
  const [snapshot, clone] = [world.snapshot(), world.clone()];
  const play = (each) => {
    run(each, 120);
    return [each.hash(), each.bodies.length];
  };
  [world, clone].forEach(chopOnHit);
  const first = play(world);
  expect(first[1]).toBeGreaterThan(5);
  expect(totals(world.bodies, at(0, 0)).mass).toBeCloseTo(7 + Math.PI, 6);
  world.restore(snapshot);
  expect(masses(world.bodies)).toEqual([0, 3.141593, 7]);
  expect([play(world), play(clone)]).toEqual([first, first]);
});

test("a destroy handler finds the cut finished", () => {
  const world = space();
  const body = world.polygon({ points: U });
  const seen = [];
  body.on("destroy", () => seen.push(masses(world.bodies)));
  across(body, 1);
  expect(seen).toEqual([[1, 1, 5]]);
});

test("a polygon of the most points is cut, though a piece has one more", () => {
  const rim = Array.from({ length: 9999 }, (_, index) => (index / 9998) * Math.PI);
  const drop = [...rim.map((angle) => at(50 * Math.cos(angle), 50 * Math.sin(angle))), at(0, -50)];
  const [rest, tip] = sliceKeepingTotals(space().polygon({ points: drop }), at(0, -40), at(1, -40));
  expect(tip.mass).toBeCloseTo(100, 2);
  expect(rest.mass).toBeCloseTo(1250 * Math.PI + 2400, 1);
});

test("bad input is named, and changes nothing", () => {
  const world = space();
  const body = world.box({ width: 2, height: 2 });
  const gone = world.circle({ radius: 1 });
  gone.destroy();
  const whirling = world.box({ y: 500, width: 100, height: 1, angularVelocity: 9e5 });
  const shapes = Array.from({ length: 1001 }, (_, x) => ({ kind: "circle", x, radius: 1 }));
  const crowd = world.body({ y: -500, shapes });
  const hash = world.hash();
  expect(() => slice(world, at(0, 0), at(1, 0))).toThrow("slice: body must be a body");
  expect(() => slice(body, at(0, NaN), at(1, 0))).toThrow("slice: from.y must be a finite");
  expect(() => slice(body, at(0, 0))).toThrow("slice: to must be a point");
  expect(() => slice(body, at(1, 0), at(1, 0))).toThrow("2 different points");
  expect(() => across(gone, 0)).toThrow("slice: it has been destroyed");
  expect(() => down(whirling, 0)).toThrow("slice: a piece's vy must be within");
  expect(() => down(crowd, 0)).toThrow("at most 1000, got 1001");
  expect(world.hash()).toBe(hash);
  const random = seededRandom(1);
  const knot = Array.from({ length: 5000 }, () => at(random(-1, 1), random(-1, 1)));
  expect(() => across(space().chain({ points: knot }), 0)).toThrow("too tangled");
  whirling.destroy();
  world.on("substep", () => across(body, 0));
  body.vx = 1;
  expect(() => world.step()).toThrow('slice: a "substep" handler may only read');
  expect(body.alive).toBe(true);
});
