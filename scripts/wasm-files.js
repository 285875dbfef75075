// An esbuild plugin for hosts that compile no bytes at run time, such as Cloudflare Workers. There, the
// import of a .wasm file gives a module that is compiled already.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const EMBEDDED = /export const WASM: string = "(\w+)";/;

/** Each script of the build lies one folder below `outdir`, or else has no WebAssembly. */
export function wasmAsFiles(outdir) {
  return {
    name: "wasm-as-files",
    setup(build) {
      build.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path, external: true }));
      build.onLoad({ filter: /runtime[\\/]compile\.ts$/ }, () => ({
        contents: "export const compileModule = (module) => module;",
      }));
      build.onLoad({ filter: /generated[\\/][\w-]+\.ts$/ }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        const [embedded, hex] = EMBEDDED.exec(source) ?? [];
        if (!embedded) return undefined;
        const file = `wasm/${basename(path, ".ts").replace("wasm", "core")}.wasm`;
        mkdirSync(`${outdir}/wasm`, { recursive: true });
        writeFileSync(`${outdir}/${file}`, Buffer.from(hex, "hex"));
        const contents = source.replace(embedded, `export { default as WASM } from "../${file}";`);
        return { contents, loader: "ts" };
      });
    },
  };
}
