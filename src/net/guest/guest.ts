import { PrallError } from "../../physics/index.ts";
import { release } from "../../save/index.ts";
import { type SessionOptions, type Settings, checkSettings } from "../options.ts";
import { Session, wholeFrames } from "../session.ts";
import { type Channel, checkChannel } from "../wire/channel.ts";
import { decodeToGuest } from "../wire/decode.ts";
import { Link, SEND_INTERVAL } from "../wire/link.ts";
import { type State, type ToGuest, type Welcome, randomName } from "../wire/messages.ts";
import type { Download } from "../wire/transfer.ts";
import { NoticeQueue, Stay } from "./stay.ts";

const HELLO_INTERVAL = 0.2;

/** A peer that has joined a host. It is a player, or without `input` a spectator. */
export class GuestSession extends Session {
  readonly #token = randomName();
  #link: Link<ToGuest>;
  #visit = 0;
  #stay: Stay | undefined = undefined;
  #notices: NoticeQueue | undefined = undefined;
  #serial = 0;
  #heardAt = 0;
  #sendAt = 0;

  /** @internal */
  constructor(channel: Channel, settings: Settings) {
    super(settings);
    this.#link = this.#linkOver(channel);
  }

  /** Goes on over a new channel to the same host, in the same seat if that is still free. */
  reconnect(channel: Channel): void {
    checkChannel("reconnect: channel", channel);
    if (this.isOver) throw new PrallError("not-now", `reconnect: ${this.reason}`);
    this.#link.close();
    this.#link = this.#linkOver(channel);
    this.#heardAt = this.now;
    this.#rejoin();
  }

  /** @internal */
  protected run(seconds: number): void {
    this.#listen();
    const stay = this.#stay;
    if (stay?.download?.complete) this.#load(stay, stay.download);
    if (this.isOver) return;
    if (stay?.state && stay.saves > 0) this.#play(stay, stay.state, seconds);
    if (this.now >= this.#sendAt) this.#send();
  }

  /** @internal */
  protected hangUp(): void {
    this.#link.close({ type: "bye" });
  }

  /** @internal */
  protected isStale(frame: number): boolean {
    const present = this.#stay?.hostClock.frameAt(this.now, this.world.timeStep) ?? frame;
    const stop = this.#stay?.state?.stop ?? Infinity;
    return Math.min(present, stop) - frame > (this.#stay?.welcome.maxPrediction ?? 0);
  }

  #linkOver(channel: Channel): Link<ToGuest> {
    return new Link(channel, (bytes) => decodeToGuest(bytes, this.settings.form));
  }

  #startOver(): void {
    this.#stay = undefined;
    this.#visit++;
    this.#sendAt = this.now;
  }

