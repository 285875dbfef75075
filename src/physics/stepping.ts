import * as check from "./check.ts";
import type { Engine } from "./engine.ts";
import { PrallError } from "./error.ts";
import {
  type CoreExports,
  Stage_names,
  World_callsSubstepHandlers,
  World_overcrowded,
  World_profiling,
} from "./generated/layout.ts";
import { actsInSubsteps, hearsHits, runActors, tellActorsOfHits } from "./runtime/hooks.ts";

/** Milliseconds spent in each stage of a step. */
export type StepProfile = Record<
  "forces" | "pairs" | "contacts" | "islands" | "integration" | "solver" | "impacts" | "events",
  number
>;

/** After a long pause, `advance` catches up on no more than this many seconds. */
const LONGEST_CATCH_UP = 0.25;

function beginStep(engine: Engine, name: string): void {
  if (engine.events.delivering) {
    throw new PrallError("not-now", `${name}: a world cannot step inside one of its own handlers`);
  }
  engine.beginEdit(name);
}

/** A fraction from a field is boxed anew whenever it is passed on. One in a variable keeps its box. */
let hookSeconds = 0;

function runStepHook(engine: Engine, hook: "beforeStep" | "afterStep"): void {
  if (engine.roster.actors.length === 0) return;
  const { timeStep } = engine.family.settings;
  if (hookSeconds !== timeStep) hookSeconds = timeStep;
  runActors(engine, hook, hookSeconds);
}

/** What the handlers' edits cause is delivered with the step's own events. */
function runBeforeStep(engine: Engine): void {
  const { events, family } = engine;
  events.withheld(() => events.tick("beforeStep", family.settings.timeStep));
}

function stepCore(core: CoreExports): void {
  core.step();
}

function runStep(engine: Engine): void {
  const { space, events, root } = engine;
  if (events.listeners.of("beforeStep").length > 0) runBeforeStep(engine);
  runStepHook(engine, "beforeStep");
  const callsBack =
    events.listeners.of("substep").length > 0 || engine.roster.actors.some(actsInSubsteps);
  space.setFlag(root, World_callsSubstepHandlers, callsBack);
  const tellsHits = engine.roster.actors.some(hearsHits);
  events.reportHitsForActors(tellsHits);
  engine.stepping = true;
  try {
    engine.edit(stepCore);
  } finally {
    engine.stepping = false;
  }
  if (space.flag(root, World_overcrowded)) {
    space.setFlag(root, World_overcrowded, false);
    const message = "step: too many shapes overlap, so some passed through each other in this step";
    events.fail(new PrallError("limit", message));
  }
  if (tellsHits) tellActorsOfHits(engine);
  runStepHook(engine, "afterStep");
  events.deliver(true);
}

export function step(engine: Engine): void {
  beginStep(engine, "step");
  engine.owedTime = null;
  runStep(engine);
}

export function advance(engine: Engine, seconds: number): number {
  const { timeStep } = engine.family.settings;
  const given = engine.timeScale * check.nonNegative("advance: seconds", seconds);
  beginStep(engine, "advance");
  const carried = engine.owedTime ?? 0;
  const most = (carried % timeStep) + Math.max(LONGEST_CATCH_UP * engine.timeScale, timeStep);
  const owed = Math.min(carried + given, most);
  // Frames that add up to a whole step must not fall short of it by rounding.
  const steps = Math.floor(owed / timeStep + 1e-6);
  engine.owedTime = Math.max(0, owed - steps * timeStep);
  let left = steps;
  try {
    while (left > 0) {
      beginStep(engine, "advance");
      left--;
      runStep(engine);
    }
  } finally {
    // A handler's exception must not cost the steps that were still due.
    if (left > 0) engine.owedTime = (engine.owedTime ?? 0) + left * timeStep;
  }
  return steps;
}

export function profileStep(engine: Engine): StepProfile {
  const { space, root } = engine;
  const profile = Object.fromEntries(Stage_names.map((stage) => [stage, 0])) as StepProfile;
  let last = performance.now();
  space.stageEnded = (stage: number): void => {
    const now = performance.now();
    profile[Stage_names[stage]] += now - last;
    last = now;
  };
  space.setFlag(root, World_profiling, true);
  try {
    step(engine);
  } finally {
    space.setFlag(root, World_profiling, false);
  }
  return profile;
}
