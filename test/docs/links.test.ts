import { existsSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { pagePaths, readPage } from "../../scripts/manual.js";

const pages = new Map(pagePaths.map((path) => [path, readPage(path)]));

function leadsSomewhere(from: string, link: string) {
  const [file, anchor] = link.split("#");
  const path = file ? posix.join(posix.dirname(from), file) : from;
  return anchor === undefined ? existsSync(path) : pages.get(path)?.anchors.includes(anchor);
}

test.each(pagePaths)("each link in %s leads to a file and a heading that exist", (path) => {
  const local = pages.get(path)!.links.filter((link) => !URL.canParse(link));
  expect(local.filter((link) => !leadsSomewhere(path, link))).toEqual([]);
});

test("the README links to every page", () => {
  const { links } = pages.get("README.md")!;
  expect(pagePaths.filter((path) => !links.includes(path))).toEqual(["README.md"]);
});
