// Damages a world's memory in one place at a time, and expects the checked build to name the damage.
import { World } from "prall";
import { expect, test } from "vitest";
import * as offsets from "../../src/physics/bodies/offsets.ts";
import * as layout from "../../src/physics/generated/layout.ts";
import { busyWorld, refusalOf } from "../api/support.ts";
import goldenHashes from "../determinism/hashes.json";
import { runSuite } from "../determinism/suite.ts";
import { run } from "../support/measure.ts";

/** A settled heap, and the addresses of some of its records. */
function patient() {
  const world = busyWorld(30, { sleep: false });
  run(world, 120);
  const { space, root } = world.engine;
  const body = world.bodies.at(-1).address;
  const piece = space.word(body, layout.Body_firstPiece);
  const partners = space.word(piece, layout.Piece_partners);
  const contact = space.word(partners, 8 + layout.Partner_tagged) & ~1;
  const change = (record, field, by) =>
    space.setWord(record, field, space.word(record, field) + by);
  return { world, space, root, body, piece, contact, change };
}

const DAMAGE = {
  "the list of bodies is damaged": (p) => p.change(p.body, layout.Body_index, -1),
  "the awake list is damaged": (p) => p.space.setWord(p.body, layout.Body_awakeIndex, 0),
  "a pose is not finite": (p) => p.space.setNumber(p.body, offsets.originX, NaN),
  "a body is in no rack": (p) => p.space.setFlag(p.body, layout.Body_isRacked, false),
  "a child does not know its parent": (p) => p.change(p.piece, layout.Piece_parent, 64),
  "a piece has left its box": (p) => p.space.setNumber(p.piece, layout.Piece_x, 5),
  "a body's colours are not its constraints'": (p) => p.change(p.body, layout.Body_colours, 4096),
  "a list of partners is damaged": (p) => p.change(p.contact, layout.Contact_indexA, 1),
  "the count of contacts is wrong": (p) => p.change(p.root, layout.World_contactCount, 1),
  "an index is out of bounds": (p) => p.change(p.body, layout.Body_awakeIndex, 1000),
  "memory has leaked": (p) =>
    p.change(layout.WORLD_ADDRESS + layout.SHELVES * layout.SHELF, layout.Heap_end, 64),
};

test.each(Object.keys(DAMAGE))("the next edit finds that %s", (finding) => {
  const damaged = patient();
  DAMAGE[finding](damaged);
  const { code, cause } = refusalOf(() => damaged.world.bodies[1].wake());
  expect(code).toBe("internal");
  expect(cause.message).toContain(finding);
});

test("a query that changes one byte of the world is caught", () => {
  const world = new World();
  const ball = world.circle({ radius: 1 });
  const { engine } = world;
  const write = () => engine.space.setNumber(ball.address, offsets.drag, 1);
  expect(refusalOf(() => engine.query(write)).cause.message).toBe("a query has changed the world");
});

test("the checked build gives the release build's golden hashes", () => {
  expect(runSuite()).toEqual(goldenHashes);
});
