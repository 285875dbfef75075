import { netLimits } from "../limits.ts";
import type { Notice } from "../play/effects.ts";
import type { Code } from "../play/input-form.ts";
import type { Playback } from "../play/playback.ts";
import { Timeline } from "../play/timeline.ts";
import type { State, Welcome } from "../wire/messages.ts";
import { Download } from "../wire/transfer.ts";
import { HostClock } from "./host-clock.ts";

/** The host's confirmed effects, each taken once. It outlasts repairs and reconnections. */
export class NoticeQueue {
  readonly host: string;
  /** How many have come, counted from the start of the game. */
  count: number;
  readonly #waiting: Notice[] = [];

  constructor({ host, notices }: Welcome) {
    this.host = host;
    this.count = notices;
  }

  add({ firstNotice, notices }: State): void {
    this.count = Math.max(this.count, firstNotice);
    const room = netLimits.keptEffects - this.#waiting.length;
    const fresh = notices.slice(this.count - firstNotice).slice(0, room);
    this.#waiting.push(...fresh);
    this.count += fresh.length;
  }

  takeBefore(frame: number): Notice[] {
    return this.#waiting.splice(0, this.#waiting.findLastIndex(([at]) => at < frame) + 1);
  }
}

/** What a guest knows of the game since its last welcome. */
export class Stay {
  readonly welcome: Welcome;
  readonly hostClock = new HostClock();
  /** The latest. */
  state: State | undefined = undefined;
  /** The save that it waits for, if any. */
  download: Download | undefined = new Download();
  saves = 0;
  /** This guest's own inputs, which are decided for the frames before `until`. */
  readonly own: Timeline;
  until = 0;
  /** A hash of the host's that waits for this guest to get as far. */
  #hash: State["hash"] = null;
  readonly #playback: Playback;

  constructor(welcome: Welcome, playback: Playback, idle: Code) {
    this.welcome = welcome;
    this.own = new Timeline(idle);
    this.#playback = playback;
    playback.timelines = welcome.seats.map((code) => new Timeline(code));
    playback.confirmed = welcome.start;
  }

  /** The first frame for which the host still takes this guest's input, if it has a seat. */
  get heard(): number | undefined {
    const heard = this.state?.heard ?? undefined;
    return heard === undefined ? heard : Math.max(heard, this.#playback.confirmed);
  }

  get isSwamped(): boolean {
    return this.#playback.timelines.some(({ size }) => size > netLimits.backlog);
  }

  /** Takes the host's word for all inputs, except this guest's own that have not reached it. */
  accept(state: State): void {
    const playback = this.#playback;
    const from = playback.confirmed;
    this.state = state;
    this.#hash ??= state.hash;
    playback.confirmed = Math.max(from, state.confirmed);
    const { heard } = this;
    for (const [seat, timeline] of playback.timelines.entries()) {
      let changes = state.seats[seat];
      if (seat === this.welcome.player && heard !== undefined) {
        changes = [...changes.filter(([frame]) => frame < heard), ...this.own.slice(heard)];
      }
      playback.doubt(timeline.replace(from, changes));
    }
  }

  /** Decides this guest's input for a frame, and tells whether it differs from the one before. */
  press(frame: number, code: Code): boolean {
    const isNew = this.own.set(frame, code) < Infinity;
    this.until = frame + 1;
    const { heard, welcome } = this;
    if (isNew && heard !== undefined) {
      const timeline = this.#playback.timelines[welcome.player!];
      this.#playback.doubt(timeline.set(Math.max(frame, heard), code));
    }
    return isNew;
  }

  /** Asks for a save if this world was not the host's at a settled frame. */
  compareHashes(): void {
    if (!this.#hash || this.#hash[0] > this.#playback.settled) return;
    const [frame, hash] = this.#hash;
    this.#hash = null;
    const own = this.#playback.hashes.get(frame);
    if (own !== undefined && own !== hash) this.download ??= new Download();
  }

  /** A save that is on its way is played on from its own frame, so nothing is forgotten until it is there. */
  forget(): void {
    const { settled, timelines, predicted } = this.#playback;
    this.own.forgetBefore(settled - 1);
    if (this.download) return;
    for (const timeline of timelines) timeline.forgetBefore(settled - 1);
    predicted.forgetBefore(settled);
  }
}
