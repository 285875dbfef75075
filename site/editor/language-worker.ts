// TypeScript's language service on prall's own declarations. It is large, so it has a worker.
import { expose } from "comlink";
import ts from "typescript";
import declarations from "virtual:prall/declarations";
import { files as exampleFiles } from "../examples.ts";

const SKETCH = "/examples/(sketch).ts";
const TEXT_IMPORTS = "/text-imports.d.ts";

const files = new Map([
  ...Object.entries(declarations),
  ...Object.entries(exampleFiles).map(([path, text]) => [`/${path}`, text] as const),
  [TEXT_IMPORTS, `declare module "*?raw" { const text: string; export default text; }`],
]);
let version = 0;

const service = ts.createLanguageService({
  getCompilationSettings: () => ({
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
    paths: { prall: ["/prall/physics/index.d.ts"], "prall/*": ["/prall/*/index.d.ts"] },
    allowImportingTsExtensions: true,
    // Plain JavaScript is welcome in a sketch.
    noImplicitAny: false,
    types: [],
  }),
  getScriptFileNames: () => [SKETCH, TEXT_IMPORTS],
  getScriptVersion: (path) => String(path === SKETCH ? version : 0),
  getScriptSnapshot: (path) =>
    files.has(path) ? ts.ScriptSnapshot.fromString(files.get(path)!) : undefined,
  getCurrentDirectory: () => "/",
  getDefaultLibFileName: () => "/lib/lib.d.ts",
  readFile: (path) => files.get(path),
  fileExists: (path) => files.has(path),
});

function serviceFor(source: string): ts.LanguageService {
  if (files.get(SKETCH) !== source) version++;
  files.set(SKETCH, source);
  return service;
}

export interface Explanation {
  signature: string;
  documentation: string;
}

export interface Remark {
  from: number;
  to: number;
  message: string;
}

function explanationOf(
  found: ts.QuickInfo | ts.CompletionEntryDetails | undefined,
): Explanation | undefined {
  if (!found) return undefined;
  return {
    signature: ts.displayPartsToString(found.displayParts),
    documentation: ts.displayPartsToString(found.documentation),
  };
}

const language = {
  complete(source: string, at: number): Pick<ts.CompletionEntry, "name" | "sortText">[] {
    const entries = serviceFor(source).getCompletionsAtPosition(SKETCH, at, {})?.entries ?? [];
    return entries
      .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
      .map(({ name, sortText }) => ({ name, sortText }));
  },

  explainCompletion(source: string, at: number, name: string): Explanation | undefined {
    return explanationOf(
      serviceFor(source).getCompletionEntryDetails(SKETCH, at, name, {}, undefined, {}, undefined),
    );
  },

  explain(source: string, at: number): Explanation | undefined {
    return explanationOf(serviceFor(source).getQuickInfoAtPosition(SKETCH, at));
  },

  check(source: string): Remark[] {
    return serviceFor(source)
      .getSemanticDiagnostics(SKETCH)
      .map(({ start = 0, length = 0, messageText }) => ({
        from: start,
        to: start + length,
        message: ts.flattenDiagnosticMessageText(messageText, "\n"),
      }));
  },
};

export type Language = typeof language;
expose(language);
