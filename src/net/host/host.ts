import { check } from "../../physics/helpers.ts";
import { saveWorld } from "../../save/index.ts";
import { netLimits } from "../limits.ts";
import { type SessionOptions, type Settings, checkSettings } from "../options.ts";
import { HASH_INTERVAL } from "../play/playback.ts";
import { Session, wholeFrames } from "../session.ts";
import { type Channel, checkChannel } from "../wire/channel.ts";
import { SEND_INTERVAL } from "../wire/link.ts";
import type { Report, State } from "../wire/messages.ts";
import { Upload } from "../wire/transfer.ts";
import { Door } from "./door.ts";
import { type Seat, Seats } from "./seats.ts";
import { NoticeLog, type Visit, encodeState } from "./visitor.ts";

/** The least seconds between two saves, and between two for one guest. Guests cannot make it busier. */
const SAVE_INTERVAL = { any: 0.25, each: 1 };

/** The peer whose clock, inputs and world count. It is a player, or without `input` a server. */
export class HostSession extends Session {
  readonly #seats: Seats;
  readonly #door: Door;
  readonly #log = new NoticeLog();
  readonly #own: Seat | undefined;
  /** The frames that are due. A server plays only the confirmed ones of them. */
  #due = 0;
  #started = false;
  #halted = true;
  #stop = Infinity;
  #serial = 0;
  #sentAt = -Infinity;
  #savedAt = -Infinity;

  /** @internal */
  constructor(settings: Settings) {
    super(settings);
    this.#seats = new Seats(settings, this.playback);
    this.#door = new Door(settings, this.playback, this.#seats, this.#log);
    if (settings.input) {
      this.seat = 0;
      this.#own = this.#seats.all[0];
      this.#seats.activate(this.#own, 0, 0);
    }
    this.#updateStatus();
  }

  /** Takes a channel to a peer that calls `joinSession` or `reconnect` at its other end. */
  accept(channel: Channel): void {
    checkChannel("accept: channel", channel);
    if (this.isOver) channel.close();
    else this.#door.open(channel, this.now);
  }

  /** Stops the game for all when `frame` frames are played, or at once. Peers can still come and go. */
  pause(frame: number = 0): void {
    this.#stop = Math.max(check.integer("pause: frame", frame, 0, 2 ** 32 - 1), this.#due);
    this.#seats.hasNews = true;
  }

  /** Undoes `pause`. */
  resume(): void {
    this.#stop = Infinity;
    this.#seats.hasNews = true;
  }

