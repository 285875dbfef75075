// One seeded run. The subject gets every call, and also listeners, queries, rewinds and clones. The
// model is a second world that gets only the calls that were accepted. The two must stay equal.
import assert from "node:assert/strict";
import { PrallError, World } from "prall";
import { perform, randomEdit, randomQuery, spoil } from "./calls.ts";
import { assertFinite, assertSound, handlesOf } from "./invariants.ts";
import { valuesFrom } from "./values.ts";

const EVENTS = ["hit", "separate", "enter", "exit", "sleep", "wake", "destroy"];

function isAccepted(call) {
  try {
    assertFinite(perform(call), String(call.method));
    return true;
  } catch (error) {
    if (error instanceof PrallError) return false;
    throw error;
  }
}

/** Handlers that edit the world, and a count of the touches that are under way. Both rewind. */
function addHandlers(world, valuesAt) {
  const state = world.state({ turn: 0, edits: 0, open: {} });
  const edit = () => {
    const v = valuesAt(state.turn++);
    if (v.chance(0.2) && state.edits++ < 5) isAccepted(randomEdit(world, v));
  };
  const count = (kind, change) => (event) => {
    assertFinite(event, kind);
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
  world.on("step", () => (state.edits = 0));
  world.on("substep", () => state.turn++ % 8 === 0 && edit());
}

class Session {
  history = [];
  saves = [];
  unsubscribes = [];
  known = new Set();

  constructor(seed) {
    const v = valuesFrom(seed, { wild: 0, metre: 1 });
    this.style = { wild: v.pick([0, 0, 0.02, 0.2]), metre: v.pick([1, 1, 50]) };
    this.v = valuesFrom(seed + 1, this.style);
    this.callValues = valuesFrom(0, this.style);
    this.handled = v.chance(0.5);
    this.options = {
      pixelsPerMeter: this.style.metre,
      substeps: v.pick([4, 4, 1, 7]),
      timeStep: v.pick([1 / 60, 1 / 60, 1 / 10, 1 / 500]),
      sleep: v.chance(0.8),
    };
    this.subject = this.newWorld();
    this.model = this.newWorld();
    this.hash = this.subject.hash();
    this.strangers = [new World().body(), this.subject.data];
  }

  valuesAt(seed) {
    this.callValues.place.seed = seed;
    return this.callValues;
  }

  newWorld() {
    const world = new World(this.options);
    const side = 10 * this.style.metre;
    world.walls({ x: 0, y: 0, width: side, height: side });
    world.data = world.body();
    world.data.destroy();
    world.on("blowUp", () => {});
    if (this.handled) addHandlers(world, (seed) => this.valuesAt(seed));
    return world;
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
    if (!isAccepted(this.last)) return assert.equal(subject.hash(), before, "a refusal changed it");
    perform(this.callFor(model, seed));
    this.history.push(seed);
  }

  replay(world, from) {
    for (const seed of this.history.slice(from)) perform(this.callFor(world, seed));
  }

  query() {
    const { v } = this;
    const call = randomQuery(this.subject, v);
    if (v.chance(0.2)) spoil(call.args, v, this.strangers);
    isAccepted(call);
  }

  listen() {
    const { v, subject, unsubscribes } = this;
    if (unsubscribes.length > 3) return unsubscribes.shift()();
    const source = v.pick([subject, v.pick(subject.bodies) ?? subject]);
    const name = v.pick(source === subject ? [...EVENTS, "substep"] : EVENTS);
    unsubscribes.push(source.on(name, () => v.chance(0.1) && this.query()));
  }

  save() {
    const { subject, saves, history } = this;
    const snapshot = subject.snapshot(saves.length > 2 ? saves.shift().snapshot : undefined);
    saves.push({ snapshot, at: history.length, hash: subject.hash(), handles: handlesOf(subject) });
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
    if (v.chance(0.3)) return subject.restore(present);
    // The replay makes new handles, which later snapshots do not hold.
    this.saves = this.saves.filter(({ at }) => at <= save.at);
    if (this.handled || v.chance(0.5)) return this.replay(subject, save.at);
    const clone = subject.clone();
    clone.on("blowUp", () => {});
    this.replay(clone, save.at);
    subject.restore(clone.snapshot());
  }

  /** Enough other worlds to move both out of their instances. */
  crowd() {
    for (let count = 0; count < 7; count++) this.subject.clone();
  }

  act() {
    const roll = this.v.random();
    this.last = undefined;
    if (roll < 0.8) this.change();
    else if (roll < 0.93) this.query();
    else if (roll < 0.96) this.listen();
    else if (roll < 0.985) this.save();
    else if (roll < 0.997) this.rewind();
    else this.crowd();
    if (this.v.chance(0.25)) assertSound(this.subject, this.known);
    this.hash = this.subject.hash();
    assert.equal(this.hash, this.model.hash(), "the subject differs from the model");
  }

  clear() {
    const { subject } = this;
    assertSound(subject, this.known);
    for (let body; (body = subject.bodies[0]);) body.destroy();
    assertSound(subject, this.known);
    assert.equal(subject.stats().contacts, 0, "contacts outlived their bodies");
    assert.deepEqual(subject.state().open ?? {}, {}, "a touch never ended");
  }
}

export function runSession(seed, calls) {
  const session = new Session(seed);
  let index = 0;
  try {
    for (; index < calls; index++) session.act();
    session.clear();
  } catch (cause) {
    const { last, style } = session;
    const what = `${last?.method ?? last?.property ?? "detour"}, wild ${style.wild}`;
    throw new Error(`seed ${seed}, call ${index} (${what}): ${cause.message}`, { cause });
  }
}
