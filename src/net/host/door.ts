import { release } from "../../save/index.ts";
import { netLimits } from "../limits.ts";
import type { Settings } from "../options.ts";
import type { Playback } from "../play/playback.ts";
import type { Channel } from "../wire/channel.ts";
import { decodeToHost } from "../wire/decode.ts";
import { Link } from "../wire/link.ts";
import { type Hello, type Report, type Welcome, randomName } from "../wire/messages.ts";
import type { Seat, Seats } from "./seats.ts";
import type { NoticeLog, Visit, Visitor } from "./visitor.ts";

/** A silent channel stays open for this many seconds, as a tab in the background may wake up. */
const LINGER_SECONDS = 120;

/** Lets guests in and out. */
export class Door {
  readonly visitors = new Set<Visitor>();
  badMessages = 0;
  readonly #name = randomName();
  readonly #settings: Settings;
  readonly #playback: Playback;
  readonly #seats: Seats;
  readonly #log: NoticeLog;

  constructor(settings: Settings, playback: Playback, seats: Seats, log: NoticeLog) {
    this.#settings = settings;
    this.#playback = playback;
    this.#seats = seats;
    this.#log = log;
  }

  get visits(): Visit[] {
    return [...this.visitors].flatMap(({ visit }) => visit ?? []);
  }

  open(channel: Channel, now: number): void {
    // There are more channels than places in the game, so one of them is idle.
    if (this.visitors.size >= netLimits.channels) {
      this.#remove([...this.visitors].find(({ visit }) => !visit)!);
    }
    const link = new Link(channel, (bytes) => decodeToHost(bytes, this.#settings.form));
    this.visitors.add({ link, visit: undefined, visits: -1, heardAt: now, savedAt: -Infinity });
  }

  /** Answers all that has come, and passes on each guest's reports in their order. */
  listen(now: number, hear: (visit: Visit, report: Report) => void): void {
    for (const visitor of this.visitors) {
      const { link } = visitor;
      const badBefore = link.badMessages;
      for (const message of link.take()) {
        if (!this.visitors.has(visitor)) break;
        visitor.heardAt = now;
        const { visit } = visitor;
        if (message.type === "hello") this.#greet(visitor, message, now);
        else if (message.type === "bye") this.sendAway(visitor);
        else if (!visit) link.send({ type: "dropped", visit: message.visit });
        else if (message.visit === visit.hello.visit) {
          if (message.serial > (visit.report?.serial ?? -1)) hear(visit, message);
        }
      }
      this.badMessages += link.badMessages - badBefore;
      if (link.badMessages >= netLimits.badMessages) {
        this.sendAway(visitor, "the host could not read this peer's messages");
      }
    }
    for (const visitor of this.visitors) this.#watch(visitor, now);
  }

  /** Ends a guest's stay for good, and frees its seat. */
  sendAway(visitor: Visitor, reason?: string): void {
    if (visitor.visit?.seat) visitor.visit.seat.owner = undefined;
    this.#endVisit(visitor);
    visitor.link.close(reason === undefined ? undefined : { type: "refusal", reason });
    this.visitors.delete(visitor);
  }

  /** A player whose channel has closed stays in the game until the timeout, and so can reconnect unnoticed. */
  #watch(visitor: Visitor, now: number): void {
    const { timeout, maxPrediction, world } = this.#settings;
    const { visit, link, heardAt } = visitor;
    if (!visit) {
      if (link.closed || now - heardAt > timeout + LINGER_SECONDS) this.#remove(visitor);
      return;
    }
    const unacknowledged = this.#playback.confirmed - visit.confirmed;
    const isDeaf = unacknowledged > timeout / world.timeStep + maxPrediction;
    if (isDeaf || now - visit.heardAt > timeout) this.#endVisit(visitor);
    else if (link.closed && visit.seat) visit.seat.patience = 0;
  }

  #endVisit(visitor: Visitor): void {
    if (visitor.visit?.seat) this.#seats.vacate(visitor.visit.seat);
    visitor.visit = undefined;
  }

  #remove(visitor: Visitor): void {
    visitor.link.close();
    this.visitors.delete(visitor);
  }

  #mismatch(hello: Hello): string | undefined {
    const { version, form } = this.#settings;
    if (hello.release !== release) {
      return `the host has release ${release} of prall, and this peer has ${hello.release}`;
    }
    if (hello.version !== version) {
      return `the host has version "${version}" of the game, and this peer has "${hello.version}"`;
    }
    if (hello.signature !== form.signature) return "the host's game has another idle input";
    return undefined;
  }

  #greet(visitor: Visitor, hello: Hello, now: number): void {
    const { link, visit } = visitor;
    // The channel stays open, so that a refusal that gets lost is repeated for the next hello.
    const refuse = (reason: string): void => link.send({ type: "refusal", reason });
    const mismatch = this.#mismatch(hello);
    if (mismatch) return refuse(mismatch);
    if (hello.visit <= visitor.visits) {
      return link.send(visit?.welcome ?? { type: "dropped", visit: hello.visit });
    }
    const isSame = (other: Visit | undefined): boolean =>
      other?.hello.token === hello.token && other.hello.plays === hello.plays;
    const earlier = [...this.visitors].find((other) => isSame(other.visit));
    // A hello that was long under way on a channel that the guest has since replaced.
    if (earlier && earlier.visit!.hello.visit > hello.visit) return;
    if (visit && earlier !== visitor) this.#endVisit(visitor);

    const others = this.visits.filter((other) => !isSame(other));
    const isInUse = (seat: Seat): boolean => others.some((other) => other.seat === seat);
    const seat = hello.plays ? this.#seats.find(hello.token, isInUse) : undefined;
    const { players, spectators } = this.#settings;
    if (hello.plays && !seat) return refuse(`the game is full: it has ${players} players`);
    if (!hello.plays && others.filter((other) => !other.seat).length >= spectators) {
      return refuse(`the game is full: it has ${spectators} spectators`);
    }
    if (earlier && earlier !== visitor) this.#remove(earlier);
    if (seat) seat.owner = hello.token;
    const welcome = this.#welcome(hello, seat);
    visitor.visits = hello.visit;
    const fresh = { report: undefined, upload: undefined, heardAt: now, confirmed: welcome.start };
    visitor.visit = { hello, welcome, seat, ...fresh };
    link.send(welcome);
  }

  #welcome({ visit }: Hello, seat: Seat | undefined): Welcome {
    const start = this.#playback.confirmed;
    return {
      type: "welcome",
      visit,
      host: this.#name,
      player: seat ? this.#seats.all.indexOf(seat) : null,
      maxPrediction: this.#settings.maxPrediction,
      start,
      seats: this.#seats.all.map(({ timeline }) => timeline.at(start - 1)),
      notices: this.#log.count,
    };
  }
}
