import type { Settings } from "../options.ts";
import type { Code } from "../play/input-form.ts";
import type { Playback } from "../play/playback.ts";
import { type Change, Timeline } from "../play/timeline.ts";

/** Patience comes back at this rate, so no player slows the game by more than a tenth for long. */
const PATIENCE_PER_SECOND = 0.1;
/** After this many seconds without a word, a player's buttons are let go. */
const QUIET_SECONDS = 0.5;

export class Seat {
  readonly timeline = new Timeline();
  /** The token of the guest that it is kept for, also after that guest has fallen silent. */
  owner: string | undefined = undefined;
  /** Its player is in the game, and frames are not confirmed without its inputs. */
  active = false;
  /** Its inputs are decided for the frames before this one. */
  known = 0;
  /** The player's latest input, even if it came too late for its frame. */
  newest: Code | null = null;
  heardAt = 0;
  /** The seconds for which it may still hold up the game. Leaving and joining again does not renew them. */
  patience: number;

  constructor(patience: number) {
    this.patience = patience;
  }
}

/** The host's record of who pressed what. It decides the inputs of every frame. */
export class Seats {
  readonly all: Seat[];
  /** Whether a timeline has changed since the guests were last told. */
  hasNews = false;
  readonly #settings: Settings;
  readonly #playback: Playback;

  constructor(settings: Settings, playback: Playback) {
    this.#settings = settings;
    this.#playback = playback;
    this.all = Array.from({ length: settings.players }, () => new Seat(settings.patience));
    playback.timelines = this.all.map(({ timeline }) => timeline);
  }

  get active(): Seat[] {
    return this.all.filter(({ active }) => active);
  }

  /** A player's own seat, else a free one, else one that is kept for a player who has gone. */
  find(token: string, isInUse: (seat: Seat) => boolean): Seat | undefined {
    const vacant = this.all.filter((seat) => !seat.active && !isInUse(seat));
    return (
      this.all.find(({ owner }) => owner === token) ??
      vacant.find(({ owner }) => owner === undefined) ??
      vacant[0]
    );
  }

  activate(seat: Seat, frame: number, now: number): void {
    const { form } = this.#settings;
    const known = Math.max(frame, seat.known);
    Object.assign(seat, { active: true, known, newest: form.idle, heardAt: now });
    this.#changed(seat.timeline.set(known, form.idle));
  }

  vacate(seat: Seat): void {
    if (!seat.active) return;
    seat.active = false;
    // It stays empty for a frame at least, so that the game sees one player go and the next come.
    this.#changed(seat.timeline.set(seat.known, null));
    if (seat.timeline.at(seat.known - 1) !== null) seat.known++;
  }

  /** Takes a player's inputs for the frames before `until`, as far as they are not decided yet. */
  record(seat: Seat, changes: readonly Change[], until: number, now: number): void {
    seat.newest = changes.at(-1)![1];
    seat.heardAt = now;
    if (until <= seat.known) return;
    const decided = changes.filter(([frame]) => frame < until);
    if (decided.length > 0) {
      this.#changed(seat.timeline.replace(Math.max(seat.known, decided[0][0]), decided));
    }
    seat.known = until;
  }

  /**
   * The frame up to which the game may go on, when `wanted` is due. Where a player is too late to be waited
   * for, this decides its inputs. The host guesses half as far as guests may, as they hear of it later.
   */
  allow(wanted: number, seconds: number, now: number, own: Seat | undefined): number {
    const { maxPrediction, patience, form } = this.#settings;
    const reach = Math.ceil(maxPrediction / 2);
    let allowed = wanted;
    for (const seat of this.all) {
      if (seat === own) continue;
      const isQuiet = seat.active && now - seat.heardAt > QUIET_SECONDS;
      const isLate = seat.active && seat.known + reach < wanted;
      if (isLate) seat.patience = Math.max(0, seat.patience - seconds);
      else if (!isQuiet) {
        seat.patience = Math.min(patience, seat.patience + PATIENCE_PER_SECOND * seconds);
      }
      if (!seat.active) continue;
      if (seat.patience > 0) {
        allowed = Math.min(allowed, seat.known + reach);
      } else if (isLate || isQuiet) {
        this.#changed(seat.timeline.set(seat.known, isQuiet ? form.idle : seat.newest));
        seat.known = Math.max(seat.known, isQuiet ? wanted : wanted - reach);
      }
    }
    return allowed;
  }

  confirm(frame: number): void {
    let confirmed = frame;
    for (const { active, known } of this.all) if (active) confirmed = Math.min(confirmed, known);
    this.#playback.confirmed = confirmed;
  }

  #changed(frame: number): void {
    this.#playback.doubt(frame);
    if (frame < Infinity) this.hasNews = true;
  }
}
