// A Vite plugin for the modules of the site that are made from prall's source.
// site/virtual.d.ts describes them.
import { basename, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle, bundleSingleFile, entryNames } from "./single-file.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The package's declarations under /prall, and those of the language and the DOM under /lib. */
async function declarations() {
  const { default: ts } = await import("typescript");
  const { config } = ts.readConfigFile(resolve(root, "tsconfig.build.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const entries = fileNames.filter((path) => !path.includes("src/pixi/"));
  const program = ts.createProgram(entries, { ...options, noCheck: true });
  const files = {};
  program.emit(undefined, (path, text) => {
    files[`/prall/${relative(options.outDir, path).replaceAll("\\", "/")}`] = text;
  });
  const inputs = [];
  for (const file of program.getSourceFiles()) {
    if (program.isSourceFileDefaultLibrary(file))
      files[`/lib/${basename(file.fileName)}`] = file.text;
    else inputs.push(file.fileName);
  }
  return { value: files, inputs };
}

const makers = {
  "virtual:prall/library": async () => {
    const { text, inputs } = await bundleSingleFile();
    return { value: { text, entryNames }, inputs };
  },
  "virtual:prall/frame": async () => {
    const entryPoints = [resolve(root, "site/frame/main.ts")];
    const { text, inputs } = await bundle({ entryPoints, format: "iife" });
    return { value: text, inputs };
  },
  "virtual:prall/declarations": declarations,
};

export function siteModules() {
  return {
    name: "prall-site-modules",
    resolveId: (id) => (Object.hasOwn(makers, id) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith("\0virtual:prall/")) return undefined;
      const { value, inputs } = await makers[id.slice(1)]();
      for (const path of inputs)
        if (!path.includes("node_modules")) this.addWatchFile(resolve(path));
      // Without an empty map, the dev server would make one for megabytes of text.
      return { code: `export default ${JSON.stringify(value)};`, map: { mappings: "" } };
    },
  };
}
