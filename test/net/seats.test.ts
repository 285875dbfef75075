import { expect, test } from "vitest";
import { IDLE } from "./game.ts";
import { ROUGH, Table, spoil } from "./network.ts";

const comings = ({ events }) => events.filter((event) => /^(join|leave)/.test(event));

test("a game waits for its players, and then starts with all in its first frame", () => {
  const table = new Table({ conditions: ROUGH, waitFor: 3 });
  const first = table.join();
  table.run(3);
  const { host } = table;
  expect([host.session.status, first.session.status]).toEqual(["waiting", "waiting"]);
  expect([host.session.frame, first.session.frame]).toEqual([0, 0]);
  table.join();
  table.run(3, () => host.session.frame > 0 && expect(host.session.players).toEqual([0, 1, 2]));
  expect(table.peers.map(comings)).toEqual(Array(3).fill(["join 0", "join 1", "join 2"]));
  table.expectAgreement();
});

test("a player who leaves frees the seat at once, and the game sees one go and the next come", () => {
  const table = new Table({ players: 2 });
  const first = table.join();
  table.run(1);
  first.session.leave();
  const second = table.join();
  table.run(1);
  expect([first.session.status, second.session.player]).toEqual(["ended", 1]);
  expect(comings(table.host)).toEqual(["join 0", "join 1", "leave 1", "join 1"]);
  table.expectAgreement([table.host, second]);
});

test("a silent player holds up the game only for the host's patience, leaves, and gets the seat back", () => {
  const table = new Table({ conditions: { delay: 0.05 } });
  const [silent, other] = [table.join(), table.join()];
  table.run(2);
  const before = other.session.frame;
  silent.pace = 0;
  table.run(4);
  expect(other.session.frame - before).toBeGreaterThanOrEqual((4 - 0.25) * 60 - 2);
  expect(other.session.players).toEqual([0, 1, 2]);
  table.run(2);
  expect(other.session.players).toEqual([0, 2]);
  const newcomer = table.join();
  table.run(1);
  silent.pace = 1;
  table.run(2);
  expect([silent.session.player, newcomer.session.player]).toEqual([1, 3]);
  expect(silent.confirmed.length).toBeGreaterThan(0);
  table.expectAgreement();
});

test("a player who reconnects within the timeout never leaves", () => {
  const table = new Table({ conditions: ROUGH });
  const guest = table.join();
  table.run(3);
  guest.far.close();
  table.run(1);
  expect([guest.session.status, guest.session.reason]).toEqual([
    "lost",
    "the connection to the host closed",
  ]);
  table.reconnect(guest);
  table.run(8);
  expect(comings(table.host)).toEqual(["join 0", "join 1"]);
  table.expectAgreement();
});

test("a player too far away to be waited for still steers, and does not slow the others", () => {
  const table = new Table({ input: () => IDLE });
  const far = table.join({ input: () => ({ ...IDLE, y: 1 }) });
  far.line.delay = 0.5;
  table.run(10);
  expect(table.host.session.frame).toBeGreaterThan(0.9 * 600);
  expect(table.host.world.bodyById(table.host.state.players[1]).y).toBeGreaterThan(7);
  table.expectAgreement();
});

test("when the host leaves, the game ends for all", () => {
  const table = new Table({ conditions: ROUGH });
  const { session } = table.join();
  table.run(2);
  table.host.session.leave();
  table.run(1);
  expect([session.status, session.reason]).toEqual(["ended", "the host has left the game"]);
});

test("a server has no seat and never rolls back, and a spectator takes none", () => {
  const table = new Table({ conditions: ROUGH, input: undefined, players: 2 });
  const spectator = table.join({ input: undefined });
  table.join();
  table.join();
  const server = table.host.session;
  table.run(10, () => expect(server.frame).toBe(server.confirmedFrame));
  expect([server.player, spectator.session.player]).toEqual([undefined, undefined]);
  expect([server.stats().rollbacks, spectator.session.players]).toEqual([0, [0, 1]]);
  table.expectAgreement();
});

test("a save of many pieces gets through loss, reordering and duplicates, to join and to repair", () => {
  const conditions = { delay: 0.1, jitter: 0.2, loss: 0.3, duplicates: 0.3 };
  const table = new Table({ conditions, bricks: 1500 });
  const guest = table.join();
  const pieces = new Set();
  guest.line.tap = (bytes) => bytes[0] === 0 && pieces.add(bytes.subarray(17, 21).join());
  table.run(12);
  expect([guest.session.status, pieces.size > 40]).toEqual(["playing", true]);
  spoil(guest);
  table.run(14);
  expect(guest.events.filter((event) => event.startsWith("repair"))).toHaveLength(1);
  table.expectAgreement();
});

test("a guest whose own game goes wrong hears the host's confirmed effects, and none of its own", () => {
  const table = new Table({ conditions: ROUGH, waitFor: 2 });
  const guest = table.join();
  guest.fault = () => (guest.ball.vx = 30);
  table.run(8);
  guest.fault = () => {};
  table.run(4);
  expect(guest.predicted.length).toBeGreaterThan(table.host.state.hits);
  table.expectAgreement();
  expect(guest.confirmed).toHaveLength(table.host.state.hits);
});
