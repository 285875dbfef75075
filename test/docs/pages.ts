// Reads the README and the pages under docs/.
import { readdirSync, readFileSync } from "node:fs";
import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";

export interface Block {
  language: string;
  code: string;
  /** Of its first line of code, from 1. */
  line: number;
  heading: string;
  /** A block is a file if the text before it ends with a file's name and a colon. */
  file: string | undefined;
}

export const pagePaths = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function readPage(path: string) {
  const tokens = new MarkdownIt().parse(readFileSync(path, "utf8"), {});
  const slugger = new GithubSlugger();
  const blocks: Block[] = [];
  const anchors: string[] = [];
  const links: string[] = [];
  let heading = "";
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      heading = tokens[index + 1].children!.map(({ content }) => content).join("");
      anchors.push(slugger.slug(heading));
    } else if (token.type === "fence") {
      const file = /`([\w-]+\.\w+)`:$/.exec(tokens[index - 2]?.content)?.[1];
      const line = token.map![0] + 2;
      blocks.push({ language: token.info, code: token.content, line, heading, file });
    }
    for (const child of token.children ?? []) {
      const link = child.attrGet("href") ?? child.attrGet("src");
      if (link !== null) links.push(link);
    }
  }
  return { path, blocks, anchors, links };
}

/** The files among some blocks, by name. A later one replaces an earlier one. */
export function filesOf(blocks: Block[]): Map<string, string> {
  return new Map(blocks.filter(({ file }) => file).map(({ file, code }) => [file!, code]));
}
