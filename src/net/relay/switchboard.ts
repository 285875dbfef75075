import type { HostSession } from "../host/host.ts";
import { netLimits } from "../limits.ts";
import type { Connection } from "./connection.ts";
import { DirectLine } from "./direct.ts";

/** Between a relay and a host, each message of bytes starts with the guest's number. */
const ADDRESS_BYTES = 4;

interface Ear {
  receive: (message: Uint8Array) => void;
  closed: () => void;
}

/** Splits a host's one connection to the relay into a channel for each guest. */
export function connectGuests(
  connection: Connection,
  session: HostSession,
  iceServers: RTCIceServer[],
  onClose: () => void,
): void {
  const ears = new Map<number, Ear>();
  const lines = new Map<number, DirectLine>();

  function admit(guest: number): void {
    session.accept({
      send(message): void {
        const addressed = new Uint8Array(ADDRESS_BYTES + message.length);
        new DataView(addressed.buffer).setUint32(0, guest);
        addressed.set(message, ADDRESS_BYTES);
        connection.sendBytes(addressed);
      },
      listen: (receive, closed): void => void ears.set(guest, { receive, closed }),
      close(): void {
        ears.delete(guest);
        connection.send({ type: "close", guest });
      },
    });
  }

  function answer(guest: number, signal: unknown): void {
    if (!lines.has(guest)) {
      if (!globalThis.RTCPeerConnection || lines.size >= netLimits.channels) {
        return connection.send({ type: "close", guest });
      }
      const line = new DirectLine(iceServers, (reply) =>
        connection.send({ type: "signal", guest, signal: reply }),
      );
      lines.set(guest, line);
      void line.opened.then((channel) => {
        lines.delete(guest);
        if (channel) session.accept(channel);
        connection.send({ type: "close", guest });
      });
    }
    lines.get(guest)!.hear(signal);
  }

  connection.onBytes = (bytes): void => {
    if (bytes.length < ADDRESS_BYTES) return;
    const guest = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
    if (!ears.has(guest)) admit(guest);
    ears.get(guest)?.receive(bytes.subarray(ADDRESS_BYTES));
  };
  connection.onMessage = ({ type, guest, signal }): void => {
    if (typeof guest !== "number") return;
    if (type === "signal") return answer(guest, signal);
    ears.get(guest)?.closed();
    ears.delete(guest);
  };
  connection.onClose = (): void => {
    for (const { closed } of ears.values()) closed();
    onClose();
  };
}
