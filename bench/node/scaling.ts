import { buildWorld } from "../scenes/build-world.ts";
import { smallGame } from "../scenes/hinged.ts";
import { mixed } from "../scenes/piles.ts";
import type { Scene } from "../scenes/types.ts";
import { allocatedBytes } from "./allocation.ts";
import { count, figure, printTable } from "./table.ts";

/** Enough for the JIT to settle, and for one object a step to stand out from the noise. */
const ALLOCATION_STEPS = 5000;

interface Cost {
  bodies: number;
  nanoseconds: number;
  bytes: number;
}

function costPerBody(scene: Scene): Cost {
  const world = buildWorld(scene);
  for (let i = 0; i < scene.settleSteps; i++) world.step();
  const start = performance.now();
  for (let i = 0; i < scene.timedSteps; i++) world.step();
  const stepMs = (performance.now() - start) / scene.timedSteps;
  const { bodies, bytes } = world.stats();
  return { bodies, nanoseconds: (1e6 * stepMs) / bodies, bytes: bytes / bodies };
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
  const [small, large] = [mixed(1), mixed(10)].map(costPerBody);
  printTable(
    "prall's cost per body on the mixed scene",
    ["bodies", "ns/step", "bytes of world memory"],
    [
      ...[small, large].map((cost) => [cost.bodies, cost.nanoseconds, cost.bytes].map(count)),
      ["ratio", figure(large.nanoseconds / small.nanoseconds), figure(large.bytes / small.bytes)],
    ],
  );
  console.log(`\nJavaScript bytes allocated per step of small-game: ${count(bytesPerStep())}`);
}
