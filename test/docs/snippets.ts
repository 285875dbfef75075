// Makes programs of a page's snippets, and type-checks and runs them.
import { resolve } from "node:path";
import { format } from "node:util";
import { transformSync } from "esbuild";
import ts from "typescript";
import type { snippetsOf } from "../../scripts/manual.js";

type Snippet = ReturnType<typeof snippetsOf>[number];

/** Checks the snippets as strictly as the source, and gives the messages. */
export function typeErrors(snippets: Snippet[]): string[] {
  const sources = new Map<string, string>();
  const add = (path: string, code: string) =>
    sources.set(resolve(path).replaceAll("\\", "/"), code);
  for (const { page, line, language, program, files } of snippets) {
    const folder = page.replace(/\.md$/, "");
    add(`${folder}/line-${line}.${language}`, program);
    for (const [name, code] of files) if (/\.[jt]s$/.test(name)) add(`${folder}/${name}`, code);
  }
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
  Object.assign(options, { allowJs: true, checkJs: true });
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => sources.has(path) || ts.sys.fileExists(path);
  host.directoryExists = undefined;
  const program = ts.createProgram([...sources.keys()], options, host);
  return [...sources.keys()]
    .map((path) => program.getSourceFile(path))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}

const NUMBER = /-?\d+(?:\.(\d+))?/g;

/** Rounds each number of `printed` to the decimals of the number in its place in `stated`. */
function roundLike(stated: string, printed: string): string {
  const decimals = [...stated.matchAll(NUMBER)].map(([, fraction]) => fraction?.length);
  return printed.replace(NUMBER, (number) => {
    const digits = decimals.shift();
    return digits ? Number(number).toFixed(digits) : number;
  });
}

/** Runs a snippet. Gives its exports, and each comment on a `console.log` beside what that printed. */
export function execute({ program, files }: Snippet, modules: Record<string, unknown>) {
  const claims: { stated: string; printed: string[] }[] = [];
  const console = { log() {} };
  const localStorage = { getItem: () => null, setItem() {} };
  const logFor =
    (index: number) =>
    (...values: unknown[]) =>
      claims[index].printed.push(roundLike(claims[index].stated, format(...values)));

  function load(source: string) {
    const watched = source.replace(/console\.log(\(.*) \/\/ (.*)/g, (_, call, stated) => {
      return `logFor(${claims.push({ stated, printed: [] }) - 1})${call}`;
    });
    const { code } = transformSync(watched, { loader: "ts", format: "cjs" });
    const module = { exports: {} };
    const require = (name: string) => modules[name] ?? load(files.get(name.replace("./", ""))!);
    const scope = { module, require, console, logFor, localStorage };
    new Function(...Object.keys(scope), code)(...Object.values(scope));
    return module.exports as Record<string, unknown>;
  }

  return { exports: load(program), claims };
}
