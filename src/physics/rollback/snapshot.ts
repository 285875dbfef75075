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

/** A world at one moment. It lives in memory and belongs to one build: to store a scene, save a level. */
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
  const actors = engine.roster.actors.map(({ memory, kept }) => ({
    memory: copyPlain("memory", memory),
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
  if (engine.space.retired) engine.events.forgetFailures();
  engine.load(saved.image);
  if (saved.roster !== engine.roster) {
    const roster = own ? saved.roster : saved.roster.copy((handle) => engine.counterpartOf(handle));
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
  const { events } = engine;
  events.pending = own ? saved.pending : [];
  if (!own || saved.listenerVersion !== events.version)
    events.tellCore(engine.roster.bodies.values());
}
