import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;

/** The licence files of the packages that these paths lie in, as comments that bundlers keep. */
export function licenceComments(paths) {
  const packages = new Map(paths.map((path) => PACKAGE.exec(path)?.slice(1)).filter(Boolean));
  const comments = [...packages].flatMap(([folder, name]) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `/*! ${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n*/\n`),
  );
  return comments.join("");
}
