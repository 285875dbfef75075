import type { Library, Program } from "../frame/protocol.ts";
import { importMap } from "./imports.ts";

const moduleUrl = (code: string): string =>
  `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;

/** These two would end a script element early, or late. In a string, `\x3C` is the same `<`. */
export function scriptText(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

/** A page that runs from disk and needs no other file. The sketch in it stays readable. */
export function standalonePage(title: string, program: Program, library: Library): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</title>
<style>html, body { height: 100%; margin: 0; background: #12151f; color-scheme: dark }</style>
<script type="importmap">
${importMap(program, library, moduleUrl)}
</script>
<script type="module">
${scriptText(program.main)}
</script>
</html>
`;
}
