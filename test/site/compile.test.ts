import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { files, sources } from "../../site/examples.ts";
import { LOOP_GUARD } from "../../site/frame/protocol.ts";
import { compile } from "../../site/runner/compile.ts";
import { scriptText, standalonePage } from "../../site/runner/standalone.ts";
import { entryNames } from "../../scripts/single-file.js";

const options = { packages: ["prall"], files: {}, guardLoops: true };

function failureOf(source) {
  try {
    compile(source, options);
  } catch ({ line, message }) {
    return { line, message };
  }
}

test.each([
  ["for (let i = 0; i < 3; i++) n++", 3],
  ["while (++n < 4);", 3],
  ["do n++; while (n < 2)", 2],
  ["for (const a of [1, 2]) for (const b in [1, 2, 3]) n += a", 8],
  ["outer: for (;;) { for (;;) { if (++n < 2) continue outer; break outer; } }", 4],
  ["if (n) while (n) n--; else while (n < 5) n++\nn *= 2", 5],
  ['const text = "while (true) {}"; n = text.length; // for (;;)', 0],
])("the guard hears every turn and changes no result: %s", (code, expectedTurns) => {
  let turns = 0;
  const guarded = { n: 0, [LOOP_GUARD]: () => turns++ };
  const plain = { n: 0 };
  runInNewContext(compile(code, options).main, guarded);
  runInNewContext(code, plain);
  expect([guarded.n, turns]).toEqual([plain.n, expectedTurns]);
});

test.each(["\n", "\r\n"])("code stays on its line, with line ends %j", (end) => {
  const lines = [
    'import type { Body } from "prall";',
    'import level from "./levels/a.json" with {',
    '  type: "json",',
    "};",
    "interface Hero {",
    "  body: Body;",
    "}",
    "enum Side { Left }",
    "for (;;) here(level as Hero);",
  ];
  const { main } = compile(lines.join(end), {
    ...options,
    files: { "examples/levels/a.json": "1" },
  });
  expect(main.split("\n").findIndex((line) => line.includes("here("))).toBe(8);
});

test.each(
  [
    ["const a = 1;\nconst b = ;", 2, "Unexpected token"],
    [
      "f((s: S): void => {\n  g(() => {\n    const b: number = ;\n  });\n});",
      3,
      "Unexpected token",
    ],
    ["f((s) => {\n  g({ x: 1 y: 2 });\n});", 2, "Unexpected token"],
    ['f((s) => {\n\n  g("open);\n});', 3, "Unterminated string"],
    ["let a;\n\nlet a;", 3, "already been declared"],
    ['\nimport x from "matter-js";\nx();', 2, "Cannot import “matter-js”"],
    ['import x from "./levels/none.json";\nx();', 1, "Cannot import “./levels/none.json”"],
    ["[".repeat(100_000), undefined, "nested too deeply"],
    [" ".repeat(1_000_001), undefined, "at most 1,000,000"],
  ].map(([source, line, message]) => ({ source, line, message })),
)("an error names its line and cause: $message", ({ source, line, message }) => {
  expect(failureOf(source)).toEqual({ line, message: expect.stringContaining(message) });
});

test("a sketch can import data, text and modules from the examples, also in a cycle", () => {
  const examples = {
    "examples/parts/a.ts": 'import "./b.ts"; export { default } from "../levels/one.json";',
    "examples/parts/b.ts": 'import "./a.ts";',
    "examples/levels/one.json": '{ "version": 1 }',
    "examples/unused.ts": "",
  };
  const source = 'import a from "./parts/a.ts"; import b from "./levels/one.json?raw"; a(b);';
  const { modules } = compile(source, { ...options, files: examples });
  const valueOf = (name) => runInNewContext(modules[name].replace("export default", ""));
  expect(Object.keys(modules)).toHaveLength(4);
  expect(valueOf("examples/levels/one.json")).toEqual({ version: 1 });
  expect(valueOf("examples/levels/one.json?raw")).toBe('{ "version": 1 }');
});

test("every example compiles for the playground", () => {
  expect(sources.size).toBeGreaterThan(0);
  for (const source of sources.values()) {
    expect(compile(source, { packages: entryNames, files }).main).toContain("prall/sketch");
  }
});

test("markup in a sketch or its name stays text in the downloaded page", () => {
  const code = '"</ScRiPt><!--<script>"';
  expect(runInNewContext(scriptText(code))).toBe("</ScRiPt><!--<script>");
  const program = { main: code, modules: { "examples/a.ts": code } };
  const page = standalonePage("</title><script>", program, { text: code, entryNames: ["prall"] });
  expect(page.match(/<\/script|<\/title|<!--/gi)).toEqual(["</title", "</script", "</script"]);
});
