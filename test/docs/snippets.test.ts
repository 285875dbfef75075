import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Matter from "matter-js";
import * as planck from "planck";
import * as prall from "prall";
import * as draw from "prall/draw";
import * as fluid from "prall/fluid";
import * as importing from "prall/import";
import * as kit from "prall/kit";
import * as level from "prall/level";
import * as net from "prall/net";
import * as racing from "prall/racing";
import * as save from "prall/save";
import * as sketch from "prall/sketch";
import { expect, onTestFinished, test } from "vitest";
import * as ws from "ws";
import { pagePaths, snippetsOf } from "../../scripts/manual.js";
import { execute, typeErrors } from "./snippets.ts";

const modules = {
  prall,
  "prall/draw": draw,
  "prall/fluid": fluid,
  "prall/import": importing,
  "prall/kit": kit,
  "prall/level": level,
  "prall/net": net,
  "prall/racing": racing,
  "prall/save": save,
  "prall/sketch": sketch,
  "node:fs": fs,
  "matter-js": Matter,
  planck,
  ws,
};

// test/install checks the recipes, where PixiJS and Phaser are installed, and runs what needs a page.
// test/colyseus does the same for what needs Colyseus.
const needsNoColyseus = (code: string) => !/from "@?colyseus/.test(code);
const snippets = pagePaths
  .filter((path) => path !== "docs/recipes.md")
  .flatMap(snippetsOf)
  .filter(({ program }) => needsNoColyseus(program))
  .map((snippet) => {
    const files = [...snippet.files].filter(([, code]) => needsNoColyseus(code));
    return { ...snippet, files: new Map(files) };
  });
const runnable = snippets.filter(({ program }) => !/\bdocument\./.test(program));

/** Shows that the checks can fail. */
const faulty = {
  ...snippets[0],
  page: "faulty.md",
  program: `import { World } from "prall";
    console.log(new World().timeStep); // 0.018
    () => new World({ gravty: 0 });`,
};

function enterFolderWith(files: Map<string, string>) {
  const [home, folder] = [process.cwd(), fs.mkdtempSync(join(tmpdir(), "prall-snippet-"))];
  for (const [name, text] of files) fs.writeFileSync(join(folder, name), text);
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(home);
    fs.rmSync(folder, { recursive: true });
  });
}

test("every snippet passes a strict type check, which finds a misspelt option", () => {
  expect(typeErrors([...snippets, faulty])).toEqual([expect.stringMatching(/^faulty.*gravty/)]);
});

test.each(runnable)("$page, line $line, runs and prints what its comments say", (snippet) => {
  enterFolderWith(snippet.files);
  const { exports, claims } = execute(snippet, modules);
  if (exports.default) {
    const game = sketch.headless(exports.default);
    game.tap();
    game.run(2);
  }
  expect(claims).toEqual(claims.map(({ stated }) => ({ stated, printed: [stated] })));
});

test("a wrong comment is found", () => {
  expect(execute(faulty, modules).claims).toEqual([{ stated: "0.018", printed: ["0.017"] }]);
});
