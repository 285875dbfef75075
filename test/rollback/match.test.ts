import { seededRandom } from "prall";
import { expect, test } from "vitest";
import { Game, botInput } from "../../site/rollback/game.ts";
import { Match } from "../../site/rollback/match.ts";
import { MOST_GUESSES } from "../../site/rollback/peer.ts";

/** Plays to the end, and then once more with the same inputs and no network. */
function play(match, conditions, inputOf, afterTick = () => {}) {
  const pressed = [];
  for (let tick = 0; tick < 20_000 && !match.settled; tick++) {
    match.tick(conditions, (peer) => ((pressed[peer.frame] ??= [])[peer.side] = inputOf(peer)));
    afterTick(tick);
  }
  const offline = new Game();
  for (const inputs of pressed) offline.step(inputs);
  const hash = offline.world.hash();
  expect(match.peers.map((peer) => peer.game.world.hash())).toEqual([hash, hash]);
  return offline;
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
    const match = new Match(300, 1);
    play(
      match,
      conditions,
      () => Math.floor(random(0, 8)),
      () => {
        for (const peer of match.peers)
          expect(peer.frame - peer.confirmed).toBeLessThanOrEqual(MOST_GUESSES);
      },
    );
    expect(match.peers[0].rollbacks).toBeGreaterThan(0);
  },
);

test("goals rewind with the world, so a full match ends with one score", () => {
  const match = new Match(1800, 2);
  const { state } = play(match, { delay: 150, jitter: 100 }, ({ game, side }) =>
    botInput(game, side),
  );
  expect(state.score[0] + state.score[1]).toBeGreaterThan(0);
  expect(match.peers.map((peer) => peer.game.state.score)).toEqual([state.score, state.score]);
});

test("right guesses cause no rollback", () => {
  const match = new Match(120, 3);
  play(match, { delay: 100, jitter: 50 }, () => 0);
  expect(match.peers.map((peer) => peer.rollbacks)).toEqual([0, 0]);
});

test("a match that is ended early settles too", () => {
  const match = new Match(1800, 4);
  play(
    match,
    { delay: 700, jitter: 200 },
    (peer) => peer.frame % 8,
    (tick) => tick === 70 && match.blowWhistle(),
  );
  expect(match.lastFrame).toBeLessThanOrEqual(71);
});
