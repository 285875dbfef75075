import { printParseErrorCode, visit } from "jsonc-parser";
import { PrallError, type PrallErrorCode } from "../physics/index.ts";
import { levelLimits } from "./format.ts";

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "expected a number, true, false, null or text in straight double quotes",
  InvalidCommentToken: 'JSON has no comments; keep notes in "data"',
  PropertyNameExpected: "expected a name in double quotes, or no comma before this",
  ValueExpected: "expected a value, or no comma before this",
  CloseBraceExpected: "a } is missing",
  CloseBracketExpected: "a ] is missing",
  UnexpectedEndOfString: "a closing quote is missing",
};

function refuse(code: PrallErrorCode, line: number, column: number, cause: string): never {
  throw new PrallError(code, `line ${line + 1}, column ${column + 1}: ${cause}`);
}

/** `JSON.parse` tells no line in most runtimes, and silently drops the first of two equal names. */
function inspect(text: string): void {
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    if (open.push(new Set()) <= levelLimits.depth) return;
    refuse("limit", line, column, `a level can be nested ${levelLimits.depth} deep`);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, _offset, _length, line, column): void {
        const names = open.at(-1) as Set<string>;
        if (names.has(name)) {
          refuse("invalid-file", line, column, `${JSON.stringify(name)} is given twice`);
        }
        names.add(name);
      },
      onError(code, offset, length, line, column): void {
        const name = printParseErrorCode(code);
        const cause = CAUSES[name] ?? name.replaceAll(/\B[A-Z]/g, " $&").toLowerCase();
        const token = JSON.stringify(text.slice(offset, offset + Math.min(length, 30)));
        const found = offset < text.length ? token : "the end";
        refuse("invalid-file", line, column, `not valid JSON at ${found}: ${cause}`);
      },
    },
    { disallowComments: true },
  );
}

export function parseLevel(given: string): unknown {
  if (given.length > levelLimits.characters) {
    const message = `a level can have ${levelLimits.characters} characters, got ${given.length}`;
    throw new PrallError("limit", message);
  }
  const text = given.replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new PrallError("invalid-file", "the level is empty");
  inspect(text);
  return JSON.parse(text);
}
