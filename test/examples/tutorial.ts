import { readFileSync } from "node:fs";

const text = readFileSync("docs/tutorial.md", "utf8");
const blocks = (language: string) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(
    ([, code]) => code,
  );

/** The tutorial's code: its page, each version of `game.js`, and the test that it ends with. */
export const [html] = blocks("html");
export const steps = blocks("js").slice(0, -1);
export const playTest = blocks("js").at(-1);
