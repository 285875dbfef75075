// Readers are generators that ask for each file in turn, so one reader serves with and without `await`.
import * as check from "../physics/check.ts";
import { PrallError } from "../physics/index.ts";
import { importLimits } from "./limits.ts";
import type { MapOptions } from "./types.ts";

export type Contents = string | object;
/** Yields a path, and is given that file's contents. */
export type Reading<T> = Generator<string, T, Contents>;
type Read = NonNullable<MapOptions["read"]>;

export function refuse(cause: string): never {
  throw new PrallError("invalid-file", cause);
}

/** Puts a file's name, or a place in it, before what `work` throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (
      !(cause instanceof PrallError) ||
      ["internal", "not-now", "unsupported"].includes(cause.code)
    )
      throw cause;
    const message = `${place}: ${cause.message.replace(/^(createTileMap|body): /, "")}`;
    throw new PrallError(cause.code === "limit" ? "limit" : "invalid-file", message, { cause });
  }
}

/** `path` as seen from the file `from`, which is a path or an address. */
export function resolve(from: string, path: string): string {
  if (/^([a-z][a-z\d+.-]*:|[\\/])/i.test(path)) return path;
  const folders = from
    .replace(/^(https?:[^?#]*).*/, "$1")
    .split(/[\\/]/)
    .slice(0, -1);
  for (const step of path.split(/[\\/]/)) {
    const climbs = step === ".." && ![undefined, "", ".", ".."].includes(folders.at(-1));
    if (climbs) folders.pop();
    else if (step !== ".") folders.push(step);
  }
  return folders.join("/");
}

async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response.text();
}

function unreadable(path: string, cause: unknown): PrallError {
  if (cause instanceof PrallError) return cause;
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new PrallError("invalid-file", `${path}: cannot be read: ${reason}`, { cause });
}

function checked(path: string, contents: unknown): Contents {
  if (typeof contents === "string") {
    if (contents.length <= importLimits.characters) return contents.replace(/^\uFEFF/, "");
    throw new PrallError("limit", `${path}: a file can have ${importLimits.characters} characters`);
  }
  const isJson = Object.prototype.toString.call(contents) === "[object Object]";
  if (isJson) return contents as object;
  refuse(`${path}: read must give its text, got ${check.describe(contents)}`);
}

export async function readAll<T>(reading: Reading<T>, read: Read = fetchText): Promise<T> {
  let step = reading.next();
  while (!step.done) {
    const path = step.value;
    const contents = await (async (): Promise<unknown> => read(path))().catch((cause: unknown) => {
      throw unreadable(path, cause);
    });
    step = reading.next(checked(path, contents));
  }
  return step.value;
}

export function readAllSync<T>(reading: Reading<T>, read: Read): T {
  let step = reading.next();
  while (!step.done) {
    let contents: unknown;
    try {
      contents = read(step.value);
    } catch (cause) {
      throw unreadable(step.value, cause);
    }
    step = reading.next(checked(step.value, contents));
  }
  return step.value;
}

/** A server that lacks a file often sends a page in its place. */
export function refusePage(text: string): void {
  if (text.trim() === "") refuse("the file is empty");
  if (/^\s*<(!doctype html|html)/i.test(text))
    refuse("this is a web page, so the file is probably missing");
}

export function parseJson(contents: Contents): check.Unchecked {
  if (typeof contents !== "string") return contents as check.Unchecked;
  refusePage(contents);
  try {
    return check.object("the file", JSON.parse(contents));
  } catch (error) {
    if (error instanceof SyntaxError) refuse(`not valid JSON: ${error.message.slice(0, 200)}`);
    throw error;
  }
}
