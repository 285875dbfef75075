import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { joinSession, socketChannel } from "prall/net";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { FRAME, ROUGH, Table, expectSameWorlds, spoil } from "./network.ts";

test(
  "four peers play ten minutes over rough sockets, with a late join, a reconnect and a desync",
  { timeout: 300_000 },
  async () => {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
    onTestFinished(() => {
      for (const socket of server.clients) socket.terminate();
      server.close();
    });
    const table = new Table({
      seed: 16,
      conditions: ROUGH,
      players: 4,
      waitFor: 3,
      holdFrames: 60,
    });
    const { host, network } = table;
    const inSockets = new Set();

    /** Counts what is inside a socket, so that simulated time can wait for it. */
    function channelOver(socket, far) {
      const flow = { count: 0 };
      inSockets.add(flow);
      far.on("message", () => flow.count--);
      far.on("close", () => inSockets.delete(flow));
      const channel = socketChannel(socket);
      const send = (message) => {
        flow.count++;
        channel.send(message);
      };
      return network.impair({ ...channel, send });
    }

    async function connect() {
      const near = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
      const [[far]] = await Promise.all([once(server, "connection"), once(near, "open")]);
      host.session.accept(channelOver(far, near));
      return { socket: near, channel: channelOver(near, far) };
    }

    async function join() {
      const { socket, channel } = await connect();
      const peer = table.seat((options) => joinSession(channel, options), {});
      return Object.assign(peer, { socket });
    }

    async function run(seconds) {
      for (let tick = 0; tick < seconds / FRAME; tick++) {
        table.tick();
        while ([...inSockets].some(({ count }) => count > 0)) await setImmediate();
      }
    }

    const [dropper, stray] = [await join(), await join()];
    host.session.pause(10 * 60 * 60);
    await run(120);
    const hitsBeforeLateJoin = host.confirmed.length;
    const late = await join();
    await run(120);

    dropper.socket.terminate();
    await once(dropper.socket, "close");
    await run(8);
    expect([dropper.session.status, host.session.players.length]).toEqual(["lost", 3]);
    dropper.session.reconnect((await connect()).channel);
    await run(120);

    spoil(stray);
    await run(240);

    expect(host.world.time).toBeCloseTo(600, 6);
    expectSameWorlds(host, table.peers);
    expect(table.peers.map(({ session }) => session.stats().repairs)).toEqual([0, 0, 1, 0]);
    expect(host.session.players).toEqual([0, 1, 2, 3]);
    const { hits } = host.state;
    expect(hits).toBeGreaterThan(300);
    expect([dropper.confirmed.length, stray.confirmed.length]).toEqual([hits, hits]);
    // The late one hears of all from its welcome on, which takes about a second.
    const lastMissed = host.confirmed.at(-late.confirmed.length - 1);
    expect(lastMissed.step).toBeLessThan(host.confirmed[hitsBeforeLateJoin].step + 120);
    for (const { session } of table.peers) expect(session.stats().rollbacks).toBeGreaterThan(1000);
  },
);
