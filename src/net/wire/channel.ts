import { check } from "../../physics/helpers.ts";

/** A way to send messages to one peer. It may lose, repeat and reorder them. */
export interface Channel {
  /** Sends a message, or drops it if that is not possible now. */
  send(message: Uint8Array<ArrayBuffer>): void;
  /** The session calls it once, with what to call for each message and when the channel has closed. */
  listen(receive: (message: Uint8Array) => void, closed: () => void): void;
  /** Closes it for good. */
  close(): void;
}

/** What prall uses of a browser's `WebSocket`, of one from `ws`, and of an `RTCDataChannel`. */
export interface Socket {
  /** Set to "arraybuffer". */
  binaryType: string;
  /** A number for a `WebSocket`, and a word for an `RTCDataChannel`. */
  readonly readyState: number | string;
  /** The bytes that wait to be sent. */
  readonly bufferedAmount: number;
  /** Sends bytes. */
  send(message: Uint8Array<ArrayBuffer>): void;
  /** Closes it. */
  close(): void;
  /** Listens for messages, errors and its end. */
  addEventListener(name: "message" | "close" | "error", handler: (event: object) => void): void;
}

/** With this many bytes queued, a message would be stale on arrival, and a later one says it all again. */
const MOST_QUEUED_BYTES = 256 * 1024;

/** @internal */
export function isWritable({ readyState, bufferedAmount }: Socket): boolean {
  return (readyState === 1 || readyState === "open") && bufferedAmount < MOST_QUEUED_BYTES;
}

function hasMethods(value: unknown, names: readonly string[]): boolean {
  return names.every((name) => typeof Reflect.get(Object(value), name) === "function");
}

/** @internal */
export function checkChannel(name: string, value: Channel): Channel {
  if (hasMethods(value, ["send", "listen", "close"])) return value;
  throw check.invalid(name, "a channel, such as socketChannel(socket)", value);
}

function adapt(name: string, expected: string, socket: Socket): Channel {
  if (!hasMethods(socket, ["send", "close", "addEventListener"])) {
    throw check.invalid(name, expected, socket);
  }
  socket.binaryType = "arraybuffer";
  // `ws` throws an error that nothing listens for. A close follows each one.
  socket.addEventListener("error", () => {});
  return {
    send(message): void {
      if (isWritable(socket)) socket.send(message);
    },
    listen(receive, closed): void {
      socket.addEventListener("message", (event) => {
        const { data } = event as MessageEvent<unknown>;
        if (typeof data !== "string") receive(new Uint8Array(data as ArrayBuffer));
      });
      socket.addEventListener("close", () => closed());
      if (socket.readyState === 3 || socket.readyState === "closed") closed();
    },
    close: (): void => socket.close(),
  };
}

/** A channel over a `WebSocket`, a browser's or one from `ws`. It need not be open yet. */
export function socketChannel(socket: Socket): Channel {
  return adapt("socketChannel: socket", "a WebSocket", socket);
}

/** A channel over an `RTCDataChannel`, best one with `ordered: false` and `maxRetransmits: 0`. */
export function dataChannel(channel: Socket): Channel {
  return adapt("dataChannel: channel", "an RTCDataChannel", channel);
}
