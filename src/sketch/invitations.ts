// An invitation is a page's address with ?join=CODE at the end of its hash, which no server sees.
import * as check from "../physics/check.ts";

const CODE = /^[\w-]{1,64}$/;

export function checkCode(name: string, value: unknown): string | null {
  if (value === null || (typeof value === "string" && CODE.test(value))) return value;
  throw check.invalid(name, "null, or 1 to 64 letters, digits, - and _", value);
}

/** A frame that was filled from text has no address of its own, and stands for the page around it. */
export function pageAddress(): string {
  return location.protocol === "about:" ? document.baseURI : location.href;
}

export function linkWith(address: string, code: string): string {
  const url = new URL(address);
  url.hash = `${url.hash.split("?")[0]}?join=${code}`;
  return url.href;
}

/** A code that is not well formed counts as none. */
export function codeIn(address: string): string | null {
  const [, query] = new URL(address).hash.split("?");
  const code = new URLSearchParams(query).get("join");
  return code !== null && CODE.test(code) ? code : null;
}