  /** @internal */
  protected run(seconds: number): void {
    this.#door.listen(this.now, (visit, report) => this.#hear(visit, report));
    this.figures.badMessages = this.#door.badMessages;
    this.#updateStatus();
    this.#play(seconds);
    for (const notice of this.playback.takeNotices()) {
      this.#log.add(notice);
      this.announce(notice);
    }
    this.#updateStatus();
    this.#save();
    if (this.#seats.hasNews || this.now - this.#sentAt >= SEND_INTERVAL) this.#send();
  }

  /** @internal */
  protected hangUp(): void {
    for (const { link } of this.#door.visitors) link.close({ type: "bye" });
    this.#door.visitors.clear();
  }

  /** @internal */
  protected isStale(): boolean {
    return false;
  }

  #updateStatus(): void {
    this.#started ||= this.#seats.active.length >= this.settings.waitFor;
    this.setStatus(!this.#started ? "waiting" : this.#due >= this.#stop ? "paused" : "playing");
  }

  #hear(visit: Visit, report: Report): void {
    if (report.saves !== visit.report?.saves) visit.upload = undefined;
    visit.report = report;
    visit.heardAt = this.now;
    const confirmed = Math.min(report.confirmed, this.playback.confirmed);
    visit.confirmed = Math.max(visit.confirmed, confirmed);
    const { seat } = visit;
    if (!seat || report.saves === 0) return;
    if (!seat.active) this.#seats.activate(seat, this.#due, this.now);
    const furthest = this.#due + this.settings.maxPrediction + netLimits.inputDelay;
    this.#seats.record(seat, report.changes, Math.min(report.until, furthest), this.now);
  }

  #play(seconds: number): void {
    const { playback } = this;
    const wanted = this.clock + seconds / this.world.timeStep;
    const stop = this.#started ? this.#stop : 0;
    const next = Math.min(wholeFrames(wanted), stop);
    const allowed = Math.max(this.#due, this.#seats.allow(next, seconds, this.now, this.#own));
    this.#halted = allowed < wholeFrames(wanted) || allowed >= stop;
    // Standing just short of the next frame, it shows the last one and does not waver.
    this.clock = Math.min(wanted, allowed + 0.999);

    this.#seats.confirm(this.#due);
    playback.correct();
    while (this.#due < allowed) {
      if (this.#own) {
        const frame = this.#due + this.settings.inputDelay;
        this.#seats.record(this.#own, [[frame, this.readInput()]], frame + 1, this.now);
      }
      this.#seats.confirm(++this.#due);
      if (this.#own) playback.playTo(this.#due);
    }
    playback.playTo(playback.confirmed);
    playback.predicted.forgetBefore(playback.confirmed);
  }

  /** Saves the last confirmed frame for the guests that ask. */
  #save(): void {
    if (this.now - this.#savedAt < SAVE_INTERVAL.any) return;
    const asking = [...this.#door.visitors].filter(
      ({ visit, savedAt }) =>
        visit?.report?.receipt && !visit.upload && this.now - savedAt >= SAVE_INTERVAL.each,
    );
    if (asking.length === 0) return;
    this.#savedAt = this.now;
    const { playback } = this;
    const { frame: latest, confirmed: frame } = playback;
    playback.rewind(frame);
    const bytes = saveWorld(this.world);
    playback.playTo(latest);
    if (bytes.length > netLimits.saveBytes) {
      const reason = `the host's world takes ${bytes.length} bytes, and a session can send ${netLimits.saveBytes}`;
      for (const visitor of asking) this.#door.sendAway(visitor, reason);
      return;
    }
    for (const visitor of asking) {
      const { visit, saves: save } = visitor.visit!.report!;
      visitor.visit!.upload = new Upload({ visit, save, frame }, bytes);
      visitor.savedAt = this.now;
    }
  }

  #send(): void {
    this.#sentAt = this.now;
    this.#seats.hasNews = false;
    this.#serial++;
    let oldest = this.playback.confirmed;
    for (const { link, visit } of this.#door.visitors) {
      if (visit) oldest = Math.min(oldest, visit.confirmed);
      if (!visit?.report || link.closed) continue;
      link.sendBytes(encodeState(this.#stateFor(visit, visit.report), visit.confirmed));
      const { receipt } = visit.report;
      if (!receipt || !visit.upload) continue;
      for (const piece of visit.upload.due(receipt, this.now)) link.send(piece);
    }
    for (const { timeline } of this.#seats.all) timeline.forgetBefore(oldest - 1);
  }

  #stateFor(visit: Visit, report: Report): State {
    const { confirmed, hashes } = this.playback;
    const hashed = confirmed - (confirmed % HASH_INTERVAL);
    const hash = hashes.get(hashed);
    const stop = this.#started ? this.#stop : 0;
    return {
      type: "state",
      visit: report.visit,
      serial: this.#serial,
      echo: report.sent + (this.now - visit.heardAt),
      clock: this.clock,
      halted: this.#halted,
      stop: stop < Infinity ? stop : null,
      started: this.#started,
      confirmed,
      seats: this.#seats.all.map(({ timeline }) => timeline.slice(visit.confirmed)),
      heard: visit.seat?.active ? visit.seat.known : null,
      hash: hash === undefined ? null : [hashed, hash],
      ...this.#log.after(report.notices),
    };
  }
}

/** Starts a game that others can join. Give it a channel to each of them with `accept`. */
export function hostSession<Input>(options: SessionOptions<Input>): HostSession {
  return new HostSession(checkSettings("hostSession", options));
}
