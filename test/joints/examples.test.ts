import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { World } from "prall";
import { expect, test } from "vitest";

/** Each example with the page's first block before it, which sets the stage. */
function examplesOf(page) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/```ts\r?\n([^`]*)```/g)];
  const stage = blocks[0][1].replace(/^import .*/, "");
  return blocks.slice(1).map(({ 1: code, index }) => {
    const heading = [...text.slice(0, index).matchAll(/^## (.*)/gm)].at(-1)[1];
    return [heading, page, stage + code];
  });
}

test.each(["joints.md", "forces.md"].flatMap(examplesOf))(
  "the example %s in %s prints what its comment says",
  (_heading, _page, source) => {
    const printed = [];
    const { code } = transformSync(source, { loader: "ts" });
    new Function("World", "console", code)(World, { log: (value) => printed.push(value) });
    const [, promised] = source.match(/console\.log.*; \/\/ (\S+)/);
    const digits = promised.split(".")[1]?.length;
    expect(printed.map((value) => (digits ? value.toFixed(digits) : `${value}`))).toEqual([
      promised,
    ]);
  },
);
