// Reads the README and the pages under docs/, for the API reference and for the tests.
import { readdirSync, readFileSync } from "node:fs";
import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";

const root = new URL("../", import.meta.url);

export const pagePaths = [
  "README.md",
  ...readdirSync(new URL("docs", root))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/**
 * Gives a page's `title`, `anchors`, `links` and `blocks` of code. A block has its `language`, its `code`,
 * the `line` on which that starts, and the `heading` and `anchor` that it stands under. It is a `file` if
 * the text before it ends with a file's name and a colon.
 */
export function readPage(path) {
  const tokens = new MarkdownIt().parse(readFileSync(new URL(path, root), "utf8"), {});
  const slugger = new GithubSlugger();
  const [blocks, anchors, links, headings] = [[], [], [], []];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      headings.push(tokens[index + 1].children.map(({ content }) => content).join(""));
      anchors.push(slugger.slug(headings.at(-1)));
    } else if (token.type === "fence") {
      const file = /`([\w-]+\.\w+)`:$/.exec(tokens[index - 2]?.content)?.[1];
      const place = { line: token.map[0] + 2, heading: headings.at(-1), anchor: anchors.at(-1) };
      blocks.push({ language: token.info, code: token.content, file, ...place });
    }
    for (const child of token.children ?? []) {
      const link = child.attrGet("href") ?? child.attrGet("src");
      if (link !== null) links.push(link);
    }
  }
  return { path, title: headings[0], blocks, anchors, links };
}

/** The files among some blocks, by name. A later one replaces an earlier one. */
export function filesOf(blocks) {
  return new Map(blocks.filter(({ file }) => file).map(({ file, code }) => [file, code]));
}

/** A page's scripts. One without an import goes on from its `stage`, the last one before it that has one. */
export function snippetsOf(page) {
  const { title, blocks } = readPage(page);
  const files = filesOf(blocks);
  let last = "";
  return blocks
    .filter(({ language }) => language === "ts" || language === "js")
    .map((block) => {
      const standsAlone = /^import /m.test(block.code);
      const stage = standsAlone ? "" : last;
      if (standsAlone) last = block.code;
      const program = standsAlone ? block.code : `${stage}{\n${block.code}}\n`;
      return { ...block, page, title, stage, program, files };
    });
}
