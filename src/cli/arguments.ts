import { InvalidArgumentError } from "commander";

const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export function nonNegativeNumber(text: string): number {
  if (DECIMAL.test(text) && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number, 0 or more, such as 2.5.");
}

export function positiveNumber(text: string): number {
  if (DECIMAL.test(text) && Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0, such as 2.5.");
}

export function count(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 1 or more.");
}

/** For an option that may be repeated. */
export function collect(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}
