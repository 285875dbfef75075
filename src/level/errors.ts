// A level's errors read "PATH: CAUSE".
import { describe } from "../physics/check.ts";
import { PrallError } from "../physics/index.ts";

export function wrongValue(path: string, expected: string, value: unknown): PrallError {
  return new PrallError("invalid-file", `${path}: must be ${expected}, got ${describe(value)}`);
}

/** The engine's errors read "CALL: OPTION CAUSE". An option may hold spaces, so the cause is sought. */
const CAUSE =
  /(?:^|[:,]? )(?=must |is not an option|(?:a world )?can have |gives |and \w+ cannot |measured |in thickness|from one to)/;

/** Runs calls of the engine with the options at `path`, and gives their errors that path. */
export function atPath<T>(path: string, calls: () => T): T {
  try {
    return calls();
  } catch (error) {
    if (!(error instanceof PrallError) || error.code === "unsupported") throw error;
    const message = error.message.replace(/^\w+: /, "");
    const { index = 0, 0: gap = "" } = CAUSE.exec(message) ?? {};
    const place = [path, message.slice(0, index)].filter(Boolean).join(".") || "level";
    const code = error.code === "limit" ? "limit" : "invalid-file";
    throw new PrallError(code, `${place}: ${message.slice(index + gap.length)}`, { cause: error });
  }
}
