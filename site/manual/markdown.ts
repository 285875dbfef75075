import GithubSlugger from "github-slugger";
import MarkdownIt, { type Token } from "markdown-it";
import { demos, sources } from "../examples.ts";
import { type Topic, addressOf, pictureAt } from "./pages.ts";

export interface Section {
  topic: Topic;
  heading: string;
  anchor: string;
  text: string;
}

const markdown = new MarkdownIt();

const wordsOf = ({ children, content }: Token): string =>
  children?.map((child) => child.content || " ").join("") ?? content;

/** Where a link of the repository leads on the site, or null if the site has no such thing. */
function onSite(link: string, { name }: Topic): string | null {
  if (URL.canParse(link)) return link;
  const [file, anchor] = link.split("#");
  if (/^([\w-]+\.md)?$/.test(file)) return addressOf(file.replace(".md", "") || name, anchor);
  const [, folder, example = ""] = /^\.\.\/examples\/(demos\/)?([\w-]+)[./]/.exec(file) ?? [];
  if (folder && demos.has(`demo-${example}`)) return `#/edit/demo-${example}`;
  return sources.has(example) ? `#/play/${example}` : null;
}

function parse(topic: Topic): Token[] {
  const tokens = markdown.parse(topic.text, {});
  const slugger = new GithubSlugger();
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      token.attrSet(
        "id",
        slugger.slug(tokens[index + 1].children!.map(({ content }) => content).join("")),
      );
    }
    for (const child of token.children ?? []) {
      if (child.type === "image") child.attrSet("src", pictureAt(child.attrGet("src")!));
      if (child.type !== "link_open") continue;
      const address = onSite(child.attrGet("href")!, topic);
      child.attrs = address === null ? [] : [["href", address]];
    }
  }
  return tokens;
}

export function htmlOf(topic: Topic): string {
  return markdown.renderer.render(parse(topic), markdown.options, {});
}

export function sectionsOf(topic: Topic): Section[] {
  const sections: Section[] = [];
  const tokens = parse(topic);
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      sections.push({
        topic,
        heading: wordsOf(tokens[index + 1]),
        anchor: token.attrGet("id")!,
        text: "",
      });
    } else if (token.content && tokens[index - 1].type !== "heading_open") {
      sections[sections.length - 1].text += `${wordsOf(token)} `;
    }
  }
  return sections;
}