  #rejoin(): void {
    this.#startOver();
    this.setStatus("joining");
  }

  #finish(status: "refused" | "ended", reason: string): void {
    this.hangUp();
    this.#stay = undefined;
    this.setStatus(status, reason);
  }

  #listen(): void {
    const link = this.#link;
    const [badBefore, stateBefore] = [link.badMessages, this.#stay?.state];
    for (const message of link.take()) if (!this.isOver) this.#hear(message);
    this.figures.badMessages += link.badMessages - badBefore;
    const stay = this.#stay;
    // Only the newest is measured, as the others may have waited here for long.
    if (stay?.state && stay.state !== stateBefore) {
      stay.hostClock.measure(stay.state, this.now, this.world.timeStep);
      this.figures.ping = stay.hostClock.ping;
    }
    if (!link.closed && this.now - this.#heardAt <= this.settings.timeout) return;
    if (stay) this.#startOver();
    const reason = link.closed ? "the connection to the host closed" : "the host does not answer";
    this.setStatus("lost", reason);
  }

  #hear(message: ToGuest): void {
    if (message.type === "refusal") return this.#finish("refused", message.reason);
    if (message.type === "bye") return this.#finish("ended", "the host has left the game");
    if (message.visit !== this.#visit) return;
    this.#heardAt = this.now;
    const stay = this.#stay;
    if (message.type === "dropped") {
      this.#rejoin();
    } else if (message.type === "welcome") {
      if (!stay) this.#enter(message);
    } else if (message.type === "piece") {
      if (message.save === stay?.saves) stay.download?.add(message);
    } else if (stay && message.serial > (stay.state?.serial ?? -1)) {
      if (message.seats.length !== stay.welcome.seats.length) this.figures.badMessages++;
      else {
        stay.accept(message);
        this.#notices!.add(message);
        if (stay.isSwamped) this.#rejoin();
      }
    }
  }

  #enter(welcome: Welcome): void {
    const { player, seats } = welcome;
    const fits = this.settings.input ? player !== null && player < seats.length : player === null;
    if (!fits) return void this.figures.badMessages++;
    this.#stay = new Stay(welcome, this.playback, this.settings.form.idle);
    if (this.#notices?.host !== welcome.host) this.#notices = new NoticeQueue(welcome);
    this.seat = player ?? undefined;
    this.#sendAt = this.now;
    this.setStatus("joining");
  }

  #load(stay: Stay, { bytes, frame }: Download): void {
    // The inputs before the save's frame say who is in the game, so it waits for them.
    if (frame > this.playback.confirmed) return;
    const isRepair = stay.saves > 0;
    try {
      this.playback.load(bytes, frame, isRepair);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return this.#finish("refused", `the host's world could not be loaded: ${cause}`);
    }
    stay.download = undefined;
    stay.saves++;
    this.#sendAt = this.now;
    if (wholeFrames(this.clock) !== this.frame) this.clock = this.frame;
    if (!isRepair) return;
    this.figures.repairs++;
    this.emit("repair", { frame });
  }

  #play(stay: Stay, state: State, seconds: number): void {
    const { playback, settings } = this;
    const stop = Math.max(state.stop ?? Infinity, playback.confirmed);
    playback.correct();
    // News of a pause comes after this guest has played beyond it.
    if (stop < playback.frame) playback.smoothing.across(() => playback.rewind(stop));
    const allowed = Math.min(stop, playback.confirmed + stay.welcome.maxPrediction);
    const wanted = stay.hostClock.follow(this.clock, seconds, this.now, this.world.timeStep);
    // Standing just short of the next frame, it shows the last one and does not waver.
    this.clock = Math.min(wanted, allowed + 0.999);
    while (playback.frame < wholeFrames(this.clock)) {
      const frame = playback.frame + settings.inputDelay;
      const isOpen = settings.input && frame >= Math.max(stay.until, playback.confirmed);
      if (isOpen && stay.press(frame, this.readInput())) this.#sendAt = this.now;
      playback.playTo(playback.frame + 1);
    }
    stay.compareHashes();
    stay.forget();
    // A guest's own world may be wrong, so only the host's confirmed effects count.
    playback.takeNotices();
    for (const notice of this.#notices!.takeBefore(playback.settled)) this.announce(notice);
    this.setStatus(!state.started ? "waiting" : playback.frame >= stop ? "paused" : "playing");
  }

  #send(): void {
    const stay = this.#stay;
    this.#sendAt = this.now + (stay ? SEND_INTERVAL : HELLO_INTERVAL);
    const { version, form, input } = this.settings;
    if (!stay) {
      const game = { release, version, signature: form.signature };
      const guest = { token: this.#token, visit: this.#visit, plays: input !== undefined };
      return this.#link.send({ type: "hello", ...game, ...guest });
    }
    const { confirmed } = this.playback;
    this.#link.send({
      type: "report",
      visit: this.#visit,
      serial: this.#serial++,
      sent: this.now,
      confirmed,
      notices: this.#notices!.count,
      saves: stay.saves,
      receipt: stay.download?.receipt ?? null,
      changes: stay.own.slice(stay.heard ?? confirmed),
      until: stay.until,
    });
  }
}

/** Joins the host at the other end of a channel. The session's `status` tells how that goes. */
export function joinSession<Input>(channel: Channel, options: SessionOptions<Input>): GuestSession {
  const settings = checkSettings("joinSession", options);
  return new GuestSession(checkChannel("joinSession: channel", channel), settings);
}
