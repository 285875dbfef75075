import { seededRandom } from "prall";
import { expect, test } from "vitest";
import { Game, botInput } from "../../site/rollback/game.ts";
import { MOST_GUESSES, Match } from "../../site/rollback/match.ts";

/** Plays to the end, and then once more with the same inputs and no network. */
function play(frames, seed, conditions, inputOf, afterTick = () => {}) {
  const pressed = [];
  const match = new Match(
    frames,
    seed,
    (peer) => ((pressed[peer.session.frame] ??= [])[peer.side] = inputOf(peer)),
  );
  for (let tick = 0; tick < 20_000 && !match.settled; tick++) {
    match.tick(conditions);
    afterTick(match, tick);
  }
  const offline = new Game();
  for (const inputs of pressed.slice(0, match.lastFrame)) {
    offline.update(inputs);
    offline.world.step();
  }
  const hash = offline.world.hash();
  expect(match.peers.map((peer) => peer.game.world.hash())).toEqual([hash, hash]);
  const rollbacks = match.peers.map(({ session }) => session.stats().rollbacks);
  expect(match.peers[1].session.stats().repairs).toBe(0);
  return { match, rollbacks, state: offline.state };
}

test.each([
  { delay: 0, jitter: 0 },
  { delay: 100, jitter: 50 },
  { delay: 0, jitter: 400 },
  { delay: 900, jitter: 200 },
])(
  "with $delay ms of delay and $jitter of jitter, both peers end as a game without a network does",
  (conditions) => {
    const random = seededRandom(conditions.delay);
    const { rollbacks } = play(
      300,
      1,
      conditions,
      () => Math.floor(random(0, 8)),
      ({ peers }) => {
        for (const { session } of peers)
          expect(session.frame - session.confirmedFrame).toBeLessThanOrEqual(MOST_GUESSES);
      },
    );
    expect(rollbacks[0]).toBeGreaterThan(0);
  },
);

test("goals rewind with the world, so a full match ends with one score", () => {
  const { match, state } = play(3600, 2, { delay: 150, jitter: 100 }, ({ game, side }) =>
    botInput(game, side),
  );
  expect(state.score[0] + state.score[1]).toBeGreaterThan(0);
  expect(match.peers.map((peer) => peer.game.state.score)).toEqual([state.score, state.score]);
});

test("right guesses cause no rollback", () => {
  const { rollbacks } = play(120, 3, { delay: 100, jitter: 50 }, () => 0);
  expect(rollbacks).toEqual([0, 0]);
});

test("a match that is ended early settles too", () => {
  const { match } = play(
    1800,
    4,
    { delay: 700, jitter: 200 },
    (peer) => peer.session.frame % 8,
    (running, tick) => tick === 70 && running.blowWhistle(),
  );
  expect(match.lastFrame).toBeLessThanOrEqual(71);
});
