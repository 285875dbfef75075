// A program that does not import prall/fluid must load none of it. So levels and saves do not import it either, and
// find it here once the program has.
import { PrallError } from "../error.ts";

const plugins = new Map<string, unknown>();

export function providePlugin(entry: string, plugin: unknown): void {
  plugins.set(entry, plugin);
}

export function findPlugin<T>(entry: string): T | undefined {
  return plugins.get(entry) as T | undefined;
}

/** `what` begins the message for a program that lacks the import. */
export function needPlugin<T>(entry: string, what: string): T {
  const plugin = findPlugin<T>(entry);
  if (plugin) return plugin;
  throw new PrallError("unsupported", `${what}; add import "${entry}" to your program`);
}
