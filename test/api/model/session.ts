// One seeded run. The subject gets every call, and also listeners, queries, rewinds and clones. The
// model is a second world that gets only the calls that were accepted. The two must stay equal.
import assert from "node:assert/strict";
import { PrallError, World } from "prall";
import { loadWorld, saveWorld } from "prall/save";
import { checkedLater } from "../../../src/physics/runtime/checks.ts";
import { assertReadOnly } from "./bytes.ts";
import { perform, randomEdit, randomQuery, spoil } from "./calls.ts";
import { assertFinite, assertSameThings, assertSound, handlesOf } from "./invariants.ts";
import { sizeOf } from "./plans.ts";
import { buildScenery } from "./scenery.ts";
import { valuesFrom } from "./values.ts";

const EVENTS = ["hit", "separate", "enter", "exit", "sleep", "wake", "destroy", "impact"];
/** Checks that cost time for each body are thinned out in proportion, in worlds with more than this. */
const FEW_BODIES = 25;
/** How many bodies edits may add to those that a world starts with. */
const GROWTH = 10;
/** With more bodies, long steps and many wild numbers make heaps boil, and a step takes seconds. */
const MOST_FOR_ROUGH_USE = 100;

function isAccepted(call) {
  try {
    assertFinite(perform(call), String(call.method));
    return true;
  } catch (error) {
    if (error instanceof PrallError && error.code !== "internal") return false;
    throw error;
  }
}

/** Handlers that edit the world, and a count of the touches that are under way. Both rewind. */
function addHandlers(world, valuesAt, thinning) {
  const state = world.state({ turn: 0, edits: 0, open: {} });
  const edit = () => {
    if (!state.built) return;
    const v = valuesAt(state.turn++);
    if (v.chance(0.2) && state.edits++ < 5) isAccepted(randomEdit(world, v));
  };
  const count = (kind, change) => (event) => {
    assertFinite(event, kind);
    if ((event.body.id + event.other.id) % thinning !== 0) return;
    const key = `${kind} ${[event.body.id, event.other.id].toSorted()}`;
    const open = (state.open[key] ?? 0) + change;
    assert(open === 0 || open === 1, `${key} ${change > 0 ? "began" : "ended"} twice`);
    if (open) state.open[key] = open;
    else delete state.open[key];
  };
  world.on("hit", count("touch", 1));
  world.on("separate", count("touch", -1));
  world.on("enter", count("overlap", 1));
  world.on("exit", count("overlap", -1));
  for (const name of [...EVENTS, "break"]) world.on(name, edit);
  world.on("beforeStep", edit);
  world.on("beforeHit", "ball", (hit) => {
    assertFinite(hit, "beforeHit");
    if (hit.other.id % 3 === 0) hit.pass();
    if (hit.other.id % 3 === 1) hit.restitution = 0.9;
    edit();
  });
  world.on("step", () => (state.edits = 0));
  world.on("substep", () => state.turn++ % 8 === 0 && edit());
}

function newBystander() {
  const world = new World();
  world.walls({ width: 4, height: 4 });
  world.circle({ x: 2, y: 2, vx: 3, radius: 0.5, material: "elastic" });
  return world;
}

class Session {
  history = [];
  saves = [];
  unsubscribes = [];
  known = new Set();

  constructor(seed, plan) {
    const v = valuesFrom(seed, { wild: 0, metre: 1 });
    const rough = sizeOf(plan) <= MOST_FOR_ROUGH_USE;
    const wild = v.pick([0, 0, 0.02, rough ? 0.2 : 0.02]);
    const metre = v.pick([1, 1, 50]);
    this.handled = v.chance(0.5);
    const world = new World({
      pixelsPerMeter: metre,
      substeps: v.pick([4, 4, 1, 7]),
      timeStep: v.pick([1 / 60, 1 / 60, rough ? 1 / 10 : 1 / 60, 1 / 500]),
      sleep: v.chance(0.8),
      ...plan.options,
    });
    world.data = world.body();
    world.data.destroy();
    this.thinning = Math.ceil(sizeOf(plan) / FEW_BODIES);
    this.style = { wild, metre };
    this.addHandlersTo(world);
    checkedLater(() => buildScenery(world, plan, v));
    this.style.mostBodies = world.stats().bodies + GROWTH;
    this.v = valuesFrom(seed + 1, this.style);
    this.callValues = valuesFrom(0, this.style);
    world.state().built = true;
    [this.subject, this.model] = [world, world.clone()];
    this.addHandlersTo(this.model);
    this.hash = world.hash();
    this.strangers = [new World().body(), world.data];
    this.bystanders = Array.from({ length: (plan.worlds ?? 2) - 2 }, newBystander);
  }

  addHandlersTo(world) {
    world.on("blowUp", () => {});
    if (this.handled) addHandlers(world, (turn) => this.valuesAt(turn), this.thinning);
  }

  valuesAt(seed) {
    this.callValues.place.seed = seed;
    return this.callValues;
  }

  /** The same seed gives the same call on any world that is in the same state. */
  callFor(world, seed) {
    const v = this.valuesAt(seed);
    let call = randomEdit(world, v);
    if (v.chance(0.22)) {
      const args = v.chance(0.8) ? [] : [v.random(0, 4) * world.timeStep];
      call = { target: world, method: args.length > 0 ? "advance" : "step", args };
    }
    if (v.chance(0.2)) spoil(call.args, v, this.strangers);
    return call;
  }

