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

/** The paths of the modules in examples/NAME/, where a large game keeps its parts. */
export function partsOf(name: string): string[] {
  const folder = `examples/${name}/`;
  return Object.keys(files).filter((path) => path.startsWith(folder) && path.endsWith(".ts"));
}

export function lineCount(source: string): number {
  return source.trimEnd().split("\n").length;
}

/** The lines of an example and of its parts. */
export function totalLineCount(name: string): number {
  const paths = [`examples/${name}.ts`, ...partsOf(name)];
  return paths.reduce((sum, path) => sum + lineCount(files[path]), 0);
}
