import { World } from "prall";
import { hostSession, joinSession } from "prall/net";
import { expect, test } from "vitest";
import { computerInput } from "../../examples/football/computer.ts";
import { IDLE } from "../../examples/football/input.ts";
import { createMatch } from "../../examples/football/match.ts";
import { listenOnce, sessionOptionsOf } from "../../examples/football/rollback.ts";
import { FRAME, Network, ROUGH } from "../net/network.ts";

function seat(start, input) {
  const match = createMatch(new World({ gravity: { x: 0, y: 0 } }));
  const session = start({ ...sessionOptionsOf(match), input: () => input(match) });
  const goals = [];
  listenOnce(session, match, (effect) => effect.kind === "goal" && goals.push(effect.side));
  return { match, session, goals };
}

test("over a slow link that loses messages, both peers see one match, and each goal once", () => {
  const network = new Network(1, ROUGH);
  const [near, far] = network.pair();
  const host = seat(hostSession, () => IDLE);
  const guest = seat(
    (options) => joinSession(near, options),
    (match) => computerInput(match, 1),
  );
  host.session.accept(far);
  function run(seconds, done) {
    for (let time = 0; time < seconds && !done(); time += FRAME) {
      network.pass(FRAME);
      for (const { session } of [host, guest]) session.advance(FRAME);
    }
  }

  run(120, () => guest.goals.length > 0);
  host.session.pause();
  run(2, () => false);
  expect([host.goals, guest.goals]).toEqual([[1], [1]]);
  expect(guest.match.memory.score).toEqual([0, 1]);
  expect(guest.match.world.hash()).toBe(host.match.world.hash());
  expect(host.session.stats().rollbacks).toBeGreaterThan(0);
  expect(guest.session.stats().repairs).toBe(0);
});
