// A world's `state` and its actors.
import * as check from "../physics/check.ts";
import { Actor, type World, limits } from "../physics/index.ts";
import {
  Handle,
  Origin,
  type Reference,
  type Resolver,
  type Value,
} from "../physics/saving/index.ts";
import { checkIds, construct, copyPlain, isPlainObject, isValue } from "../physics/saving/index.ts";
import { mapSetup, referenceTo, restorePlain } from "../physics/saving/index.ts";
import { Kinds } from "./kinds.ts";
import { readText, writeText } from "./text.ts";

type Plain = Record<string, unknown>;

interface SavedActor {
  id: number;
  kind: string;
  /** A dead one is saved if the setup of a living one holds it. */
  alive: boolean;
  setup: object;
  memory: Plain;
  kept: unknown;
  /** The ids of its bodies. */
  owns: number[];
}

interface Logic {
  state: Plain;
  actors: SavedActor[];
}

/** Stands for a handle until that can be found. */
class Placeholder {
  readonly reference: Reference;

  constructor(reference: Reference) {
    this.reference = reference;
  }
}

/** The holes that lists may have in all. They take no room in a save, and time to copy. */
const MOST_HOLES = 10_000_000;

function onlyValues(thing: object, name: string): object {
  if (isValue(thing)) return thing;
  throw check.invalid(name, "plain data (for a body, keep its id)", thing);
}

const optionsOf = (value: Value): object =>
  mapSetup("saveWorld: toOptions()", value.toOptions(), onlyValues);

export function writeLogic(world: World): Uint8Array {
  const kinds = new Kinds();
  const owned = new Map<object, number[]>(world.actors.map((actor) => [actor, []]));
  for (const [id, owner] of world.engine.roster.owners) owned.get(owner)?.push(id);
  const actors = new Set(world.actors as Actor[]);
  const saved: SavedActor[] = [];
  for (const actor of actors) {
    const { id, kind, alive } = actor;
    kinds.add("saveWorld", actor.constructor);
    const setup = mapSetup("setup", actor.setup, (thing) => {
      if (thing instanceof Actor) actors.add(thing);
      return thing instanceof Handle ? new Placeholder(referenceTo(thing)) : thing;
    });
    const memory = copyPlain(`saveWorld: ${kind}: memory`, actor.memory as Plain);
    const kept = mapSetup(`saveWorld: ${kind}: kept`, actor.kept, onlyValues);
    saved.push({ id, kind, alive, setup, memory, kept, owns: owned.get(actor) ?? [] });
  }
  const state = copyPlain("saveWorld: state", world.state());
  const logic: Logic = { state, actors: saved.toSorted((a, b) => a.id - b.id) };
  return writeText(logic, {
    symbol(thing: unknown): false {
      if (typeof thing !== "symbol") return false;
      throw check.invalid("saveWorld: state and memory", "plain data", thing);
    },
    handle: (thing: unknown) => thing instanceof Placeholder && thing.reference,
    value(thing: unknown): unknown {
      if (!isValue(thing)) return false;
      kinds.add("saveWorld", thing.constructor);
      return [Reflect.get(thing.constructor, "kind"), optionsOf(thing)];
    },
  });
}

/** A true save holds no list or object twice. With that, a few bytes could stand for billions. */
function treeChecker(mostItems: number): (value: unknown, depth?: number) => void {
  const seen = new Set<object>();
  let items = 0;
  return function checkTree(value: unknown, depth = 0): void {
    if (!Array.isArray(value) && !isPlainObject(value)) return;
    items += Array.isArray(value) ? value.length : 0;
    if (seen.has(value) || items > mostItems || depth > 2 * limits.depth) {
      throw new Error("its state holds itself, or is too large");
    }
    seen.add(value);
    for (const item of Object.values(value)) checkTree(item, depth + 1);
  };
}

/** Cars know that they share a track by its being one object, so a world that is loaded into keeps its own. */
function valuesIn(world: World | undefined): Value[] {
  const values = new Set<Value>();
  for (const { setup } of (world?.actors ?? []) as Actor[]) {
    mapSetup("setup", setup, (thing) => isValue(thing) && values.add(thing));
  }
  return [...values];
}

export interface LogicOptions {
  kinds: Kinds;
  into: World | undefined;
  /** Whether the save may be from another release, whose actors remembered less. */
  fillsMemory: boolean;
  nextId: number;
}

function parseLogic(bytes: Uint8Array, { kinds, into }: LogicOptions): Logic {
  const checkTree = treeChecker(bytes.length + MOST_HOLES);
  const known = valuesIn(into);
  const textOf = (value: Value): string =>
    JSON.stringify(value.toOptions(), (_, item) =>
      isValue(item) ? item.toOptions() : typeof item === "bigint" ? `${item}` : item,
    );
  const logic = readText(bytes, {
    handle: (reference: Reference) => new Placeholder(reference),
    value([name, options]: [string, never]): Value {
      checkTree(options);
      const Kind = kinds.value(name);
      const value = new Kind(options);
      return known.find((own) => own instanceof Kind && textOf(own) === textOf(value)) ?? value;
    },
  });
  checkTree(logic);
  return logic as Logic;
}

export function readLogic(
  bytes: Uint8Array,
  world: World,
  resolver: Resolver,
  options: LogicOptions,
): void {
  const { engine } = world;
  const { state, actors } = parseLogic(bytes, options);
  world.state(state);
  checkIds("an actor", actors, options.nextId);
  for (const saved of actors) {
    const setup = mapSetup("setup", check.object("setup", saved.setup), (thing, name) =>
      thing instanceof Placeholder ? resolver.resolve(thing.reference) : onlyValues(thing, name),
    );
    const actor = construct(options.kinds.actor(saved.kind), new Origin(engine, saved.id, setup));
    const memory = copyPlain("memory", check.object("memory", saved.memory));
    restorePlain(
      actor.memory as Plain,
      options.fillsMemory ? { ...actor.memory, ...memory } : memory,
    );
    actor.kept = saved.kept;
    actor.setAlive(saved.alive === true);
    resolver.actors.set(actor.id, actor);
    for (const id of saved.owns) if (world.bodyById(id)) engine.roster.owners.set(id, actor);
  }
  engine.roster.actors = [...resolver.actors.values()].filter(({ alive }) => alive);
  engine.roster.nextActorId = options.nextId;
}
