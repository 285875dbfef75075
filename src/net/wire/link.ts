import { netLimits } from "../limits.ts";
import type { Channel } from "./channel.ts";
import { type ToGuest, type ToHost, encode } from "./messages.ts";

/** Seconds between regular messages. A changed input goes out at once. */
export const SEND_INTERVAL = 1 / 31;
/** Nothing acknowledges a last message, so it is repeated against loss. */
const LAST_WORD_REPEATS = 3;
const MALFORMED = new Uint8Array(0);

/** A channel whose messages wait until the session's `advance` asks for them. */
export class Link<Incoming> {
  /** The other side has closed it, or this one. Messages may still be waiting. */
  closed = false;
  badMessages = 0;
  readonly #channel: Channel;
  readonly #decode: (bytes: Uint8Array) => Incoming;
  #waiting: Uint8Array[] = [];

  constructor(channel: Channel, decode: (bytes: Uint8Array) => Incoming) {
    this.#channel = channel;
    this.#decode = decode;
    channel.listen(
      (message) => this.#hold(message),
      () => (this.closed = true),
    );
  }

  /** The well-formed messages that have come since the last call. The others are counted. */
  take(): Incoming[] {
    const messages: Incoming[] = [];
    for (const bytes of this.#waiting.splice(0)) {
      try {
        messages.push(this.#decode(bytes));
      } catch {
        this.badMessages++;
      }
    }
    return messages;
  }

  send(message: ToHost | ToGuest): void {
    this.sendBytes(encode(message));
  }

  sendBytes(bytes: Uint8Array<ArrayBuffer>): void {
    if (this.closed) return;
    try {
      this.#channel.send(bytes);
    } catch {
      // A data channel throws when it is full or closing. That is a lost message like any other.
    }
  }

  close(lastWord?: ToHost | ToGuest): void {
    this.#waiting = [];
    if (this.closed) return;
    for (let count = 0; lastWord && count < LAST_WORD_REPEATS; count++) this.send(lastWord);
    this.closed = true;
    this.#channel.close();
  }

  #hold(message: Uint8Array): void {
    if (this.closed) return;
    const fits = ArrayBuffer.isView(message) && message.byteLength <= netLimits.messageBytes;
    // A copy, since the channel may use its buffer again.
    this.#waiting.push(fits ? new Uint8Array(message) : MALFORMED);
    if (this.#waiting.length > netLimits.waitingMessages) this.#waiting.shift();
  }
}
