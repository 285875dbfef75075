// Whatever is in examples/ appears on the site.
const texts = import.meta.glob<string>("../examples/**/*.{ts,json,csv,svg,txt}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** All that a sketch can import besides prall, by a path that starts with examples/. */
export const files: Record<string, string> = Object.fromEntries(
  Object.entries(texts).map(([path, text]) => [path.slice("../".length), text]),
);

/** The source of each examples/NAME.ts, by name. */
export const sources: ReadonlyMap<string, string> = new Map(
  Object.entries(files).flatMap(([path, source]) => {
    const name = /^examples\/([\w-]+)\.ts$/.exec(path)?.[1];
    return name ? [[name, source] as const] : [];
  }),
);

/** The paths of the modules that an example imports: those in examples/NAME/, and shared ones. */
export function partsOf(name: string): string[] {
  const found = new Set([`examples/${name}.ts`]);
  for (const path of found) {
    for (const [, part] of files[path].matchAll(/from "(\.[^"]+\.ts)"/g)) {
      found.add(new URL(part, `file:///${path}`).pathname.slice(1));
    }
  }
  return [...found].slice(1).sort();
}

export function lineCount(source: string): number {
  return source.trimEnd().split("\n").length;
}

/** The lines of an example and of its parts. */
export function totalLineCount(name: string): number {
  const paths = [`examples/${name}.ts`, ...partsOf(name)];
  return paths.reduce((sum, path) => sum + lineCount(files[path]), 0);
}

/** The source of each of the manual's demos, as demo-NAME. */
export const demos: ReadonlyMap<string, string> = new Map(
  Object.entries(files).flatMap(([path, source]) => {
    const name = /^examples\/demos\/([\w-]+)\.ts$/.exec(path)?.[1];
    return name ? [[`demo-${name}`, source] as const] : [];
  }),
);
