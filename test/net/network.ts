// A network in simulated time, and a table of peers that play over it.
import { seededRandom } from "prall";
import { hostSession, joinSession } from "prall/net";
import { expect } from "vitest";
import { checkedLater } from "../../src/physics/runtime/checks.ts";
import { makeGame, orphansOf, randomPlayer } from "./game.ts";

export const FRAME = 1 / 60;
export const ROUGH = { delay: 0.15, jitter: 0.05, loss: 0.1 };

export class Network {
  now = 0;
  #underWay = [];

  constructor(seed, conditions = {}) {
    this.random = seededRandom(seed);
    this.conditions = { delay: 0, jitter: 0, loss: 0, duplicates: 0, ...conditions };
  }

  /** Delays, loses and repeats what is sent through a channel. `own` overrides the conditions. */
  impair(channel, own = {}) {
    const send = (message) => {
      const { delay, jitter, loss, duplicates, tap } = { ...this.conditions, ...own };
      tap?.(message);
      for (let copies = this.random(0, 1) < duplicates ? 2 : 1; copies > 0; copies--) {
        if (this.random(0, 1) < loss) continue;
        const due = this.now + delay + this.random(0, jitter);
        this.#underWay.push({ due, deliver: () => channel.send(message) });
      }
    };
    const close = () => {
      const due = this.now + this.conditions.delay + this.conditions.jitter;
      this.#underWay.push({ due, deliver: () => channel.close() });
    };
    return { send, close, listen: (receive, closed) => channel.listen(receive, closed) };
  }

  pair(own = {}) {
    return pipe().map((end) => this.impair(end, own));
  }

  pass(seconds) {
    this.now += seconds;
    const arrived = this.#underWay.filter(({ due }) => due <= this.now);
    this.#underWay = this.#underWay.filter(({ due }) => due > this.now);
    for (const { deliver } of arrived.sort((a, b) => a.due - b.due)) deliver();
  }
}

/** Two ends that deliver at once. */
export function pipe() {
  const ears = [];
  return [0, 1].map((side) => ({
    send: (message) => ears[1 - side]?.receive(message),
    listen: (receive, closed) => void (ears[side] = { receive, closed }),
    close: () => ears[1 - side]?.closed(),
  }));
}

export class Table {
  peers = [];

  constructor({ seed = 1, conditions = {}, bricks = 0, holdFrames = 30, ...options } = {}) {
    this.network = new Network(seed, conditions);
    Object.assign(this, { bricks, holdFrames });
    this.host = this.seat(hostSession, options);
  }

  seat(start, options) {
    const { rules, attach } = makeGame({ bricks: this.bricks });
    const input = randomPlayer(this.network.random, this.holdFrames);
    const peer = Object.assign(attach(start({ ...rules, input, ...options })), { pace: 1 });
    this.peers.push(peer);
    return peer;
  }

  /** The guest's `line` holds the conditions of its own connection. */
  join(options = {}) {
    const line = {};
    const [near, far] = this.network.pair(line);
    this.host.session.accept(far);
    const peer = this.seat((all) => joinSession(near, all), options);
    return Object.assign(peer, { line, near, far });
  }

  reconnect(peer) {
    peer.line = {};
    [peer.near, peer.far] = this.network.pair(peer.line);
    this.host.session.accept(peer.far);
    peer.session.reconnect(peer.near);
  }

  tick() {
    this.network.pass(FRAME);
    checkedLater(() => {
      for (const { session, pace } of this.peers) if (pace > 0) session.advance(pace * FRAME);
    });
  }

  run(seconds, afterTick = () => {}) {
    for (let tick = 0; tick < Math.round(seconds / FRAME); tick++) {
      this.tick();
      afterTick();
    }
  }

  /** Pauses, and expects that these peers then have the host's world. */
  expectAgreement(peers = this.peers) {
    this.host.session.pause();
    this.run(4);
    expectSameWorlds(this.host, peers);
    this.host.session.resume();
  }
}

export function expectSameWorlds(host, peers) {
  const { frame } = host.session;
  const viewOf = (peer) => {
    const { status, confirmedFrame } = peer.session;
    return { status, confirmedFrame, hash: peer.world.hash(), orphans: orphansOf(peer) };
  };
  const expected = { status: "paused", confirmedFrame: frame, hash: host.world.hash(), orphans: 0 };
  expect(peers.map(viewOf)).toEqual(peers.map(() => expected));
  // The world counts its hits, so the host must have announced each number once, and a guest all since it came.
  expect(host.confirmed.map(({ number }) => number)).toEqual([...Array(host.state.hits).keys()]);
  for (const { confirmed, entry } of peers) {
    const since = confirmed[0]?.number ?? Infinity;
    const due = host.confirmed.filter(({ number, step }) => number >= since || step > entry);
    expect(confirmed).toEqual(due);
  }
}

/** Makes one peer's world go wrong in one frame, in every replay of that frame. */
export function spoil(peer) {
  const step = peer.world.stepCount + 5;
  peer.fault = () => {
    if (peer.world.stepCount !== step) return;
    peer.ball.vx += 5;
    peer.world.circle({ x: 9, y: 7, radius: 0.2, tag: "ghost" });
  };
}
