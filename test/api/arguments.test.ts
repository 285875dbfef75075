import { World } from "prall";
import { expect, test } from "vitest";
import { at, refusalOf } from "./support.ts";

function scene() {
  const world = new World();
  const wall = world.box({ type: "static", y: 5, width: 9, height: 1 });
  const body = world.circle({ radius: 1 });
  const gone = world.circle({ radius: 1 });
  gone.destroy();
  return { world, wall, body, shape: body.shapes[0], gone, stranger: new World().body() };
}

const [O, P] = [at(0, 0), at(1, 1)];
const disc = { kind: "circle", radius: 1 };

const REFUSALS = {
  "invalid-argument": [
    ["World: timeStep", () => new World({ timeStep: 0 })],
    ["World: substeps", () => new World({ substeps: 1.5 })],
    ["World: gravity", () => new World({ gravity: 9.81 })],
    ["World: options", () => new World(null)],
    ["circle: options", ({ world }) => world.circle()],
    ["circle: radius", ({ world }) => world.circle({})],
    ["circle: radius", ({ world }) => world.circle({ radius: "1" })],
    ["circle: x", ({ world }) => world.circle({ radius: 1, x: NaN })],
    ["circle: y", ({ world }) => world.circle({ radius: 1, y: null })],
    ["circle: vx", ({ world }) => world.circle({ radius: 1, type: "static", vx: 1 })],
    ["circle: material", ({ world }) => world.circle({ radius: 1, material: "toString" })],
    ["circle: restitution", ({ world }) => world.circle({ radius: 1, restitution: 11 })],
    ["circle: collidesWith", ({ world }) => world.circle({ radius: 1, collidesWith: 0xff })],
    ["box: height", ({ world }) => world.box({ width: 1, height: 0 })],
    ["box: width", ({ world }) => world.box({ width: Infinity, height: 1 })],
    ["segment: to", ({ world }) => world.segment({ from: P, to: P })],
    ["polygon: points", ({ world }) => world.polygon({ points: [O, P, at(2, 2)] })],
    ["must not cross", ({ world }) => world.polygon({ points: [O, P, at(1, 0), at(0, 1)] })],
    ["polygon: points[1]", ({ world }) => world.polygon({ points: [O, [1, 0], P] })],
    ["chain: points", ({ world }) => world.chain({ points: [] })],
    ["body: shapes[1].radius", ({ world }) => world.body({ shapes: [disc, { kind: "circle" }] })],
    ["walls: width", ({ world }) => world.walls()],
    ["body.x", ({ body }) => (body.x = undefined)],
    ["body.vy", ({ body }) => (body.vy = Infinity)],
    ["body.type", ({ body }) => (body.type = "rigid")],
    ["body.drag", ({ body }) => (body.drag = -1)],
    ["body.tag", ({ body }) => (body.tag = undefined)],
    ["shape.friction", ({ shape }) => (shape.friction = NaN)],
    ["shape.oneWay", ({ shape }) => (shape.oneWay = O)],
    ["applyForce: force.y", ({ body }) => body.applyForce({ x: 1 })],
    ["applyImpulse: at", ({ body }) => body.applyImpulse(P, 3)],
    ["moveTo: the body's type", ({ body }) => body.moveTo(P)],
    ["addShape: kind", ({ body }) => body.addShape({ radius: 1 })],
    ["body.on: name", ({ body }) => body.on("collide", () => {})],
    ["world.on: handler", ({ world }) => world.on("hit", "ball")],
    ["advance: seconds", ({ world }) => world.advance(-1)],
    ["raycast: to", ({ world }) => world.raycast(O)],
    ["restore: snapshot", ({ world }) => world.restore({})],
    ["state: initial.hero", ({ world, body }) => world.state({ hero: body })],
  ],
  "unknown-option": [
    ["World: gravitiy", () => new World({ gravitiy: O })],
    ["circle: bounce", ({ world }) => world.circle({ radius: 1, bounce: 1 })],
    ["addShape: vx", ({ body }) => body.addShape({ ...disc, vx: 1 })],
    ["raycast: filter.mask", ({ world }) => world.raycast(O, P, { mask: 1 })],
  ],
  limit: [
    ["circle: radius", ({ world }) => world.circle({ radius: 1e-5 })],
    ["circle: x", ({ world }) => world.circle({ radius: 1, x: 2e9 })],
    ["circle: density", ({ world }) => world.circle({ radius: 1, density: 1e20 })],
    ["body.vx", ({ body }) => (body.vx = 2e6)],
    ["applyImpulse", ({ body }) => body.applyImpulse(at(1e9, 0))],
    ["chain: points", ({ world }) => world.chain({ points: Array(10_001).fill(O) })],
  ],
  destroyed: [
    ["body.x", ({ gone }) => gone.x],
    ["body.vx", ({ gone }) => (gone.vx = 1)],
    ["body.angle", ({ gone }) => (gone.angle = 1)],
    ["applyForce", ({ gone }) => gone.applyForce(P, P)],
    ["addShape", ({ gone }) => gone.addShape(disc)],
    ["rod: b", ({ world, body, gone }) => world.rod(body, gone)],
  ],
  "other-world": [
    ["weld: a", ({ world, body, stranger }) => world.weld(stranger, body)],
    ["filter.ignore", ({ world, stranger }) => world.bodiesAt(O, { ignore: stranger })],
    ["restore", ({ world }) => world.restore(new World().snapshot())],
  ],
};

const cases = Object.entries(REFUSALS).flatMap(([code, list]) => list.map((row) => [code, ...row]));

test.each(cases)("%s names %s, and changes nothing", (code, name, call) => {
  const things = scene();
  const before = things.world.hash();
  const error = refusalOf(() => call(things));
  expect(error).toMatchObject({ name: "PrallError", code });
  expect(error.message).toContain(name);
  expect(things.world.hash()).toBe(before);
  expect(things.world.body().id).toBe(scene().world.body().id);
});

test("undefined leaves an option out", () => {
  const [plain, padded] = [new World(), new World({ gravity: undefined, sleep: undefined })];
  plain.circle({ radius: 1 });
  padded.circle({ radius: 1, x: undefined, type: undefined, friction: undefined });
  expect(padded.hash()).toBe(plain.hash());
});

test("a refused call uses up no layer", () => {
  const world = new World();
  for (let index = 0; index < 40; index++) {
    refusalOf(() => world.circle({ radius: 1, layer: `refused ${index}`, oneWay: 1 }));
  }
  for (let index = 1; index < 32; index++) world.circle({ radius: 1, layer: `layer ${index}` });
  expect(refusalOf(() => world.circle({ radius: 1, layer: "one more" })).code).toBe("limit");
});

test("what goes in and what comes out is the caller's to change", () => {
  const [gravity, points] = [at(0, 1), [O, at(1, 0), at(1, 1)]];
  const world = new World({ gravity });
  const body = world.polygon({ points });
  const before = world.hash();
  gravity.y = points[2].x = world.gravity.x = body.center.x = 7;
  world.bodies.length = body.shapes.length = 0;
  expect(world.hash()).toBe(before);
  expect(body.shapes[0].geometry.points[2]).toEqual(at(1, 1));
  expect(world.bodies).toHaveLength(1);
});
