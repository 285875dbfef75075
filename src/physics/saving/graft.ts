// Makes a world equal to one that has just been loaded. What both have stays the same object, with its
// handlers, so the loaded world is made a clone of sorts, and the other restores its snapshot.
import type { Engine } from "../engine.ts";
import { PrallError } from "../error.ts";
import { restoreSnapshot, takeSnapshot } from "../rollback/snapshot.ts";
import { isPlainObject, setOwn } from "../rollback/state.ts";
import { Handle } from "../runtime/handle.ts";
import type { Member } from "../runtime/members.ts";
import type { World } from "../world.ts";

/** The world's own handle for each of the loaded world's that it has too. */
type Matches = Map<Member, Member>;

/** A dead handle matches any other, since nothing can be done with either. */
function isSameSetup(own: unknown, loaded: unknown, matches: Matches): boolean {
  if (loaded instanceof Handle) {
    return loaded.alive ? matches.get(loaded) === own : own instanceof Handle && !own.alive;
  }
  const isList = Array.isArray(own) && Array.isArray(loaded);
  if (!isList && !(isPlainObject(own) && isPlainObject(loaded))) return Object.is(own, loaded);
  const entries = Object.entries(own as object);
  return (
    entries.length === Object.keys(loaded as object).length &&
    entries.every(([key, item]) => isSameSetup(item, Reflect.get(loaded as object, key), matches))
  );
}

function findMatches({ roster: own }: Engine, { roster: loaded }: Engine): Matches {
  const matches: Matches = new Map();
  for (const [id, body] of loaded.bodies) {
    const match = own.bodies.get(id);
    if (match && match.tag === body.tag) matches.set(body, match);
  }
  const shapes = new Map([...own.shapes.values()].map((shape) => [shape.id, shape]));
  for (const shape of loaded.shapes.values()) {
    const match = shapes.get(shape.id);
    if (match && match.body === matches.get(shape.body)) matches.set(shape, match);
  }
  for (const [id, joint] of loaded.joints) {
    const match = own.joints.get(id);
    if (match?.kind === joint.kind) matches.set(joint, match);
  }
  const fields = [...own.fields.values()];
  for (const [index, field] of [...loaded.fields.values()].entries()) {
    if (fields[index]?.kind === field.kind) matches.set(field, fields[index]);
  }
  const actors = new Map(own.actors.map((actor) => [actor.id, actor]));
  for (const actor of loaded.actors) {
    const match = actors.get(actor.id);
    if (match?.kind === actor.kind && isSameSetup(match.setup, actor.setup, matches)) {
      matches.set(actor, match);
    }
  }
  return matches;
}

/** Writes the saved values into the world's own `data`. A sprite was left out of the save, and must stay. */
function merged(own: unknown, saved: unknown, done: Set<object>): unknown {
  const isList = Array.isArray(own) && Array.isArray(saved);
  const isAlike = isList || (isPlainObject(own) && isPlainObject(saved));
  if (!isAlike || !Object.isExtensible(own)) return saved === undefined ? own : saved;
  const target = own as object;
  if (done.has(target)) return own;
  done.add(target);
  if (isList) own.length = saved.length;
  for (const [key, item] of Object.entries(saved as object)) {
    setOwn(target, key, merged(Reflect.get(target, key), item, done));
  }
  return own;
}

export function graft(world: World, loaded: World): void {
  const [{ engine }, source] = [world, loaded.engine];
  if (engine.events.delivering || engine.stepping) {
    throw new PrallError(
      "not-now",
      "loadWorld: a world cannot be loaded into from its own handlers",
    );
  }
  if (engine.metre !== source.metre) {
    const message = `loadWorld: the save has ${source.metre} pixelsPerMeter, and into has ${engine.metre}`;
    throw new PrallError("invalid-argument", message);
  }
  engine.beginEdit("loadWorld", source.space.byteLength);
  const matches = findMatches(engine, source);
  for (const shape of source.roster.shapes.values()) {
    if (matches.has(shape)) source.roster.forms.set(shape.address, shape.geometry);
  }
  const snapshot = takeSnapshot(source, undefined);
  const done = new Set<object>();
  for (const [theirs, own] of matches) {
    own.address = theirs.address;
    own.identity = theirs.identity = {};
    engine.remember(own.identity, own);
    if ("data" in own && "data" in theirs) own.data = merged(own.data, theirs.data, done);
  }
  world.data = merged(world.data, loaded.data, done);
  world.timeScale = loaded.timeScale;
  engine.family = source.family;
  restoreSnapshot(engine, snapshot);
}
