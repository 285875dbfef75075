import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine, Handles } from "../engine.ts";
import { PrallError } from "../error.ts";
import type { Notice } from "../events/notice.ts";
import type { WorldImage } from "../runtime/image.ts";
import type { ActorMember } from "../runtime/members.ts";
import type { Roster } from "../runtime/roster.ts";
import { type PlainObject, copyPlain, restorePlain } from "./state.ts";

interface Contents {
  engine: Engine;
  image: WorldImage;
  roster: Roster<Handles>;
  state: PlainObject;
  /** In the order of the roster's actors. */
  actors: { memory: object; kept: unknown }[];
  pending: readonly Notice<Handles>[];
  owedTime: number | null;
  listenerVersion: number;
}

/** A world at one moment. It lives in memory and belongs to one build: to store or send one, use `saveWorld`. */
export class Snapshot {
  /** @internal */
  contents: Contents;

  /** @internal */
  constructor(contents: Contents) {
    this.contents = contents;
  }

  /** The size of the simulation's memory that it holds. */
  get byteLength(): number {
    return this.contents.image.bytes.length;
  }
}

function checkSnapshot(name: string, value: unknown): Snapshot {
  if (value instanceof Snapshot) return value;
  throw check.invalid(name, "a snapshot that this build of prall took, not a copy of one", value);
}

export function takeSnapshot(engine: Engine, reuse: unknown): Snapshot {
  engine.refuseInSubstep("snapshot");
  const old = reuse === undefined ? undefined : checkSnapshot("snapshot: reuse", reuse);
  const state = copyPlain("state", engine.state);
  const actors = engine.roster.actors.map(({ kind, memory, kept }) => ({
    memory: copyPlain(`${kind}: memory`, memory),
    kept,
  }));
  const { byteLength } = engine.space;
  const spare = old?.contents.image.bytes.buffer;
  // A buffer that is reused gets room to grow, so that it is not replaced at every step.
  const image = engine.space.copy(
    spare && spare.byteLength >= byteLength
      ? spare
      : new ArrayBuffer(byteLength + (old ? byteLength >> 2 : 0)),
  );
  const { roster, owedTime, events } = engine;
  roster.shared = true;
  const { pending, version: listenerVersion } = events;
  const contents = { engine, image, roster, state, actors, pending, owedTime, listenerVersion };
  if (!old) return new Snapshot(contents);
  old.contents = contents;
  return old;
}

export function restoreSnapshot(engine: Engine, snapshot: unknown): void {
  engine.refuseInSubstep("restore");
  const saved = checkSnapshot("restore: snapshot", snapshot).contents;
  if (saved.engine.family !== engine.family) {
    const message = "restore: the snapshot is of another world, which is no clone of this one";
    throw new PrallError("other-world", message);
  }
  const own = saved.engine === engine;
  const { events } = engine;
  let changed: Body[] = [];
  if (engine.space.retired) events.forgetFailures();
  engine.load(saved.image);
  if (saved.roster !== engine.roster) {
    const roster = own ? saved.roster : saved.roster.copy((handle) => engine.counterpartOf(handle));
    if (events.hearsComingsAndGoings) changed = bodiesInOneOf(engine.roster, roster);
    engine.roster.forEach((handle) => handle.setAlive(false));
    roster.forEach((handle) => handle.setAlive(true));
    engine.roster = roster;
  }
  restorePlain(engine.state, saved.state);
  for (const [index, { memory, kept }] of saved.actors.entries()) {
    const actor = engine.roster.actors[index] as ActorMember;
    restorePlain(actor.memory as PlainObject, memory as PlainObject);
    actor.kept = kept;
  }
  engine.owedTime = saved.owedTime;
  events.pending = own ? saved.pending : [];
  if (!own || saved.listenerVersion !== events.version)
    events.tellCore(engine.roster.bodies.values());
  for (const body of changed) events.announceChange(body);
  if (changed.length > 0) events.deliverChanges();
}

/** Those that go, and then those that come. The first keep their tags, for handlers to read. */
function bodiesInOneOf(before: Roster<Handles>, after: Roster<Handles>): Body[] {
  const onlyIn = (roster: Roster<Handles>, other: Roster<Handles>): Body[] =>
    [...roster.bodies.values()].filter((body) => other.bodies.get(body.id) !== body);
  const gone = onlyIn(before, after);
  for (const body of gone) body.keepTag();
  return [...gone, ...onlyIn(after, before)];
}
