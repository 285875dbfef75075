// Browsers allow only some hundred instances, and free none inside a synchronous loop. So worlds
// share a few, and a world that is moved out lives in a plain buffer that the collector can free.
// One that keeps coming back, as a server's room does, gets an instance that goes when it goes.
import type { CoreExports } from "../generated/layout.ts";
import { Instance } from "./instance.ts";

const POOL_SIZE = 6;
/** Moves into the pool after which a world counts as busy. */
const BUSY_MOVES = 8;

const pool: Instance[] = [];
/**
 * How many more busy worlds can have an instance. Each reserves some gigabytes of addresses, which
 * browsers ration. Only their pages and workers have an origin.
 */
let spare = "origin" in globalThis ? 40 : 2000;
const collected = /* @__PURE__ */ new FinalizationRegistry(() => spare++);
let calculator: CoreExports | undefined;

function addInstance(): Instance {
  const instance = new Instance();
  pool.push(instance);
  return instance;
}

function ownInstance(): Instance | undefined {
  try {
    const instance = new Instance();
    collected.register(instance, undefined);
    spare--;
    return instance;
  } catch {
    // The process has run out of addresses, and sharing still works.
    spare = 0;
    return undefined;
  }
}

/** When none is empty, the world that has gone longest unused moves out. */
function sharedInstance(): Instance {
  let oldest: Instance | undefined;
  let oldestUse = Infinity;
  for (const instance of pool) {
    const { tenant } = instance;
    if (!tenant) return instance;
    if (tenant.openEdits > 0 || tenant.lastUsed >= oldestUse) continue;
    oldest = instance;
    oldestUse = tenant.lastUsed;
  }
  if (!oldest || pool.length < POOL_SIZE) return addInstance();
  oldest.tenant?.moveOut();
  // A world that turns out to be broken takes its instance with it.
  if (!pool.includes(oldest)) return addInstance();
  oldest.scrub();
  return oldest;
}

/** An empty instance, for a world that has moved into one so many times before. */
export function vacantInstance(moves: number): Instance {
  return (moves >= BUSY_MOVES && spare > 0 && ownInstance()) || sharedInstance();
}

/** Another instance takes its place when one is needed. */
export function discardInstance(instance: Instance): void {
  if (pool.includes(instance)) pool.splice(pool.indexOf(instance), 1);
}

/** For functions that touch no world. No world is ever in it, so none can spoil their tables. */
export function anyCore(): CoreExports {
  return (calculator ??= new Instance().core);
}
