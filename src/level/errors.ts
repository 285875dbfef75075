// A level's errors read "PATH: CAUSE".
import { describe } from "../physics/check.ts";
import { PrallError } from "../physics/index.ts";

export function wrongValue(path: string, expected: string, value: unknown): PrallError {
  return new PrallError("invalid-file", `${path}: must be ${expected}, got ${describe(value)}`);
}

/**
 * The engine's errors read "CALL: OPTION CAUSE". The option is one word, unless the user chose its
 * name, and a limit of the whole world names none. Words such as "the speed" belong to the cause.
 */
const OPTION =
  /^(?:(?=a world )|(.*?(?= is not an option)|materials\..*?(?= must be ))[:,]? |(?:(\S*)\.)?(?=(?:the|its) )|(\S*?)[:,]? )/s;

/** Runs calls of the engine with the options at `path`, and gives their errors that path. */
export function atPath<T>(path: string, calls: () => T): T {
  try {
    return calls();
  } catch (error) {
    if (!(error instanceof PrallError) || error.code === "unsupported") throw error;
    const message = error.message.replace(/^\w+: |^body\./, "");
    const [start = "", ...option] = OPTION.exec(message) ?? [];
    const place = [path, ...option].filter(Boolean).join(".") || "level";
    const code = error.code === "limit" ? "limit" : "invalid-file";
    throw new PrallError(code, `${place}: ${message.slice(start.length)}`, { cause: error });
  }
}
