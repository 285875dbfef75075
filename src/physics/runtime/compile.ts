// The build for hosts that compile no bytes, such as Cloudflare Workers, leaves this file out.
import { fromHex } from "@exodus/bytes/hex.js";
import { PrallError } from "../error.ts";

/** `wasm` is what a generated file exports under that name. */
export function compileModule(wasm: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(fromHex(wasm));
  } catch (cause) {
    const message =
      "prall needs WebAssembly with SIMD, and 'wasm-unsafe-eval' in any Content Security Policy";
    throw new PrallError("unsupported", message, { cause });
  }
}
