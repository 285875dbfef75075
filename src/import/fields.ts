// Reads the fields of a file's JSON, or the attributes of its XML, which are all text.
import * as check from "../physics/check.ts";

export type Fields = check.Unchecked;

export function numberIn(fields: Fields, key: string, usual?: number): number {
  const value = check.or(fields[key], usual);
  const isNumeral = typeof value === "string" && value.trim() !== "" && !Number.isNaN(+value);
  return check.finite(key, isNumeral ? +value : value);
}

export function countIn(fields: Fields, key: string, usual?: number): number {
  return check.integer(key, numberIn(fields, key, usual), 0, 0xffff_ffff);
}

export function textIn(fields: Fields, key: string, usual?: string): string {
  return check.text(key, fields[key] ?? usual);
}

export function flagIn(fields: Fields, key: string, usual: boolean): boolean {
  return fields[key] === undefined
    ? usual
    : ![false, 0, "0", "false"].includes(fields[key] as string);
}

export function listIn(fields: Fields, key: string): Fields[] {
  return check
    .list(key, fields[key] ?? [])
    .map((each, index) => check.object(`${key}[${index}]`, each));
}
