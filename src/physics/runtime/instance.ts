import { type CoreExports, WORLD_ADDRESS } from "../generated/layout.ts";
import { CHECKED, WASM } from "../generated/wasm.ts";
import { assertionImports } from "./checks.ts";
import { compileModule } from "./compile.ts";

/** The world that occupies an instance. */
export interface Tenant {
  /** While above zero, the instance is in the middle of a call for it. */
  openEdits: number;
  lastUsed: number;
  moveOut(): void;
  memoryGrew(): void;
  beforeSubstep(): void;
  beforeHit(event: number): void;
  stageEnded(stage: number): void;
}

let compiled: WebAssembly.Module | undefined;
/** What lies below the world in a new instance. */
let pristine: Uint8Array | undefined;

/** One copy of the core with its own memory. It holds one world at a time. */
export class Instance {
  readonly core: CoreExports;
  tenant: Tenant | undefined;

  constructor() {
    const host = {
      memoryGrew: (): void => this.tenant?.memoryGrew(),
      beforeSubstep: (): void => this.tenant?.beforeSubstep(),
      beforeHit: (event: number): void => this.tenant?.beforeHit(event),
      stageEnded: (stage: number): void => this.tenant?.stageEnded(stage),
    };
    const env = CHECKED ? assertionImports(() => this.core.memory) : {};
    compiled ??= compileModule(WASM);
    this.core = new WebAssembly.Instance(compiled, { host, env }).exports as unknown as CoreExports;
    pristine ??= new Uint8Array(this.core.memory.buffer.slice(0, WORLD_ADDRESS));
  }

  /** Makes it as new, since the world that has left may have been loaded from a stranger's bytes. */
  scrub(): void {
    new Uint8Array(this.core.memory.buffer).set(pristine as Uint8Array);
    this.core.forgetScratch();
  }
}
