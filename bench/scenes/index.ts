import { jointGrid, ragdolls, smallGame } from "./hinged.ts";
import { liquidScenes } from "./liquids.ts";
import { bounds } from "./parts.ts";
import { balls, bouncing, concave, mixed, tileMap, tiny, tumbler } from "./piles.ts";
import { manyPyramids, pyramid, sleepers } from "./stacks.ts";
import { projectiles, spawning } from "./turnover.ts";
import type { SceneEntry } from "./types.ts";
import { ballPit, blast, cannonball, collapse, shotgun } from "./violent.ts";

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
    name: "ragdolls",
    title: "Ragdolls",
    description: "200 ragdolls of ten parts, with limits on their hinges, falling into a heap.",
    view: bounds(-17, -2, 17, 20),
    create: ragdolls,
  },
  {
    name: "bouncing",
    title: "Bouncing balls",
    description: "3,000 balls that keep nine tenths of their speed at each bounce.",
    view: bounds(-62, -2, 62, 40),
    create: bouncing,
  },
  {
    name: "concave",
    title: "Concave bodies",
    description: "1,000 bodies shaped like L, T and U, which hook into each other.",
    view: bounds(-32, -2, 32, 30),
    create: concave,
  },
  {
    name: "projectiles",
    title: "Projectiles",
    description: "Heavy shot at up to 80 m/s, fired into four stacks of 210 boxes.",
    view: bounds(-62, -2, 62, 48),
    create: projectiles,
  },
  {
    name: "tile-map",
    title: "Tile map",
    description: "600 bodies sliding and rolling over a map of 10,000 static tiles.",
    view: bounds(-30, -12, 30, 14),
    create: tileMap,
  },
  {
    name: "spawning",
    title: "Spawning",
    description: "A pile of 1,800 bodies, of which ten are destroyed and ten created at each step.",
    view: bounds(-66, -2, 66, 22),
    create: spawning,
  },
  {
    name: "shotgun",
    title: "Shotgun",
    description: "50 bullets at 300 m/s hit a heap of 300 bodies after one second.",
    view: bounds(-9, -2, 9, 16),
    create: shotgun,
  },
  {
    name: "cannonball",
    title: "Cannonball",
    description: "A heavy ball at 60 m/s hits a heap of 300 bouncy bodies.",
    view: bounds(-9, -2, 9, 16),
    create: cannonball,
  },
  {
    name: "blast",
    title: "Blast",
    description: "2,000 bodies fly apart at up to 26 m/s in a closed room.",
    view: bounds(-27, -27, 27, 27),
    create: blast,
  },
  {
    name: "ball-pit",
    title: "Ball pit",
    description: "1,500 rubber balls fall into a bin.",
    view: bounds(-17, -2, 17, 31),
    create: ballPit,
  },
  {
    name: "collapse",
    title: "Collapse",
    description: "A scaffold of 480 thin planks comes down.",
    view: bounds(-23, -2, 23, 35),
    create: collapse,
  },
  {
    name: "tiny",
    title: "Tiny",
    description: "Ten bodies in a bin, to show the fixed cost of a step.",
    view: bounds(-4.5, -2, 4.5, 10),
    create: tiny,
  },
];

/** Those, and one that takes so long that it runs only when it is asked for. */
export const allScenes: readonly SceneEntry[] = [
  ...scenes,
  {
    name: "mixed-30000",
    title: "30,000 bodies",
    description: "The mixed shapes on ground ten times as wide: 30,000 bodies.",
    view: bounds(-54, -2, 54, 38),
    create: () => mixed(10),
  },
];

/** All that engines can be raced on. */
export const raceScenes: readonly SceneEntry[] = [...allScenes, ...liquidScenes];
