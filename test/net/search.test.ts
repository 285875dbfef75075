import { seededRandom } from "prall";
import { expect, test } from "vitest";
import { Table, spoil } from "./network.ts";

const FIRST = Number(process.env.PRALL_SEED ?? 0);
const seeds = Array.from({ length: Number(process.env.PRALL_GAMES ?? 14) }, (_, at) => FIRST + at);

test.each(seeds)("in the seeded game %i, all end with the host's world and effects", (seed) => {
  const random = seededRandom(seed);
  const whole = (below) => Math.floor(random(0, below));
  const [players, isServer] = [2 + (seed % 7), seed % 2 === 1];
  const conditions = {
    delay: random(0, 0.2),
    jitter: random(0, 0.1),
    loss: random(0, 0.25),
    duplicates: random(0, 0.3),
  };
  const table = new Table({ seed, conditions, players, ...(isServer && { input: undefined }) });
  const join = (options) =>
    Object.assign(table.join({ inputDelay: whole(5), ...options }), { pace: random(0.98, 1.02) });
  const guests = [];
  for (let count = isServer ? 0 : 1; count < players; count++) {
    guests.push(join());
    table.run(random(0, 0.5));
  }
  guests.push(...Array.from({ length: whole(3) }, () => join({ input: undefined })));
  table.run(3);

  const spoilt = new Set();
  const mishaps = [
    (guest) => spoil(spoilt.add(guest) && guest),
    (guest) => table.reconnect(guest),
    (guest) => {
      guest.line.loss = 1;
      table.run(random(0, 7));
      delete guest.line.loss;
    },
    (guest) => {
      const peer = whole(3) === 0 ? table.host : guest;
      const { pace } = peer;
      peer.pace = 0;
      table.run(random(0, 7));
      peer.pace = pace;
    },
    (guest) => {
      const plays = guest.session.player !== undefined;
      guest.session.leave();
      table.run(6);
      guests[guests.indexOf(guest)] = join(plays ? {} : { input: undefined });
      table.run(2);
    },
    () => {
      table.host.session.pause();
      table.run(random(0, 1));
      table.host.session.resume();
    },
  ];
  for (let count = 0; count < 5; count++) {
    mishaps[whole(mishaps.length)](guests[whole(guests.length)]);
    table.run(random(0, 2));
  }
  table.run(6);

  table.expectAgreement([table.host, ...guests]);
  expect(table.host.session.players).toHaveLength(players);
  // A repair would hide a fault of the session's own.
  const repaired = guests.filter(
    (guest) => !spoilt.has(guest) && guest.session.stats().repairs > 0,
  );
  expect(repaired).toHaveLength(0);
  expect(table.peers.filter(({ session }) => session.stats().badMessages > 0)).toHaveLength(0);
});
