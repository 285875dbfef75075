import { Actor, World, createActor } from "prall";
import { createCharacter, createChain, createStructure } from "prall/kit";
import { expect, test } from "vitest";
import { addFloor, at, refusalOf, weightless } from "../api/support.ts";
import { Gun } from "../save/gun.ts";
import { runFor } from "../support/measure.ts";

/** Pushes its body with 1 N more in each step. */
class Thruster extends Actor {
  static kind = "thruster";
  static events = ["burn"];
  memory = { thrust: 0 };
  start() {
    this.own(this.setup.body);
  }
  beforeStep() {
    this.data?.push(`before ${this.setup.body.id}`);
    this.memory.thrust++;
  }
  substep() {
    this.setup.body.applyForce({ x: this.memory.thrust, y: 0 });
  }
  afterStep() {
    this.data?.push(`after ${this.setup.body.id}`);
    this.kept = [this.memory.thrust];
    this.emit("burn", this.memory.thrust);
  }
}

function scene() {
  const world = weightless();
  const body = world.box({ width: 1, height: 1 });
  return { world, body, thruster: createActor(world, Thruster, { body }) };
}

test("an actor's force acts through the step: 1 + 2 + 3 N on 1 kg", () => {
  const { world, body } = scene();
  for (let step = 0; step < 3; step++) world.step();
  expect(body.vx).toBeCloseTo(6 / 60, 6);
});

test("actors run oldest first, and all before the user's handlers", () => {
  const log = [];
  const { world, body, thruster } = scene();
  const other = world.box({ y: 5, width: 1, height: 1 });
  createActor(world, Thruster, { body: other }).data = thruster.data = log;
  thruster.on("burn", (n) => log.push(`burn ${n}`));
  world.on("step", () => log.push("step"));
  world.step();
  const [a, b] = [body.id, other.id];
  expect(log).toEqual([`before ${a}`, `before ${b}`, `after ${a}`, `after ${b}`, "burn 1", "step"]);
  expect(refusalOf(() => thruster.on("burnt", () => {})).message).toMatch(/thruster.on: name/);
});

test("an actor goes with its body, and a restore brings it back with its memory", () => {
  const { world, body, thruster } = scene();
  world.step();
  const saved = world.snapshot();
  world.step();
  const hash = world.hash();
  const later = createActor(world, Thruster, { body });
  body.destroy();
  expect([thruster.alive, later.alive, world.actors.length]).toEqual([false, false, 0]);
  world.restore(saved);
  expect([thruster.alive, later.alive, thruster.kept]).toEqual([true, false, [1]]);
  expect(body.actor === thruster).toBe(true);
  world.step();
  expect(world.hash()).toBe(hash);
  thruster.memory.thrust++;
  expect(world.hash()).not.toBe(hash);
  thruster.destroy();
  expect(body.alive).toBe(false);
});

test("a clone has its own actors, and goes on as the original does", () => {
  const { world, body, thruster } = scene();
  world.step();
  const clone = world.clone();
  const copy = clone.counterpart(thruster);
  const twin = clone.bodyById(body.id);
  expect([copy === thruster, copy.setup.body === twin, twin.actor === copy]).toEqual([
    false,
    true,
    true,
  ]);
  expect([world.counterpart(copy) === thruster, copy.world === clone]).toEqual([true, true]);
  clone.step();
  expect(thruster.memory.thrust).toBe(1);
  world.step();
  expect(clone.hash()).toBe(world.hash());
});

test("an actor hears hits with no handler, in a clone too", () => {
  const world = weightless();
  world.box({ type: "static", x: 5, width: 1, height: 4 });
  const gun = createActor(world, Gun, { barrel: world.body({ type: "static" }), every: 30 });
  const clone = world.clone();
  // Shots leave at steps 1, 31, 61 and 91, and each flies for 13 steps.
  for (const each of [world, clone]) runFor(each, 100 / 60);
  expect([gun.memory.hits, clone.actors[0].memory.hits]).toEqual([3, 3]);
  gun.destroy();
  expect(world.bodies).toHaveLength(2);
});

test("the setup counts in the hash", () => {
  const hashWith = (every) => {
    const world = new World();
    createActor(world, Gun, { barrel: world.body(), every });
    return world.hash();
  };
  expect([hashWith(2) === hashWith(2), hashWith(2) === hashWith(3)]).toEqual([true, false]);
});

test("each body of the kit knows its actor", () => {
  const world = new World();
  const floor = addFloor(world);
  const hero = createCharacter(world, { y: -1 });
  const chain = createChain(world, { from: at(3, -5), to: at(6, -5) });
  const tower = createStructure(world);
  const node = tower.addNode(at(-3, -1));
  tower.connect(node, hero.body);
  const kinds = [floor, hero.body, chain.bodies[3], node].map(({ actor }) => actor?.kind);
  expect(kinds).toEqual([undefined, "prall/character", "prall/chain", "prall/structure"]);
  expect(world.actors.map(({ id }) => id)).toEqual([hero.id, chain.id, tower.id]);
});

test("a wrong class or setup is refused by name, and changes nothing", () => {
  const { world, body } = scene();
  const hash = world.hash();
  class Unnamed extends Thruster {}
  class Hoarder extends Actor {
    static kind = "hoarder";
    memory = { body };
  }
  const messageOf = (...args) => refusalOf(() => createActor(world, ...args)).message;
  expect(messageOf(Object)).toMatch(/a class that extends Actor/);
  expect(messageOf(Unnamed, { body })).toMatch(/static kind of Unnamed/);
  expect(messageOf(Hoarder)).toMatch(/hoarder: memory.body must be plain data/);
  expect(messageOf(Thruster, { body, at: [new Map()] })).toMatch(/setup.at\[0\] must be plain/);
  expect(messageOf(Thruster, { body, done() {} })).toMatch(/setup.done must be plain/);
  expect(messageOf(Thruster, { body: new World().body() })).toMatch(/setup.body is of another/);
  expect(messageOf(Thruster, {})).toMatch(/own: body must be a body/);
  expect(refusalOf(() => new Thruster(world)).message).toMatch(/createActor\(world, Thruster/);
  expect(world.hash()).toBe(hash);
});

test("only what is alive in a related world has a counterpart", () => {
  const { world, body } = scene();
  const clone = world.clone();
  expect(clone.counterpart(world.circle({ radius: 1 }))).toBeUndefined();
  clone.counterpart(body).destroy();
  expect(clone.counterpart(body)).toBeUndefined();
  expect(() => new World().counterpart(body)).toThrow(/no clone/);
  expect(() => clone.counterpart({})).toThrow(/something that a world holds/);
});
