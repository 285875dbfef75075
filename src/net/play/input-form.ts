import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { netLimits } from "../limits.ts";

/** An input's values as a JSON list. Equal inputs have equal codes. */
export type Code = string;

/** The type of a value, or the forms of the parts of a list or an object. */
type Form = "number" | "boolean" | "string" | Form[] | { [key: string]: Form };

const DEEPEST = 4;
const MOST_REMEMBERED = 256;
const encoder = new TextEncoder();

export const byteLength = (text: string): number => encoder.encode(text).length;

function formOf(name: string, value: unknown, depth: number): Form {
  const type = typeof value;
  if (type === "number" || type === "boolean" || type === "string") return type;
  if (depth >= DEEPEST) throw new PrallError("limit", `${name} is nested over ${DEEPEST} deep`);
  if (Array.isArray(value)) {
    return value.map((item, index) => formOf(`${name}[${index}]`, item, depth + 1));
  }
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw check.invalid(name, "a number, boolean or string, or a list or object of them", value);
  }
  const parts = value as Record<string, unknown>;
  const keys = Object.keys(parts).toSorted();
  return Object.fromEntries(
    keys.map((key) => [key, formOf(`${name}.${key}`, parts[key], depth + 1)]),
  );
}

function valuesOf(name: string, form: Form, value: unknown): unknown[] {
  if (form === "number") return [check.finite(name, value)];
  if (form === "boolean") return [check.boolean(name, value)];
  if (form === "string") return [check.text(name, value)];
  if (Array.isArray(form)) {
    const items = check.list(name, value);
    if (items.length !== form.length) throw check.invalid(name, `a list of ${form.length}`, value);
    return form.flatMap((part, index) => valuesOf(`${name}[${index}]`, part, items[index]));
  }
  const parts = check.object(name, value);
  const stray = Object.keys(parts).find((key) => !Object.hasOwn(form, key));
  if (stray !== undefined) {
    throw new PrallError("invalid-argument", `${name}.${stray} is not part of the idle input`);
  }
  return Object.keys(form).flatMap((key) => valuesOf(`${name}.${key}`, form[key], parts[key]));
}

function build(form: Form, values: Iterator<unknown>): unknown {
  if (typeof form === "string") return values.next().value;
  if (Array.isArray(form)) return Object.freeze(form.map((part) => build(part, values)));
  const entries = Object.entries(form).map(([key, part]) => [key, build(part, values)]);
  return Object.freeze(Object.fromEntries(entries));
}

/** Turns inputs into codes and back, and accepts only those that are formed like the idle one. */
export class InputForm {
  readonly idle: Code;
  /** The same text for two peers whose inputs fit each other. */
  readonly signature: string;
  readonly #form: Form;
  readonly #decoded = new Map<Code, unknown>();

  constructor(name: string, idle: unknown) {
    this.#form = formOf(name, idle, 0);
    this.idle = this.encode(name, idle);
    this.signature = JSON.stringify(this.#form) + this.idle;
  }

  encode(name: string, input: unknown): Code {
    const code = JSON.stringify(valuesOf(name, this.#form, input));
    const length = byteLength(code);
    if (length <= netLimits.inputBytes) return code;
    const message = `${name} can take ${netLimits.inputBytes} bytes as JSON, got ${length}`;
    throw new PrallError("limit", message);
  }

  /** Gives a frozen input, since each replay gets the same one. Throws for a code that `encode` cannot make. */
  decode(code: Code): unknown {
    const known = this.#decoded.get(code);
    if (known !== undefined) return known;
    const input = build(this.#form, check.list("an input", JSON.parse(code)).values());
    if (this.encode("an input", input) !== code) throw check.invalid("an input", "in form", code);
    if (this.#decoded.size >= MOST_REMEMBERED) this.#decoded.clear();
    this.#decoded.set(code, input);
    return input;
  }
}
