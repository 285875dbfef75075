import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { GuestSession } from "../guest/guest.ts";
import { HostSession } from "../host/host.ts";
import { type SessionOptions, type Settings, checkSettings } from "../options.ts";
import type { Session } from "../session.ts";
import { type Channel, socketChannel } from "../wire/channel.ts";
import { Connection, type Relay, type RelayOptions, checkRelay } from "./connection.ts";
import { DirectLine } from "./direct.ts";
import { connectGuests } from "./switchboard.ts";

/** A game, and the room of a relay in which to play it. */
export interface RoomOptions<Input> extends SessionOptions<Input>, RelayOptions {
  /** Its name: 1 to 64 letters, digits, `_` or `-`. Whoever knows it can join. */
  room: string;
  /** A guest plays over an `RTCDataChannel`, and uses the relay only to set that up. Default false. */
  direct?: boolean | undefined;
  /** STUN or TURN servers, which a data channel needs beyond one network. Default: none. */
  iceServers?: { urls: string | string[]; username?: string; credential?: string }[] | undefined;
}

interface Room {
  settings: Settings;
  relay: Relay;
  room: string;
  direct: boolean;
  iceServers: RTCIceServer[];
}

/** A connection that breaks is tried again for a minute. */
const RETRY = { milliseconds: 1000, times: 60 };

function checkRoom<Input>(call: string, options: RoomOptions<Input>): Room {
  const further = ["room", "relay", "WebSocket", "direct", "iceServers"];
  const settings = checkSettings(call, options, further);
  const room = check.text(`${call}: room`, options.room);
  if (!/^[\w-]{1,64}$/.test(room)) {
    throw check.invalid(`${call}: room`, "1 to 64 letters, digits, _ or -", room);
  }
  const direct = check.boolean(`${call}: direct`, check.or(options.direct, false));
  const iceServers = check.list(`${call}: iceServers`, check.or(options.iceServers, []));
  const relay = checkRelay(call, options);
  return { settings, relay, room, direct, iceServers: iceServers as RTCIceServer[] };
}

async function retry(isNeeded: () => boolean, connect: () => Promise<void>): Promise<void> {
  for (let times = 0; times < RETRY.times && isNeeded(); times++) {
    await new Promise((resolve) => setTimeout(resolve, RETRY.milliseconds));
    try {
      if (isNeeded()) return await connect();
    } catch {
      // The relay or the room is not back yet.
    }
  }
}

function whenOver(session: Session, handler: () => void): void {
  session.on("status", () => session.isOver && handler());
}

/** Opens a room on a relay and hosts a game in it. It rejects if there is no relay, or the name is taken. */
export async function hostRoom<Input>(options: RoomOptions<Input>): Promise<HostSession> {
  const { settings, relay, room, iceServers } = checkRoom("hostRoom", options);
  const session = new HostSession(settings);
  let connection: Connection;

  async function open(): Promise<void> {
    let isOpen = false;
    connection = new Connection(relay, { host: room });
    connectGuests(connection, session, iceServers, () => {
      if (isOpen) void retry(() => !session.isOver, open);
    });
    await connection.ready;
    isOpen = true;
  }

  await open();
  whenOver(session, () => connection.socket.close());
  return session;
}

async function reachHost({ relay, room, direct, iceServers }: Room): Promise<Channel> {
  if (direct && !globalThis.RTCPeerConnection) {
    throw new PrallError("unsupported", "joinRoom: direct needs a runtime with RTCPeerConnection");
  }
  const connection = new Connection(relay, { join: room });
  await connection.ready;
  if (!direct) return socketChannel(connection.socket);
  const line = new DirectLine(iceServers, (signal) => connection.send({ type: "signal", signal }));
  connection.onMessage = ({ signal }): void => line.hear(signal);
  line.offer();
  const channel = await line.opened;
  connection.socket.close();
  if (channel) return channel;
  const message =
    "joinRoom: no data channel to the host opened; give iceServers, or leave out direct";
  throw new PrallError("not-now", message);
}

/** Joins the game in a room, and reconnects by itself. It rejects if there is no relay, or no such room. */
export async function joinRoom<Input>(options: RoomOptions<Input>): Promise<GuestSession> {
  const room = checkRoom("joinRoom", options);
  const session = new GuestSession(await reachHost(room), room.settings);
  const isLost = (): boolean => session.status === "lost";
  let isTrying = false;

  async function reconnect(): Promise<void> {
    const channel = await reachHost(room);
    if (isLost()) session.reconnect(channel);
    else channel.close();
  }

  session.on("status", () => {
    if (!isLost() || isTrying) return;
    isTrying = true;
    void retry(isLost, reconnect).then(() => (isTrying = false));
  });
  return session;
}
