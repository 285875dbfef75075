// The Markdown under docs/, and the README's table of it.
// oxlint-disable-next-line import/default -- with ?raw, the default export is the text
import readme from "../../README.md?raw";

const texts = import.meta.glob<string>("../../docs/*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});
const pictures = import.meta.glob<string>("../../docs/**/*.svg", {
  query: "?url",
  import: "default",
  eager: true,
});

export interface Topic {
  name: string;
  title: string;
  summary: string;
  group: string;
  text: string;
}

function listedTopics(): Topic[] {
  const topics: Topic[] = [];
  let group = "";
  for (const row of readme.split("\n")) {
    group = /^\| \*\*(.+?)\*\*/.exec(row)?.[1] ?? group;
    const [, title, name, summary] =
      /^\| \[(.+?)\]\(docs\/(.+?)\.md\) *\| (.*?) *\|$/.exec(row) ?? [];
    if (name) topics.push({ name, title, summary, group, text: texts[`../../docs/${name}.md`] });
  }
  return topics;
}

export const topics = listedTopics();

/** `path` is from docs/. */
export function pictureAt(path: string): string {
  return pictures[`../../docs/${path}`];
}

export function addressOf(name: string, anchor?: string): string {
  return `#/manual/${name}${anchor ? `.${anchor}` : ""}`;
}
