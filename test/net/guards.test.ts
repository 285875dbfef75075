import { Actor, World, createActor, seededRandom } from "prall";
import { hostSession, joinSession, netLimits, socketChannel } from "prall/net";
import { release } from "prall/save";
import { expect, test } from "vitest";
import { refusalOf } from "../api/support.ts";
import { IDLE } from "./game.ts";
import { FRAME, Network, ROUGH, Table, pipe } from "./network.ts";

const bytesOf = (message) => new TextEncoder().encode(JSON.stringify(message));
const jsonOf = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
const simple = (options) => ({ world: new World(), idle: 0, update() {}, ...options });

/** Changes what is sent through one end of a channel. */
function rewrite(end, change) {
  const { send } = end;
  end.send = (bytes) => send(bytes[0] === 0 ? bytes : bytesOf(change(jsonOf(bytes))));
}

test("a peer with another release is refused with both names, whatever else its hello holds", () => {
  const table = new Table({ conditions: { ...ROUGH, loss: 0.5 } });
  const { session, near } = table.join();
  rewrite(near, ({ type }) => ({ type, release: "0123abcd", novelty: [] }));
  table.run(5);
  expect([session.status, session.reason]).toEqual([
    "refused",
    `the host has release ${release} of prall, and this peer has 0123abcd`,
  ]);
  expect(table.host.session.players).toEqual([0]);
});

test.each([
  [{ version: "2" }, 'the host has version "1" of the game, and this peer has "2"'],
  [{ version: "1", idle: 0 }, "the host's game has another idle input"],
  [{ version: "1" }, "the game is full: it has 2 players"],
  [{ version: "1", input: undefined }, "the game is full: it has 0 spectators"],
])("a guest with %j is told that %s", (options, reason) => {
  const table = new Table({ players: 2, spectators: 0, version: "1" });
  table.join({ version: "1" });
  table.run(0.5);
  const { session } = table.join(options);
  table.run(0.5);
  expect([session.status, session.reason]).toEqual(["refused", reason]);
});

test("a guest that lacks one of the host's kinds is told which", () => {
  class Gun extends Actor {
    static kind = "gun";
  }
  const table = new Table();
  createActor(table.host.world, Gun);
  const [without, withIt] = [table.join(), table.join({ kinds: [Gun] })];
  table.run(1);
  expect(without.session.reason).toMatch(/could not be loaded: .*the kind "gun"/);
  table.expectAgreement([table.host, withIt]);
});

test("a host takes no save, state or misshapen input from a guest, and sends it away in the end", () => {
  const table = new Table();
  const [other, sender] = [table.join(), table.join()];
  const seen = [];
  sender.line.tap = (bytes) => seen.push(bytes);
  table.run(1);
  const ofType = (type) =>
    jsonOf(seen.findLast((bytes) => bytes[0] && jsonOf(bytes).type === type));
  const withInput = (code) => bytesOf({ ...ofType("report"), serial: 1e6, changes: [[0, code]] });
  const bad = [
    seen.find((bytes) => bytes[0] === 0),
    bytesOf(ofType("state")),
    ...['[true,"1",0]', "[true,1e999,0]", "[true,0,0,0]", null].map(withInput),
    new Uint8Array(netLimits.messageBytes + 1),
    new Uint8Array(0),
  ];
  for (const bytes of bad) sender.near.send(bytes);
  table.run(1);
  expect([table.host.session.stats().badMessages, sender.session.status]).toEqual([8, "playing"]);
  for (const bytes of bad) sender.near.send(bytes);
  table.run(1);
  expect(sender.session.reason).toBe("the host could not read this peer's messages");
  table.expectAgreement([table.host, other]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "with seed %i, wrong values on one channel throw nowhere, and harm no other guest",
  (seed) => {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random(0, list.length))];
    const garble = (value) => {
      if (Number.isInteger(value) && random(0, 1) < 0.8) {
        return pick([0, value + 1, value - 1, value + 50, value - 50, value + 1e6, 2 ** 32 - 1]);
      }
      if (typeof value !== "object" || !value || random(0, 1) < 0.1) {
        return pick([null, 0, -1, 0.5, 1e9, true, "", "[true,1,1]", [], {}, [[0, null]]]);
      }
      const key = pick(Object.keys(value));
      return Object.assign(value, { [key]: garble(value[key]) });
    };
    const table = new Table({ seed, conditions: { delay: 0.05, jitter: 0.05 } });
    const honest = table.join();
    for (let round = 0; round < 6; round++) {
      const peer = table.join();
      const end = round % 2 ? peer.near : peer.far;
      rewrite(end, (message) => (random(0, 1) < 0.2 ? garble(message) : message));
      // Wrong inputs from its host may break this guest's game, but not its session.
      const advance = peer.session.advance.bind(peer.session);
      peer.session.advance = (seconds) => {
        try {
          advance(seconds);
        } catch (error) {
          expect(error.stack.split("\n")[1]).toMatch(/test\/net\/game\.ts/);
        }
      };
      table.run(2);
      peer.session.leave();
    }
    table.run(6);
    expect(honest.session.stats().repairs).toBe(0);
    table.expectAgreement([table.host, honest]);
  },
);

