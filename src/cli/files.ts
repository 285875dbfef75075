import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Command } from "commander";
import { PrallError } from "../physics/index.ts";

/** Puts `subject`, such as a file's name, before the message of what `action` throws. */
export function about<T>(subject: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    if (cause instanceof PrallError) {
      throw new PrallError(cause.code, `${subject}: ${cause.message}`, { cause });
    }
    const { errno = 0, code } = cause as NodeJS.ErrnoException;
    const reason =
      code === "ERR_ENCODING_INVALID_ENCODED_DATA"
        ? "it is not UTF-8 text; save it as UTF-8"
        : getSystemErrorMap().get(errno)?.[1];
    if (reason === undefined) throw cause;
    throw new PrallError("invalid-file", `${subject}: ${reason}`, { cause });
  }
}

function checkRegular(stats: fs.Stats): void {
  if (stats.isFile()) return;
  const cause = stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file";
  throw new PrallError("invalid-file", cause);
}

export function readBytes(path: string, mostBytes: number): Uint8Array {
  return about(path, () => {
    const stats = fs.statSync(path);
    checkRegular(stats);
    if (stats.size > mostBytes) {
      throw new PrallError("limit", `it has ${stats.size} bytes, and the limit is ${mostBytes}`);
    }
    return fs.readFileSync(path);
  });
}

export function readText(path: string, mostBytes: number): string {
  const bytes = readBytes(path, mostBytes);
  return about(path, () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
}

/** Where a path leads once links are followed. The file itself need not exist. */
function realPath(path: string): string {
  return about(path, () =>
    fs.existsSync(path)
      ? fs.realpathSync.native(path)
      : join(fs.realpathSync.native(dirname(path)), basename(path)),
  );
}

/** So that no output replaces an input or another output. */
export function checkDifferentFiles(
  command: Command,
  input: string,
  given: (string | undefined)[],
): void {
  const paths = given.filter((each) => each !== undefined);
  if (paths.includes("")) command.error("error: a file's name is empty");
  if (new Set(paths.map(realPath)).size < paths.length) {
    command.error(`error: ${input}, --out and --plot must be different files`);
  }
}

/** A file that appears whole or not at all: it is written beside its place, and then renamed. */
export class OutputFile {
  readonly #subject: string;
  readonly #target: string;
  readonly #draft: string;
  readonly #descriptor: number;

  /** It opens at once, so that a bad path fails before the work is done. */
  constructor(path: string) {
    this.#subject = `cannot write ${path}`;
    this.#target = realPath(path);
    this.#draft = join(dirname(this.#target), `.prall-${randomUUID()}.tmp`);
    process.on("exit", () => fs.rmSync(this.#draft, { force: true }));
    this.#descriptor = about(this.#subject, () => {
      const old = fs.statSync(this.#target, { throwIfNoEntry: false });
      if (old) {
        checkRegular(old);
        fs.accessSync(this.#target, fs.constants.W_OK);
      }
      return fs.openSync(this.#draft, "wx", old?.mode);
    });
  }

  write(text: string): void {
    about(this.#subject, () => fs.writeFileSync(this.#descriptor, text));
  }

  finish(): void {
    about(this.#subject, () => {
      fs.fsyncSync(this.#descriptor);
      fs.closeSync(this.#descriptor);
      fs.renameSync(this.#draft, this.#target);
    });
  }
}
