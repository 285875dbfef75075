// What the packed package must be, whatever is built with it.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { parse } from "acorn";
import { expect, test } from "vitest";

const program = (name: string) => resolve("node_modules/.bin", name);

/** `app` is a folder in which the tarball is installed, and `packed` gives that file's path. */
export function testPackage(app: string, outputOf, packed: () => string) {
  test("publint finds nothing in it", async () => {
    expect(await outputOf(".", program("publint"), packed(), "--strict")).toContain("All good!");
  });

  test("are-the-types-wrong passes it for ES modules, in Node and in bundlers", async () => {
    // The single files are for a page without a build step, and so have no types.
    const options = [
      "--profile",
      "esm-only",
      "--exclude-entrypoints",
      "prall.min.js",
      "engine.min.js",
    ];
    await expect(outputOf(".", program("attw"), packed(), ...options)).resolves.toContain(
      "prall/racing",
    );
  });

  test("the engine alone is one file that imports nothing", async () => {
    const script = `import("prall/engine.min.js").then((all) => console.log("World" in all, "sketch" in all))`;
    expect(await outputOf(app, "node", "--eval", script)).toBe("true false");
    const source = readFileSync(join(app, "node_modules/prall/dist/engine.min.js"), "utf8");
    const { body } = parse(source, { ecmaVersion: "latest", sourceType: "module" });
    expect(body.filter((statement) => statement.source)).toEqual([]);
  });

  test("require gives the same module as import", async () => {
    const script = `import("prall").then(({ World }) => console.log(World === require("prall").World))`;
    expect(await outputOf(app, "node", "--input-type=commonjs", "--eval", script)).toBe("true");
  });

  test("the entries that need no DOM pass the strictest check without its types", async () => {
    const compilerOptions = {
      module: "nodenext",
      lib: ["es2022"],
      types: [],
      strict: true,
      exactOptionalPropertyTypes: true,
      noEmit: true,
    };
    const source = `
      import { Body, World } from "prall";
      import { drawSvg } from "prall/draw";
      import { createFluid } from "prall/fluid";
      import { createCar } from "prall/racing";
      import { predict } from "prall/kit";
      import { loadLevel } from "prall/level";

      const world: World = loadLevel("{}");
      const body: Body = createCar(world, { preset: undefined }).body;
      createFluid(world).fill({ x: 0, y: 0, radius: 1 });
      drawSvg(world, { forces: true }).trim();
      predict(world, body, { seconds: undefined });
      for (const joint of body.joints) if (joint.kind === "hinge") joint.motor = null;
      // @ts-expect-error: only a world makes bodies.
      new Body();
      // @ts-expect-error: this would change only a copy.
      world.gravity.y = 0;
      // @ts-expect-error: so would this.
      world.hinge(body, body, { anchor: body }).motor!.speed = 2;
      // @ts-expect-error: internals stay hidden.
      world.engine;`;
    writeFileSync(join(app, "no-dom.ts"), source);
    writeFileSync(
      join(app, "no-dom.json"),
      JSON.stringify({ compilerOptions, files: ["no-dom.ts"] }),
    );
    expect(await outputOf(app, program("tsc"), "--project", "no-dom.json")).toBe("");
  });

  test("all of prall's main entry bundles with no other package, and no DOM, site or command-line code", async () => {
    const { outputFiles, metafile } = await build({
      stdin: { contents: 'export * from "prall";', resolveDir: app },
      absWorkingDir: app,
      bundle: true,
      format: "esm",
      metafile: true,
      write: false,
      minifyWhitespace: true,
    });
    const read = Object.keys(metafile.inputs).filter((path) => path !== "<stdin>");
    const others = read.filter(
      (path) => !/^node_modules\/prall\/dist\/(physics|chunks)\//.test(path),
    );
    expect(others).toEqual([]);
    const globals =
      /\b(document|window|navigator|localStorage|requestAnimationFrame|HTML\w*Element|getContext|process|console)\b/g;
    expect(outputFiles[0].text.match(globals)).toBeNull();
  });
}
