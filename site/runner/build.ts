import library from "virtual:prall/library";
import { files } from "../examples.ts";
import type { Program } from "../frame/protocol.ts";
import { download } from "prall/sketch";
import { compile } from "./compile.ts";
import { standalonePage } from "./standalone.ts";

const importable = { packages: library.entryNames, files };

/** Throws a `CompileError`. */
export function compileForSandbox(source: string): Program {
  return compile(source, { ...importable, guardLoops: true });
}

/** Downloads NAME.html. Throws a `CompileError`. */
export function downloadPage(name: string, source: string): void {
  download(`${name}.html`, standalonePage(name, compile(source, importable), library), "text/html");
}
