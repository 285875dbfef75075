import { expect, test } from "vitest";
import { World } from "../../src/physics/index.ts";
import { Actor } from "../../src/physics/actors/actor.ts";

/** Pushes its body with 1 N more in each step. */
class Thruster extends Actor {
  constructor(body, log = []) {
    super(body.engine, { thrust: 0 }, [body]);
    Object.assign(this, { body, log });
  }
  beforeStep() {
    this.log.push(`before ${this.body.id}`);
    this.memory.thrust++;
  }
  substep() {
    this.body.applyForce({ x: this.memory.thrust, y: 0 });
  }
  afterStep() {
    this.log.push(`after ${this.body.id}`);
    this.kept = [this.memory.thrust];
    this.emit("burn", this.memory.thrust);
  }
  release() {
    this.body.destroy();
  }
  copyFor(engine) {
    return new Thruster(engine.counterpartOf(this.body));
  }
}

function scene(log) {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const body = world.box({ width: 1, height: 1 });
  return { world, body, thruster: new Thruster(body, log).enlist() };
}

test("an actor's force acts through the step: 1 + 2 + 3 N on 1 kg", () => {
  const { world, body } = scene();
  for (let step = 0; step < 3; step++) world.step();
  expect(body.vx).toBeCloseTo(6 / 60, 6);
});

test("actors run oldest first, and all before the user's handlers", () => {
  const log = [];
  const { world, body, thruster } = scene(log);
  const other = world.box({ y: 5, width: 1, height: 1 });
  new Thruster(other, log).enlist();
  world.engine.events.subscribeToActor("on", thruster, "burn", (n) => log.push(`burn ${n}`));
  world.on("step", () => log.push("step"));
  world.step();
  const [a, b] = [body.id, other.id];
  expect(log).toEqual([`before ${a}`, `before ${b}`, `after ${a}`, `after ${b}`, "burn 1", "step"]);
});

test("an actor goes with its body, and a restore brings it back with its memory", () => {
  const { world, body, thruster } = scene();
  world.step();
  const saved = world.snapshot();
  world.step();
  const hash = world.hash();
  const later = new Thruster(body).enlist();
  body.destroy();
  expect([thruster.alive, later.alive]).toEqual([false, false]);
  world.restore(saved);
  expect([thruster.alive, later.alive, thruster.kept]).toEqual([true, false, [1]]);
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
  expect(copy).not.toBe(thruster);
  expect(copy.body).toBe(clone.bodyById(body.id));
  expect(world.counterpart(copy)).toBe(thruster);
  clone.step();
  expect(thruster.memory.thrust).toBe(1);
  world.step();
  expect(clone.hash()).toBe(world.hash());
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
