import { jointGrid, smallGame } from "./hinged.ts";
import { bounds } from "./parts.ts";
import { balls, mixed, tiny, tumbler } from "./piles.ts";
import { manyPyramids, pyramid, sleepers } from "./stacks.ts";
import type { SceneEntry } from "./types.ts";

/** The scenes of the benchmark, the tests and the site. */
export const scenes: readonly SceneEntry[] = [
  {
    name: "small-game",
    title: "Small game",
    description: "What a typical game has: 200 bodies, ramps, a rope bridge and a paddle.",
    view: bounds(-17, -2, 17, 19),
    create: smallGame,
  },
  {
    name: "pyramid",
    title: "Pyramid",
    description: "1,830 boxes in one stack, 60 rows high.",
    view: bounds(-34, -2, 34, 62),
    create: pyramid,
  },
  {
    name: "many-pyramids",
    title: "Many pyramids",
    description: "64 separate stacks of 55 boxes each.",
    view: bounds(-50, -2, 50, 110),
    create: manyPyramids,
  },
  {
    name: "balls",
    title: "Balls",
    description: "5,000 circles of mixed sizes poured into a bin.",
    view: bounds(-47, -2, 47, 32),
    create: balls,
  },
  {
    name: "tumbler",
    title: "Tumbler",
    description: "2,000 small boxes in a turning drum.",
    view: bounds(-16, -16, 16, 16),
    create: tumbler,
  },
  {
    name: "joint-grid",
    title: "Joint grid",
    description: "A net of 2,500 circles and 4,891 hinges, hung from the middle of its top row.",
    view: bounds(-3, -54, 52, 2),
    create: jointGrid,
  },
  {
    name: "mixed",
    title: "Mixed shapes",
    description: "3,000 circles, capsules, boxes and polygons piling up on uneven ground.",
    view: bounds(-54, -2, 54, 38),
    create: mixed,
  },
  {
    name: "sleepers",
    title: "Sleepers",
    description: "9,900 boxes that fall asleep, and 100 bodies kept awake in a drum.",
    view: bounds(-40, -28, 40, 30),
    create: sleepers,
  },
  {
    name: "tiny",
    title: "Tiny",
    description: "Ten bodies in a bin, to show the fixed cost of a step.",
    view: bounds(-4.5, -2, 4.5, 10),
    create: tiny,
  },
];
