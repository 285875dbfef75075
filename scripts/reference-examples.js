// Gives the API reference its examples. They are the manual's snippets, which the tests run.
import { CommentTag, ReflectionKind } from "typedoc";
import { readPage, snippetsOf } from "./manual.js";

/** These pages show prall beside other libraries, and not one call at a time. */
const MIXED = /recipes|from-|online/;

const pages = new Set(
  readPage("README.md").links.filter((link) => /^docs\/[\w-]+\.md$/.test(link)),
);
const snippets = [...pages].flatMap(snippetsOf);

/** How a call of it looks in a snippet, or nothing if that cannot be told. */
function callOf({ name, kind, parent }) {
  if (kind === ReflectionKind.Function) return `(?<![.\\w])${name}\\(`;
  if (kind === ReflectionKind.Class) return `(new|extends) ${name}\\b`;
  if (kind !== ReflectionKind.Method) return undefined;
  const owner = {
    World: "world",
    Body: "(ball|body|bob|lift|hammer|plank|block|hero)",
    Sketch: "\\bs",
    Track: "[Tt]rack",
  }[parent.name];
  return owner && `${owner}\\.${name}\\(`;
}

/** One whose heading names it, or else the shortest. */
function bestSnippet(reflection) {
  const call = callOf(reflection);
  const found = call ? snippets.filter(({ code }) => new RegExp(call).test(code)) : [];
  const words = reflection.name.replace(/^create/, "").toLowerCase();
  const rank = ({ page, heading, code }) => {
    const isAbout = words.length > 3 && heading.toLowerCase().replaceAll(" ", "").includes(words);
    return (isAbout ? 0 : 1e6) + (MIXED.test(page) ? 1e5 : 0) + code.length;
  };
  return found.sort((a, b) => rank(a) - rank(b))[0];
}

export function addExamples(project) {
  const kinds = ReflectionKind.Function | ReflectionKind.Class | ReflectionKind.Method;
  for (const reflection of project.getReflectionsByKind(kinds)) {
    const snippet = bestSnippet(reflection);
    const comment = reflection.signatures?.[0].comment ?? reflection.comment;
    if (!snippet || !comment) continue;
    const { page, title, anchor, stage, code } = snippet;
    // Every page with a comment lies two folders below the site's own.
    const address = `../../#/manual/${page.slice("docs/".length, -".md".length)}.${anchor}`;
    const example = [
      { kind: "code", text: `\`\`\`ts\n${stage && `${stage}\n`}${code}\`\`\`` },
      { kind: "text", text: `\n\nIn the manual: [${title}](${address})` },
    ];
    comment.blockTags.push(new CommentTag("@example", example));
  }
}
