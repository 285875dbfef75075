// Browsers allow only some hundred instances, and free none inside a synchronous loop. So worlds
// share a few, and a world that is moved out lives in a plain buffer that the collector can free.
import type { CoreExports } from "../generated/layout.ts";
import { Instance } from "./instance.ts";

const POOL_SIZE = 6;

const pool: Instance[] = [];

function addInstance(): Instance {
  const instance = new Instance();
  pool.push(instance);
  return instance;
}

/** An empty instance. When there is none, the world that has gone longest unused moves out. */
export function vacantInstance(): Instance {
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
  return pool.includes(oldest) ? oldest : addInstance();
}

/** Another instance takes its place when one is needed. */
export function discardInstance(instance: Instance): void {
  pool.splice(pool.indexOf(instance), 1);
}

/** For functions that touch no world. */
export function anyCore(): CoreExports {
  return (pool[0] ?? addInstance()).core;
}
