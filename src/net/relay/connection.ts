// The client's side of a relay. Text carries the relay's own messages, and bytes those of a session.
import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { type Socket, isWritable } from "../wire/channel.ts";

/** Where a relay is, and how to reach it. */
export interface RelayOptions {
  /** Its address, whole or relative to the page. Default "/relay", where `npm start` has one. */
  relay?: string | undefined;
  /** The class to connect with. Default: the platform's. In Node 20, give the one from `ws`. */
  WebSocket?: (new (url: string) => Socket) | undefined;
}

/** @internal */
export interface RelayMessage {
  type: "ready" | "signal" | "close";
  /** For a host, the guest that it is from or about. */
  guest?: number;
  signal?: unknown;
}

/** @internal */
export interface Relay {
  call: string;
  url: URL;
  WebSocket: new (url: string) => Socket;
}

/** @internal Milliseconds that a relay, or a peer, may take to connect. */
export const CONNECT_MILLISECONDS = 10_000;
/** With this code, a relay closes a socket that it refuses. */
const REFUSED = 4000;

/** @internal */
export function checkRelay(call: string, options: RelayOptions): Relay {
  const address = check.text(`${call}: relay`, check.or(options.relay, "/relay"));
  const page = globalThis.document?.baseURI;
  const url = URL.canParse(address, page) ? new URL(address, page) : undefined;
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) {
    throw check.invalid(
      `${call}: relay`,
      'an address such as "ws://127.0.0.1:5173/relay"',
      address,
    );
  }
  url.protocol = url.protocol.replace("http", "ws");
  url.hash = "";
  const WebSocket = options.WebSocket ?? globalThis.WebSocket;
  if (!WebSocket) {
    const message = `${call}: this runtime has no WebSocket; pass the one from "ws" as the option WebSocket`;
    throw new PrallError("unsupported", message);
  }
  return { call, url, WebSocket: check.callable(`${call}: WebSocket`, WebSocket) };
}

function parse(text: string): RelayMessage | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** @internal A socket to a relay. Its owner replaces the three handlers. */
export class Connection {
  onBytes: (bytes: Uint8Array) => void = () => {};
  onMessage: (message: RelayMessage) => void = () => {};
  onClose: () => void = () => {};
  /** Settles when the relay has let it in, or not. */
  readonly ready: Promise<void>;
  readonly socket: Socket;

  constructor({ call, url, WebSocket }: Relay, query: Record<string, string>) {
    const target = new URL(url);
    for (const [key, value] of Object.entries(query)) target.searchParams.set(key, value);
    const socket = (this.socket = new WebSocket(target.href));
    socket.binaryType = "arraybuffer";
    // A close follows each error.
    socket.addEventListener("error", () => {});
    this.ready = new Promise((resolve, reject) => {
      const timer = setTimeout(() => socket.close(), CONNECT_MILLISECONDS);
      socket.addEventListener("message", (event) => {
        const { data } = event as MessageEvent<string | ArrayBuffer>;
        if (typeof data !== "string") return this.onBytes(new Uint8Array(data));
        const message = parse(data);
        if (message?.type !== "ready") return message && this.onMessage(message);
        clearTimeout(timer);
        resolve();
      });
      socket.addEventListener("close", (event) => {
        clearTimeout(timer);
        const { code, reason } = event as CloseEvent;
        const absent = `${call}: there is no relay at ${url.href}. Playing online needs one, and a static site has none`;
        reject(
          code === REFUSED
            ? new PrallError("not-now", `${call}: ${reason}`)
            : new PrallError("unsupported", absent),
        );
        this.onClose();
      });
    });
  }

  sendBytes(bytes: Uint8Array<ArrayBuffer>): void {
    if (isWritable(this.socket)) this.socket.send(bytes);
  }

  send(message: RelayMessage): void {
    if (this.socket.readyState === 1) (this.socket as WebSocket).send(JSON.stringify(message));
  }
}

/** Whether a relay answers at the address. A static site has none. */
export async function hasRelay(options: RelayOptions = {}): Promise<boolean> {
  check.options("hasRelay: ", options, ["relay", "WebSocket"]);
  const relay = checkRelay("hasRelay", options);
  try {
    const connection = new Connection(relay, {});
    await connection.ready;
    connection.socket.close();
    return true;
  } catch {
    return false;
  }
}
