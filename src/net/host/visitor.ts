import { netLimits } from "../limits.ts";
import type { Notice } from "../play/effects.ts";
import type { Link } from "../wire/link.ts";
import type { Hello, Report, State, ToHost } from "../wire/messages.ts";
import { type Welcome, encode } from "../wire/messages.ts";
import type { Upload } from "../wire/transfer.ts";
import type { Seat } from "./seats.ts";

/** A guest's stay, from its welcome until it leaves, falls silent or says hello anew. */
export interface Visit {
  hello: Hello;
  welcome: Welcome;
  seat: Seat | undefined;
  /** The latest, and when it came. */
  report: Report | undefined;
  heardAt: number;
  /** The guest has the final inputs of the frames before this one. */
  confirmed: number;
  upload: Upload | undefined;
}

/** The far end of one of the host's channels. */
export interface Visitor {
  link: Link<ToHost>;
  visit: Visit | undefined;
  /** The number of its latest visit. A hello that is no later is an old copy. */
  visits: number;
  heardAt: number;
  /** When a save was last made for it. */
  savedAt: number;
}

/** Leaves most of a message to the inputs. */
const NOTICE_CHARACTERS = 4000;

/** The latest confirmed effects, numbered from the start of the game. */
export class NoticeLog {
  /** How many there have been. */
  count = 0;
  readonly #latest: Notice[] = [];

  add(notice: Notice): void {
    this.count++;
    if (this.#latest.push(notice) > netLimits.keptEffects) this.#latest.shift();
  }

  /** As many as fit in a message, for a guest that has had `had`. */
  after(had: number): Pick<State, "firstNotice" | "notices"> {
    const oldest = this.count - this.#latest.length;
    const firstNotice = Math.min(Math.max(had, oldest), this.count);
    const notices: Notice[] = [];
    let room = NOTICE_CHARACTERS;
    for (let index = firstNotice - oldest; index < this.#latest.length && room > 0; index++) {
      notices.push(this.#latest[index]);
      room -= JSON.stringify(this.#latest[index]).length;
    }
    return { firstNotice, notices };
  }
}

/** Where the inputs from `from` on do not fit in one message, this sends the earlier ones. */
export function encodeState(state: State, from: number): Uint8Array<ArrayBuffer> {
  const bytes = encode(state);
  if (bytes.length <= netLimits.messageBytes) return bytes;
  const last = Math.max(...state.seats.map((changes) => changes.at(-1)![0]));
  const until = from + Math.ceil((last - from) / 2);
  const seats = state.seats.map((changes) => changes.filter(([frame]) => frame < until));
  return encodeState({ ...state, seats, confirmed: Math.min(state.confirmed, until) }, from);
}
