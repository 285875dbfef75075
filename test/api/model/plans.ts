// What a session starts from, by its seed alone, so that a seed that fails can be run by itself.
import {
  BATCH,
  COLOURS,
  DIRECT_NET,
  FEW_PIECES,
  GROUP_WORK,
  POOL,
  RACK,
  ZONE,
} from "./thresholds.ts";

/** The tallest pyramid whose substeps may be halved. It has about 1.5 contacts times its rows squared. */
const ROWS = Math.floor(Math.sqrt(GROUP_WORK / 2 / 1.5));
export const LINKS = 30;

/** The budgets are reached only at the usual pace. */
const USUAL = { timeStep: 1 / 60, substeps: 4 };

const FEW = {
  sleepers: 3,
  tiles: 6,
  hubs: [COLOURS - 1],
  trays: [COLOURS - 2],
  combs: [FEW_PIECES],
};
const MANY = { ...FEW, hubs: [COLOURS + 3], trays: [COLOURS + 3], combs: [FEW_PIECES + 1] };
const TOWN = { ...MANY, sleepers: 60, tiles: 60, chains: 1 };

// A heap fills each world up to its `bodies`, or to its `awake`. Edits add a few bodies more than they
// destroy, so a world that starts just below a threshold crosses it. `worlds` are in use by turns.
const SMALL = [
  { name: "10 bodies", bodies: 10 },
  { name: "20 bodies, some asleep", bodies: 20, sleepers: 3, tiles: 4, worlds: POOL },
  { name: "10 bodies, more worlds than instances", bodies: 10, worlds: POOL + 1 },
].map((plan) => ({ calls: 500, ...plan }));

const LARGE = [
  { name: "just over a batch", awake: BATCH + 1, calls: 300 },
  { name: "colours and pieces to spare", ...FEW, bodies: 70, calls: 300 },
  { name: "too few colours, many pieces", ...MANY, bodies: 100, calls: 300 },
  { name: "just under a rack", ...TOWN, bodies: RACK - 3, calls: 200 },
  { name: "just over a rack", ...TOWN, bodies: RACK, worlds: POOL + 1, calls: 200 },
  { name: "just under two racks", ...TOWN, bodies: 2 * RACK - 3, calls: 120 },
  { name: "a pyramid within a group's budget", pyramid: ROWS, options: USUAL, calls: 120 },
  { name: "a pyramid past a group's budget", pyramid: ROWS + 2, options: USUAL, calls: 120 },
  { name: "chains, and a net that is solved directly", chains: 3, net: DIRECT_NET, calls: 150 },
  { name: "chains, and a net too dense for that", chains: 12, net: DIRECT_NET + 1, calls: 150 },
  { name: "just under a zone", ...TOWN, awake: ZONE - 2, calls: 60 },
  { name: "two zones", ...TOWN, bodies: 5000, worlds: POOL + 1, calls: 60 },
  { name: "just under a batch", awake: BATCH - 2, calls: 300 },
];

/** The seeds from 1 to this have each plan once. */
export const PLAN_COUNT = LARGE.length + SMALL.length;
/** Large worlds are slow, so each comes once in this many seeds. */
const ROUND = 250;

/** About how many bodies its world has. */
export function sizeOf({ bodies, awake, pyramid = 0, chains = 0, net = 0 }) {
  return bodies ?? awake ?? (pyramid * pyramid) / 2 + chains * LINKS + net * net;
}

export function planOf(seed) {
  return LARGE[(seed - 1) % ROUND] ?? SMALL[seed % SMALL.length];
}
