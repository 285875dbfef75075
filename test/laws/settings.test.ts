import { describe } from "vitest";
import { trials } from "../support/trials.ts";
import { debrisInRoom, foldingRule, pendulum, sloppyPyramid, thrownPlank } from "./everyday.ts";
import { PACES, createWorld } from "./parts.ts";

describe.each(Object.entries(PACES))("with %s", (_, settings) => {
  const inWorld = (trial) => (random) => trial(createWorld(settings), random);
  trials("a thrown plank stays above the floor, and gains no energy", 40, inWorld(thrownPlank));
  trials("debris stays in a room of lines, and gains no energy", [3, 31], inWorld(debrisInRoom));
  trials("a bob keeps to its circle, and gains no energy", 10, inWorld(pendulum));
  trials("a folding rule falls in one piece, and gains no energy", 6, inWorld(foldingRule));
  trials("a sloppy pyramid stands", 3, inWorld(sloppyPyramid));
});
