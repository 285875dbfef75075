import { World } from "prall";
import { hostSession, joinSession } from "prall/net";
import { expect, test } from "vitest";
import { FRAME, Network, ROUGH, Table } from "./network.ts";

/** A host and a guest with a puck each, which moves at the host's input. */
function twoPeers({ delay = 0.2, press, setUp = () => {}, ...options }) {
  const network = new Network(1, { delay });
  const [near, far] = network.pair();
  const peers = [hostSession, (all) => joinSession(near, all)].map((start, side) => {
    const world = new World({ gravity: { x: 0, y: 0 } });
    const peer = { world, puck: world.circle({ radius: 0.5, canSleep: false }), played: [] };
    const input = () => (side === 0 ? press(peer.session.frame) : 0);
    const update = ([speed]) => (peer.puck.vx = speed);
    peer.session = start({ world, idle: 0, input, update, inputDelay: 0, waitFor: 2, ...options });
    setUp(peer);
    return peer;
  });
  peers[0].session.accept(far);
  const run = (seconds, afterTick = () => {}) => {
    for (let tick = 0; tick < seconds / FRAME; tick++) {
      network.pass(FRAME);
      for (const { session } of peers) session.advance(FRAME);
      afterTick();
    }
  };
  return { host: peers[0], guest: peers[1], run };
}

/** Causes an effect in the step in which the puck passes each mark. */
const marking =
  (marks, options) =>
  ({ world, puck, session, played }) => {
    const pass = session.effect("pass", (step) => played.push(step), options);
    const state = world.state({ passed: 0 });
    world.on("step", () => {
      if (!(puck.x > marks[state.passed])) return;
      state.passed++;
      pass(world.stepCount);
    });
  };

test("an input applies after its delay, on every peer in the same frame", () => {
  const setUp = marking([0]);
  const { host, guest, run } = twoPeers({ press: (frame) => +(frame >= 60), inputDelay: 5, setUp });
  run(4);
  expect([host.played, guest.played]).toEqual([[66], [66]]);
});

test("an input delay that covers the latency leaves nothing to correct", () => {
  const press = (frame) => frame % 7;
  const { guest, run } = twoPeers({ press, delay: 0.05, inputDelay: 8 });
  run(5);
  expect([guest.session.frame > 200, guest.session.stats().rollbacks]).toEqual([true, 0]);
});

test("a predicted effect that a replay moves by a frame plays once", () => {
  // At 1 m/s the puck passes in step 121. It rests in frame 116, of which the guest hears 12 frames later.
  const press = (frame) => +(frame !== 116);
  const { host, guest, run } = twoPeers({ press, setUp: marking([2.005]) });
  run(5);
  expect([host.played, guest.played]).toEqual([[122], [121]]);
});

test("two predicted effects in quick succession both play, once each", () => {
  const press = (frame) => +(frame !== 116);
  const { guest, run } = twoPeers({ press, setUp: marking([2.005, 2.035]) });
  run(5);
  expect(guest.played).toEqual([121, 123]);
});

test.each([
  ["predicted", [121]],
  ["confirmed", []],
])("of what was only guessed, a %s effect plays %j", (when, played) => {
  const press = (frame) => +(frame < 116);
  const { host, guest, run } = twoPeers({ press, setUp: marking([2.005], { when }) });
  run(5);
  expect([host.played, guest.played]).toEqual([[], played]);
});

test.each([
  // The puck is 12 frames of 5 m/s, or 1 m, from where the guest thought. A fade takes 1 - e^(-1/6) of that a frame.
  { smoothing: 0.1, least: 0.15, most: 0.27 },
  { smoothing: 0, least: 0.95, most: 1.25 },
])("with a smoothing of $smoothing, the largest drawn jump is below $most m", (given) => {
  const press = (frame) => (frame >= 180 && frame < 240 ? 5 : 0);
  const { host, guest, run } = twoPeers({ press, smoothing: given.smoothing });
  const sprite = { x: 0, y: 0, rotation: 0 };
  let largest = 0;
  run(8, () => {
    const before = sprite.x;
    largest = Math.max(largest, Math.abs(guest.session.copyPoseTo(guest.puck, sprite).x - before));
  });
  expect(largest).toBeGreaterThan(given.least);
  expect(largest).toBeLessThan(given.most);
  expect([sprite.x, host.puck.x]).toEqual([expect.closeTo(5, 4), expect.closeTo(5, 4)]);
});

test("guests whose clocks are 3% fast and slow stay within three frames of the host", () => {
  const table = new Table({ conditions: ROUGH });
  const guests = [1.03, 0.97].map((pace) => Object.assign(table.join(), { pace }));
  table.run(5);
  const start = table.host.session.frame;
  table.run(30, () => {
    for (const { session } of guests) {
      expect(Math.abs(session.frame - table.host.session.frame)).toBeLessThanOrEqual(3);
    }
  });
  expect(table.host.session.frame - start).toBe(30 * 60);
  // Each way takes 150 to 200 ms, and waits for up to a frame to be read.
  for (const { session } of guests) expect(session.stats().ping).toBeCloseTo(0.365, 1);
});

test("a guest that hears nothing stops guessing after maxPrediction frames", () => {
  const table = new Table({ maxPrediction: 12 });
  const { session, line } = table.join();
  table.run(1);
  line.loss = 1;
  table.run(2);
  expect(session.frame - session.confirmedFrame).toBe(12);
});
