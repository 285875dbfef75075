// A relay for prall/net: it passes messages between the host of a room and its guests, and knows no game.
// `npm start` has it at /relay, and `npm run relay -- PORT` runs it alone. Both listen on loopback.
//
// A socket connects with ?host=ROOM or ?join=ROOM, and hears {"type":"ready"} or is closed with a reason.
// Bytes are passed on, and on the host's side start with the guest's number. Text is JSON: a "signal" is
// passed on to set up a data channel, and a "close" tells of a guest's end, or brings it about.
import { once } from "node:events";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { WebSocketServer } from "ws";

export const relayLimits = {
  rooms: 100,
  /** In one room. */
  guests: 48,
  messageBytes: 65_536,
  /** Messages to a socket that has this many bytes queued are dropped. */
  queuedBytes: 1_000_000,
  /** A socket that does not answer a ping within this time is closed, which frees its room. */
  pingMilliseconds: 15_000,
};

const PATH = "/relay";
const ROOM_NAME = /^[\w-]{1,64}$/;
const ADDRESS_BYTES = 4;
const REFUSED = 4000;
const READY = JSON.stringify({ type: "ready" });

function parse(text) {
  try {
    const { type, guest, signal } = JSON.parse(text);
    // Deep nesting parses, and then fails to be written again.
    JSON.stringify(signal);
    return { type, guest, signal };
  } catch {
    return {};
  }
}

class Relay {
  #rooms = new Map();
  #limits;

  constructor(limits) {
    this.#limits = limits;
  }

  enter(socket, query) {
    const name = query.get("host") ?? query.get("join");
    // `hasRelay` asks for no room.
    if (name === null) {
      socket.send(READY);
      return socket.close();
    }
    const refusal = !ROOM_NAME.test(name)
      ? "a room's name must be 1 to 64 letters, digits, _ or -"
      : query.has("host")
        ? this.#host(socket, name)
        : this.#join(socket, name);
    if (refusal) socket.close(REFUSED, refusal);
    else socket.send(READY);
  }

  #send(socket, message) {
    if (socket && socket.bufferedAmount < this.#limits.queuedBytes) socket.send(message);
  }

  #host(host, name) {
    if (this.#rooms.has(name)) return `the room "${name}" has a host already`;
    if (this.#rooms.size >= this.#limits.rooms) return "the relay has no free room";
    const guests = new Map();
    this.#rooms.set(name, { host, guests, count: 0 });
    host.on("message", (data, isBinary) => {
      if (isBinary) {
        if (data.length < ADDRESS_BYTES) return;
        return this.#send(guests.get(data.readUInt32BE()), data.subarray(ADDRESS_BYTES));
      }
      const { type, guest, signal } = parse(data);
      if (type === "close") guests.get(guest)?.close();
      if (type === "signal") this.#send(guests.get(guest), JSON.stringify({ type, signal }));
    });
    host.on("close", () => {
      this.#rooms.delete(name);
      for (const guest of guests.values()) guest.close();
    });
  }

  #join(socket, name) {
    const room = this.#rooms.get(name);
    if (!room) return `nobody hosts the room "${name}"`;
    const { host, guests } = room;
    if (guests.size >= this.#limits.guests) return `the room "${name}" is full`;
    const guest = room.count++;
    const address = Buffer.alloc(ADDRESS_BYTES);
    address.writeUInt32BE(guest);
    guests.set(guest, socket);
    socket.on("message", (data, isBinary) => {
      if (isBinary) return this.#send(host, Buffer.concat([address, data]));
      const { type, signal } = parse(data);
      if (type === "signal") this.#send(host, JSON.stringify({ type, guest, signal }));
    });
    socket.on("close", () => {
      guests.delete(guest);
      host.send(JSON.stringify({ type: "close", guest }));
    });
  }
}

function watch(socket, milliseconds) {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, milliseconds).unref();
  socket.on("pong", () => (answered = true));
  socket.on("close", () => clearInterval(timer));
  // `ws` closes a socket that breaks the protocol or a limit.
  socket.on("error", () => {});
}

/** Adds the relay to an HTTP server, and gives a function that closes its sockets. */
export function attachRelay(server, ownLimits = {}) {
  const limits = { ...relayLimits, ...ownLimits };
  const relay = new Relay(limits);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  server.on("upgrade", (request, stream, head) => {
    const [path, query] = request.url.split("?");
    if (path !== PATH) {
      // Vite has a socket of its own on this server.
      if (server.listenerCount("upgrade") === 1) stream.destroy();
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      watch(socket, limits.pingMilliseconds);
      relay.enter(socket, new URLSearchParams(query));
    });
  });
  return () => sockets.clients.forEach((socket) => socket.terminate());
}

/** Runs a relay alone. Port 0 takes a free one. */
export async function startRelay({ port = 0, limits = {} } = {}) {
  const server = createServer((_, response) => response.writeHead(426).end());
  const closeSockets = attachRelay(server, limits);
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `ws://127.0.0.1:${server.address().port}${PATH}`,
    async close() {
      closeSockets();
      await once(server.close(), "close");
    },
  };
}

/** The Vite plugin. */
export function serveRelay() {
  return {
    name: "prall-serve-relay",
    configureServer({ httpServer }) {
      if (httpServer) attachRelay(httpServer);
    },
  };
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [given = "5174"] = process.argv.slice(2);
  try {
    if (!/^\d+$/.test(given)) throw new Error(`the port must be a number, got "${given}"`);
    console.log(`The relay listens at ${(await startRelay({ port: Number(given) })).url}`);
  } catch (error) {
    console.error(`relay: ${error.message}`);
    process.exitCode = 1;
  }
}
