import { readFileSync } from "node:fs";
import { PrallError } from "prall";
import { saveLevel } from "prall/level";

/** Every later release must load this file as it is. Add a file for a new version; leave this one. */
export const versionOne = readFileSync(new URL("version-1.json", import.meta.url), "utf8");
/** Likewise, with liquids. */
export const versionThree = readFileSync(new URL("version-3.json", import.meta.url), "utf8");

export const textOf = (world) => JSON.stringify(saveLevel(world), null, 2);

export function errorOf(action): PrallError {
  try {
    action();
  } catch (error) {
    if (error instanceof PrallError) return error;
    throw error;
  }
  throw new Error("It was not refused.");
}