  change() {
    const { subject, model } = this;
    const seed = Math.floor(this.v.random(0, 1e9));
    const before = this.hash;
    this.last = this.callFor(subject, seed);
    const accepted = isAccepted(this.last);
    if (!accepted) return assert.equal(subject.hash(), before, "a refusal changed it");
    assert.equal(isAccepted(this.callFor(model, seed)), accepted, "the model's answer");
    this.history.push(seed);
    this.compare();
  }

  /** Hashes are slow, so this follows only what may change a world. A detour that did shows later. */
  compare() {
    this.hash = this.subject.hash();
    assert.equal(this.hash, this.model.hash(), "the subject differs from the model");
  }

  replay(world, from) {
    for (const seed of this.history.slice(from)) isAccepted(this.callFor(world, seed));
  }

  query() {
    const { v } = this;
    if (this.queriesLeft-- <= 0) return;
    const call = randomQuery(this.subject, v);
    if (v.chance(0.2)) spoil(call.args, v, this.strangers);
    this.lastQuery = call;
    assertReadOnly(this.subject, () => isAccepted(call));
  }

  listen() {
    const { v, subject, unsubscribes } = this;
    if (unsubscribes.length > 3) return unsubscribes.shift()();
    const source = v.pick([subject, v.pick(subject.bodies) ?? subject]);
    const name = v.pick(source === subject ? [...EVENTS, "substep", "add", "remove"] : EVENTS);
    unsubscribes.push(source.on(name, () => v.chance(0.1) && this.query()));
  }

  save() {
    const { subject, saves, history } = this;
    const snapshot = subject.snapshot(saves.length > 2 ? saves.shift().snapshot : undefined);
    saves.push({ snapshot, at: history.length, hash: this.hash, handles: handlesOf(subject) });
  }

  /** Goes back, and then forwards again: by a restore, by a replay, or by a clone's replay. */
  rewind() {
    const { v, subject } = this;
    const save = v.pick(this.saves);
    if (!save) return;
    const present = subject.snapshot();
    subject.restore(save.snapshot);
    assert.equal(subject.hash(), save.hash, "the hash after a restore");
    assert(handlesOf(subject).every((handle, index) => handle === save.handles[index]));
    assertSound(subject, this.known);
    this.catchUp(save, present);
    this.compare();
  }

  catchUp(save, present) {
    const { v, subject } = this;
    if (v.chance(0.3)) return subject.restore(present);
    // The replay makes new handles, which later snapshots do not hold.
    this.saves = this.saves.filter(({ at }) => at <= save.at);
    if (this.handled || v.chance(0.5)) return this.replay(subject, save.at);
    const clone = subject.clone();
    clone.on("blowUp", () => {});
    this.replay(clone, save.at);
    subject.restore(clone.snapshot());
  }

  /** The model goes on from its own save. The save's description must give the same things too. */
  reload() {
    // Events that await their handlers are left out of a save, as the handlers are.
    if (this.handled && this.model.engine.events.pending.length > 0) return;
    const bytes = saveWorld(this.model);
    this.model = loadWorld(bytes);
    this.addHandlersTo(this.model);
    this.compare();
    const rebuilt = checkedLater(() => loadWorld(bytes, { rebuild: true }));
    assertSameThings(rebuilt, this.model);
  }

  /** Uses the other worlds, which moves both out of their instances if there are enough of them. */
  crowd() {
    const hashes = this.bystanders.map((world) => {
      world.step();
      return world.hash();
    });
    assert(new Set(hashes).size <= 1, "worlds that got the same calls differ");
  }

  act() {
    const roll = this.v.random();
    this.last = this.lastQuery = undefined;
    // One step of a large world has thousands of events, and each may ask for a query.
    this.queriesLeft = 3;
    if (roll < 0.7) this.change();
    else if (roll < 0.9) this.query();
    else if (roll < 0.93) this.listen();
    else if (roll < 0.955) this.save();
    else if (roll < 0.965) this.rewind();
    else if (roll < 0.965 + 0.01 / this.thinning) this.reload();
    else this.crowd();
    if (this.v.chance(0.25 / Math.sqrt(this.thinning))) assertSound(this.subject, this.known);
  }

  clear() {
    const { subject } = this;
    this.compare();
    this.queriesLeft = 3;
    assertSound(subject, this.known);
    // Handlers may add bodies meanwhile.
    while (subject.bodies.length > 0) {
      const [first, ...rest] = subject.bodies;
      checkedLater(() => rest.forEach((body) => body.destroy()));
      first.destroy();
    }
    assertSound(subject, this.known);
    assert.equal(subject.stats().contacts, 0, "contacts outlived their bodies");
    assert.deepEqual(subject.state().open ?? {}, {}, "a touch never ended");
  }
}

export function runSession(seed, plan) {
  const session = new Session(seed, plan);
  let index = 0;
  try {
    for (; index < plan.calls; index++) session.act();
    session.clear();
  } catch (cause) {
    const { style } = session;
    const last = session.last ?? session.lastQuery;
    const what = `${last?.method ?? last?.property ?? "detour"}, wild ${style.wild}`;
    throw new Error(`seed ${seed}, call ${index} (${what}): ${cause.message}`, { cause });
  }
}
