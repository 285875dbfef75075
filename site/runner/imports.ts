import type { Library, Program } from "../frame/protocol.ts";

/** The import map of a program. `urlOf` gives a module's code an address. */
export function importMap(
  program: Program,
  library: Library,
  urlOf: (code: string) => string,
): string {
  const modules = {
    ...program.modules,
    ...Object.fromEntries(library.entryNames.map((name) => [name, `export * from "prall";`])),
    prall: library.text,
  };
  const imports = Object.entries(modules).map(([name, code]) => [name, urlOf(code)]);
  return JSON.stringify({ imports: Object.fromEntries(imports) }, null, 2);
}
