import { buildWorld } from "../engines/prall.ts";
import { smallGame } from "../scenes/hinged.ts";
import { mixed } from "../scenes/piles.ts";
import type { Scene } from "../scenes/types.ts";
import { allocatedBytes } from "./allocation.ts";
import { count, figure, printTable } from "./table.ts";

const WIDTHS = [0.1, 0.3, 1, 3, 10];
const TURNS = 10;
const STEPS_A_TURN = 30;
/** Enough for the JIT to settle, and for one object a step to stand out from the noise. */
const ALLOCATION_STEPS = 5000;

interface Cost {
  bodies: number;
  nanoseconds: number;
  bytes: number;
}

/** The scenes take turns, so that a change in the machine's speed hits them alike. */
function costsPerBody(scenes: Scene[]): Cost[] {
  const worlds = scenes.map(buildWorld);
  const totalMs = worlds.map(() => 0);
  for (const world of worlds) world.step();
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [i, world] of worlds.entries()) {
      const start = performance.now();
      for (let step = 0; step < STEPS_A_TURN; step++) world.step();
      totalMs[i] += performance.now() - start;
    }
  }
  return worlds.map((world, i) => {
    const { bodies, bytes } = world.stats();
    const stepMs = totalMs[i] / (TURNS * STEPS_A_TURN);
    return { bodies, nanoseconds: (1e6 * stepMs) / bodies, bytes: bytes / bodies };
  });
}

function bytesPerStep(): number {
  const world = buildWorld(smallGame());
  const run = (): void => {
    for (let i = 0; i < ALLOCATION_STEPS; i++) world.step();
  };
  run();
  return allocatedBytes(run) / ALLOCATION_STEPS;
}

export function reportScaling(): void {
  // A discarded round, or the first world would pay for the JIT.
  costsPerBody([mixed(1)]);
  const costs = costsPerBody(WIDTHS.map(mixed));
  const rows = costs.map(({ bodies, nanoseconds, bytes }, i) => {
    const tenth = costs[WIDTHS.indexOf(WIDTHS[i] / 10)];
    const growth = tenth
      ? [nanoseconds / tenth.nanoseconds, bytes / tenth.bytes].map(figure)
      : ["-", "-"];
    return [count(bodies), count(nanoseconds), growth[0], count(bytes), growth[1]];
  });
  printTable(
    "prall's cost per body on the mixed scene",
    ["bodies", "ns/step", "× that of a tenth", "bytes of world memory", "× that of a tenth"],
    rows,
  );
  console.log(`\nJavaScript bytes allocated per step of small-game: ${count(bytesPerStep())}`);
}