test("eight players with the largest inputs and many effects stay within the size of a message", () => {
  let longest = 0;
  const tap = (bytes) => (longest = Math.max(longest, bytes.length));
  const network = new Network(1, { delay: 0.3, tap });
  const peers = [];
  for (let side = 0; side < 8; side++) {
    const world = new World();
    const [state, heard] = [world.state({ sum: 0 }), []];
    const input = () => '"'.repeat(58) + (world.stepCount % 1000);
    const update = (inputs) => {
      for (const text of inputs) state.sum += Number(text?.slice(58) ?? 0);
      if (world.stepCount % 10 === 0) shout("x".repeat(1000));
    };
    const options = { world, idle: "", input, update, waitFor: 8, maxPrediction: 120 };
    const [near, far] = network.pair();
    peers[0]?.session.accept(far);
    const session = side === 0 ? hostSession(options) : joinSession(near, options);
    const shout = session.effect("shout", (text) => heard.push(text), { when: "confirmed" });
    peers.push({ session, world, heard });
  }
  peers[0].session.pause(60);
  for (let tick = 0; tick < 300; tick++) {
    network.pass(FRAME);
    for (const { session } of peers) session.advance(FRAME);
  }
  expect(longest).toBeGreaterThan(netLimits.messageBytes / 2);
  expect(longest).toBeLessThanOrEqual(netLimits.messageBytes);
  const ends = peers.map(({ world, heard }) => [world.stepCount, world.hash(), heard.length]);
  expect(ends).toEqual(Array(8).fill([60, peers[0].world.hash(), 6]));
});

test("a guest that is sent more inputs than it can play joins anew", () => {
  const table = new Table();
  const { far, session, events } = table.join();
  table.run(1);
  let [frame, floods] = [100, 10];
  rewrite(far, (message) => {
    if (message.type !== "state" || floods-- <= 0) return message;
    const changes = Array.from({ length: 2100 }, () => [frame++, `[true,${frame % 2},0]`]);
    return { ...message, confirmed: frame, seats: [changes, ...message.seats.slice(1)] };
  });
  table.run(3);
  expect([events.includes("status joining"), session.status]).toEqual([true, "playing"]);
  table.expectAgreement();
});

test("a host keeps a bounded number of channels, and closes idle ones first", () => {
  const table = new Table();
  table.join();
  table.run(0.5);
  let closed = 0;
  for (let count = 0; count < 100; count++) {
    table.host.session.accept({ send() {}, listen() {}, close: () => closed++ });
  }
  expect(closed).toBe(101 - netLimits.channels);
  table.expectAgreement();
});

test("an error in the game's code comes out of advance, and the frame is still played", () => {
  const table = new Table();
  table.join();
  table.run(1);
  const { host } = table;
  const frame = host.session.frame;
  host.session.on("status", () => host.session.advance(0));
  host.session.pause(frame + 1);
  expect(() => table.tick()).toThrow(/cannot advance inside its own advance/);
  expect(host.session.frame).toBe(frame + 1);
});

test("bad calls are refused with their cause", () => {
  const messageOf = (call) => refusalOf(call).message;
  const hosting = (options) => messageOf(() => hostSession(simple(options)).advance(FRAME));
  expect(hosting({ world: {} })).toBe("hostSession: world must be a World, got an object");
  expect(hosting({ players: 9 })).toMatch(/players must be a number from 2 to 8, got 9/);
  expect(hosting({ player: 2 })).toMatch(/player is not an option/);
  expect(hosting({ idle: { aim: null } })).toMatch(/idle.aim must be a number, boolean or string/);
  expect(hosting({ idle: IDLE, input: () => ({ ...IDLE, x: NaN }) })).toMatch(/input\(\).x must/);
  expect(hosting({ idle: IDLE, input: () => ({ ...IDLE, z: 1 }) })).toMatch(/z is not part of/);
  expect(hosting({ idle: "", input: () => "x".repeat(200) })).toMatch(/can take 128 bytes/);
  const world = new World();
  expect(hosting({ world, update: () => world.step() })).toMatch(/the session steps the world/);
  expect(messageOf(() => joinSession({}, simple()))).toMatch(/channel must be a channel, such as/);
  expect(messageOf(() => socketChannel("ws://"))).toMatch(/socket must be a WebSocket/);

  let value;
  const session = hostSession(simple({ update: () => goal(value) }));
  const goal = session.effect("goal", () => {}, { when: "confirmed" });
  expect(messageOf(() => goal())).toMatch(/"goal" can be caused only in a frame/);
  expect(messageOf(() => session.effect("goal", () => {}))).toMatch(/name must be a new one/);
  value = { scorer: world.circle({ radius: 1 }) };
  expect(messageOf(() => session.advance(FRAME))).toMatch(/value.scorer must be plain data/);
  expect(messageOf(() => session.copyPoseTo(value.scorer, {}))).toMatch(/of another world/);
  value = "x".repeat(2000);
  expect(messageOf(() => session.advance(FRAME))).toMatch(/can take 1024 bytes/);
  session.world.step();
  expect(messageOf(() => session.advance(FRAME))).toMatch(/the session steps the world/);

  const guest = joinSession(pipe()[0], simple());
  guest.leave();
  expect(messageOf(() => guest.reconnect(pipe()[0]))).toBe("reconnect: you have left the game");
});
