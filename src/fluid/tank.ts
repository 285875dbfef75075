// Holds one liquid's particles. Browsers allow few WebAssembly instances, and a game may clone its world in every
// frame, so liquids share a pool. One that is moved out lives on as plain bytes.
import { Contents, RECORD_BYTES } from "./contents.ts";
import { Instance } from "./instance.ts";
import { fluidLimits } from "./limits.ts";

const EMPTY = new Contents(RECORD_BYTES.map(() => new Uint8Array()));
/** The tanks that have an instance. Each liquid of one world can. */
const tenants: Tank[] = [];
let uses = 0;

export class Tank {
  /** Counts its changes, so that copies can tell when they are stale. */
  version = 0;
  /** Up to date, unless it is undefined. The instance is too, if `#isLoaded`. */
  #contents: Contents | undefined = EMPTY;
  #instance: Instance | undefined;
  #isLoaded = false;
  #lastUsed = 0;

  get count(): number {
    return this.#contents ? this.#contents.count : (this.#instance as Instance).count;
  }

  get contents(): Contents {
    return (this.#contents ??= (this.#instance as Instance).copyOut());
  }

  set contents(contents: Contents) {
    if (contents === this.#contents) return;
    this.#contents = contents;
    this.#isLoaded = false;
    this.version++;
  }

  /** For a call that leaves the particles as they are. */
  read(): Instance {
    this.#lastUsed = ++uses;
    const instance = (this.#instance ??= this.#moveIn());
    if (!this.#isLoaded) instance.copyIn(this.contents);
    this.#isLoaded = true;
    return instance;
  }

  /** Call it once the particles have changed. */
  changed(): void {
    this.#contents = undefined;
    this.version++;
  }

  #moveIn(): Instance {
    if (tenants.length < fluidLimits.fluids) {
      const instance = new Instance();
      tenants.push(this);
      return instance;
    }
    const idlest = tenants.reduce((one, other) => (other.#lastUsed < one.#lastUsed ? other : one));
    const instance = idlest.#instance as Instance;
    idlest.#contents = idlest.contents;
    idlest.#instance = undefined;
    idlest.#isLoaded = false;
    tenants[tenants.indexOf(idlest)] = this;
    return instance;
  }
}
