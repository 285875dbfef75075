import { Actor, World, createActor } from "prall";
import { createCharacter } from "prall/kit";
import { Track, createCar, createDriver, createLapTimer } from "prall/racing";
import { loadWorld, saveWorld } from "prall/save";
import { describe, expect, test } from "vitest";
import { assertReadOnly } from "../api/model/bytes.ts";
import { addFloor, at, busyWorld, record, refusalOf } from "../api/support.ts";
import { runFor } from "../support/measure.ts";
import { trials, whole } from "../support/trials.ts";
import { contentsOf, everything, kinds, playOn } from "./everything.ts";

trials("a loaded world with every kind of thing goes on bit for bit", 3, (random) => {
  const world = everything(whole(random, 0, 1e6), whole(random, 0, 120));
  let bytes;
  assertReadOnly(world, () => (bytes = saveWorld(world)));
  const copy = loadWorld(bytes, { kinds });
  expect(contentsOf(copy)).toEqual(contentsOf(world));
  expect(copy.hash()).toBe(world.hash());
  const clone = copy.clone();
  const hash = playOn(world, 60).hash();
  expect([playOn(copy, 60).hash(), playOn(clone, 60).hash()]).toEqual([hash, hash]);
  expect(copy.body().id).toBe(world.body().id);
});

test("a heap of 1,500 bodies goes on bit for bit, from bytes in the middle of a buffer", () => {
  const world = busyWorld(1500);
  runFor(world, 0.5);
  const copy = loadWorld(Buffer.concat([Buffer.alloc(3), saveWorld(world)]).subarray(3));
  for (const each of [world, copy]) runFor(each, 0.3);
  expect(copy.hash()).toBe(world.hash());
});

test("a touch that began before the save ends after it, and does not begin again", () => {
  const world = new World();
  addFloor(world);
  const { id } = world.circle({ y: -1, radius: 0.5 });
  world.on("hit", () => {});
  runFor(world, 0.5);
  const copy = loadWorld(saveWorld(world));
  const events = record(copy, "hit", "separate");
  copy.step();
  copy.bodyById(id).vy = -5;
  runFor(copy, 0.1);
  expect(events.map(({ name }) => name)).toEqual(["separate"]);
});

test("a lap that is under way, the record and the shared track are saved", () => {
  const world = new World();
  const track = new Track({ points: [at(0, 0), at(20, -10), at(30, 10), at(10, 20)], width: 10 });
  const car = createCar(world, { track, preset: "kart" });
  createDriver(car);
  const timer = createLapTimer(car);
  while (timer.laps.length < 1 || timer.time < 3) world.step();
  const copy = loadWorld(saveWorld(world));
  const [twin, , clock] = copy.actors;
  expect([twin.track === clock.track, clock.best.track === twin.track]).toEqual([true, true]);
  for (const each of [world, copy]) runFor(each, timer.best.time);
  expect(clock.laps).toEqual(timer.laps);
  expect(clock.best.poseAt(2)).toEqual(timer.best.poseAt(2));
});

test("an actor keeps what its setup holds, also what has been destroyed", () => {
  class Holder extends Actor {
    static kind = "holder";
  }
  const world = new World();
  const make = () => {
    const body = world.circle({ radius: 1 });
    const joint = world.grab(body);
    return [body, body.shapes[0], joint, world.wind({}), createCharacter(world, { x: 9 })];
  };
  const [living, dead] = [make(), make()];
  createActor(world, Holder, { living, dead });
  for (const thing of dead) thing.destroy();
  const copy = loadWorld(saveWorld(world), { kinds: [Holder] });
  const { setup } = copy.clone().actors.at(-1);
  const told = (things) => things.map(({ id, kind, alive }) => [id, kind, alive]);
  expect(told([...setup.living, ...setup.dead])).toEqual(told([...living, ...dead]));
});

describe("data", () => {
  class Sprite {
    parent = this;
  }

  test("that is no plain data is left out, and the rest is kept, shared and in its cycles", () => {
    const world = new World();
    const team = { name: "red", draw() {}, [Symbol("secret")]: 1, at: new Date(), big: 10n };
    team.self = team;
    world.body({ data: new Sprite() });
    world.body({ data: { hp: -0, sprite: new Sprite(), team, list: [1, new Sprite(), NaN] } });
    world.body({ data: team });
    const [a, b, c] = loadWorld(saveWorld(world)).bodies.map(({ data }) => data);
    expect([a, b.hp, b.list, Object.keys(b)]).toEqual([
      undefined,
      -0,
      [1, undefined, NaN],
      ["hp", "team", "list"],
    ]);
    expect([b.team === c, c.self === c, Object.keys(c)]).toEqual([
      true,
      true,
      ["name", "big", "self"],
    ]);
  });

  test("that is linked 100,000 deep is refused with a message", () => {
    const world = new World();
    for (let link = 0; link < 100_000; link++) world.data = { next: world.data };
    expect(refusalOf(() => saveWorld(world)).code).toBe("limit");
  });

  test("a state keeps keys and values that JSON would not", () => {
    const world = new World();
    const state = world.state(JSON.parse('{ "__proto__": 1, "$": 2 }'));
    Object.assign(state, { none: undefined, text: "\ud800é</script>", byId: [] });
    state.byId[5000] = -Infinity;
    const copy = loadWorld(saveWorld(world));
    expect(Object.entries(copy.state())).toEqual(Object.entries(state));
    expect(copy.hash()).toBe(world.hash());
  });
});
