import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { hasRelay, hostRoom, joinRoom } from "prall/net";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { relayLimits, startRelay } from "../../scripts/relay.js";
import { IDLE, makeGame } from "./game.ts";
import { FRAME, expectSameWorlds } from "./network.ts";

async function useRelay(options) {
  const relay = await startRelay(options);
  onTestFinished(() => relay.close());
  return relay;
}

async function enter(start, { url }, room, options = {}) {
  const { rules, attach } = makeGame();
  const input = () => ({ ...IDLE, x: 1, y: 1 });
  const peer = attach(await start({ ...rules, input, relay: url, room, WebSocket, ...options }));
  onTestFinished(() => peer.session.leave());
  return peer;
}

async function playUntil(peers, isDone) {
  while (!isDone()) {
    for (const { session } of peers) session.advance(FRAME);
    await setTimeout(2);
  }
}

async function expectAgreement(host, peers) {
  await playUntil(peers, () => host.session.players.length === peers.length);
  const last = host.session.frame + 60;
  host.session.pause(last);
  await playUntil(peers, () => peers.every(({ session }) => session.confirmedFrame === last));
  expectSameWorlds(host, peers);
  host.session.resume();
}

const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);

test("games in two rooms stay apart, and a room is free again when its host has left", async () => {
  const relay = await useRelay();
  const [one, other] = [await enter(hostRoom, relay, "one"), await enter(hostRoom, relay, "other")];
  const guests = [await enter(joinRoom, relay, "one"), await enter(joinRoom, relay, "one")];
  await expectAgreement(one, [one, ...guests]);
  await expectAgreement(other, [other, await enter(joinRoom, relay, "other")]);
  one.session.leave();
  await playUntil(guests, () => guests.every(({ session }) => session.status === "ended"));
  await expect.poll(() => enter(hostRoom, relay, "one").then(() => true)).toBe(true);
});

test("when the relay restarts, host and guest find each other again by themselves", async () => {
  const relay = await startRelay();
  const peers = [await enter(hostRoom, relay, "room"), await enter(joinRoom, relay, "room")];
  const [host, { session }] = peers;
  await expectAgreement(host, peers);
  await relay.close();
  await playUntil(peers, () => session.status === "lost");
  await useRelay({ port: Number(new URL(relay.url).port) });
  await playUntil(peers, () => session.status === "playing");
  await expectAgreement(host, peers);
  expect(session.player).toBe(1);
});

test("the relay says why it refuses", async () => {
  const relay = await useRelay({ limits: { rooms: 1, guests: 1 } });
  const messageOf = async (...args) => (await failureOf(enter(...args))).message;
  expect(await messageOf(joinRoom, relay, "a")).toBe('joinRoom: nobody hosts the room "a"');
  await enter(hostRoom, relay, "a");
  await enter(joinRoom, relay, "a");
  expect(await messageOf(hostRoom, relay, "a")).toBe('hostRoom: the room "a" has a host already');
  expect(await messageOf(hostRoom, relay, "b")).toBe("hostRoom: the relay has no free room");
  expect(await messageOf(joinRoom, relay, "a")).toBe('joinRoom: the room "a" is full');
  expect(await messageOf(joinRoom, relay, "a b")).toMatch(/room must be 1 to 64 letters/);
  expect(await messageOf(joinRoom, relay, "a", { direct: true })).toMatch(/RTCPeerConnection/);
  expect(await messageOf(joinRoom, { url: "/relay" }, "a")).toMatch(/relay must be an address/);
});

test("the relay ignores bad text, and closes a socket that sends too much or answers no ping", async () => {
  const relay = await useRelay();
  const host = await enter(hostRoom, relay, "a");
  const socket = new WebSocket(`${relay.url}?join=a`);
  await once(socket, "message");
  for (const text of ["", "null", "{", '{"type":"close","guest":0}']) socket.send(text);
  socket.send(new Uint8Array(relayLimits.messageBytes + 1));
  expect((await once(socket, "close"))[0]).toBe(1009);
  await expectAgreement(host, [host, await enter(joinRoom, relay, "a")]);

  const strict = await useRelay({ limits: { pingMilliseconds: 20 } });
  const mute = new WebSocket(`${strict.url}?host=a`, { autoPong: false });
  expect((await once(mute, "close"))[0]).toBe(1006);
});

test("a static site is told from a relay", async () => {
  const site = createServer((_, response) => response.end("<!doctype html>"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  const url = `http://127.0.0.1:${site.address().port}/relay`;
  expect(await hasRelay({ relay: url, WebSocket })).toBe(false);
  const { code, message } = await failureOf(enter(hostRoom, { url }, "a"));
  expect([code, message]).toEqual(["unsupported", expect.stringMatching(/there is no relay at/)]);
});

test("the relay runs alone, on loopback", async () => {
  const child = spawn(process.execPath, ["scripts/relay.js", "0"]);
  onTestFinished(() => void child.kill());
  const [relay] = /ws:\/\/127\.0\.0\.1:\S+/.exec(await once(child.stdout, "data"));
  expect(await hasRelay({ relay, WebSocket })).toBe(true);
});
