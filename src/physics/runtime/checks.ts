// TypeScript's half of the checked build. The release build never calls it.
import type { CoreExports } from "../generated/layout.ts";

let postponed = 0;

/** For tests that make huge worlds: no call inside `build` is checked, and the next one after it is. */
export function checkedLater<T>(build: () => T): T {
  postponed++;
  try {
    return build();
  } finally {
    postponed--;
  }
}

export function validate(core: CoreExports): void {
  if (postponed === 0) core.validate();
}

export function checkedQuery<T>(core: CoreExports, work: (core: CoreExports) => T): T {
  if (postponed > 0) return work(core);
  const before = core.checksum();
  const result = work(core);
  if (core.checksum() !== before) throw new Error("a query has changed the world");
  return result;
}

/** What a failed assertion calls. AssemblyScript keeps a string's size in the word before it. */
export function assertionImports(memory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
  const text = (address: number): string => {
    const { buffer } = memory();
    const size = new DataView(buffer).getUint32(address - 4, true);
    return new TextDecoder("utf-16le").decode(new Uint8Array(buffer, address, size));
  };
  return {
    abort(message: number, file: number, line: number): never {
      throw new WebAssembly.RuntimeError(`${text(message)}, at ${text(file)}:${line}`);
    },
  };
}
