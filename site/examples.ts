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

export function lineCount(source: string): number {
  return source.trimEnd().split("\n").length;
}
