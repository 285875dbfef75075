// Writes the API reference as HTML into the folder given, from the doc comments in src/.
import { fileURLToPath } from "node:url";
import { Application, JSX } from "typedoc";
import { addExamples } from "./reference-examples.js";
import { allEntryNames } from "./single-file.js";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const entries = allEntryNames.toSorted();
const folderOf = (entry) => entry.split("/")[1] ?? "physics";

const app = await Application.bootstrap({
  name: "prall API",
  entryPoints: entries.map((entry) => fromRoot(`src/${folderOf(entry)}/index.ts`)),
  tsconfig: fromRoot("tsconfig.build.json"),
  skipErrorChecking: true,
  readme: "none",
  excludeInternal: true,
  excludeProtected: true,
  excludeExternals: true,
  disableSources: true,
  useFirstParagraphOfCommentAsSummary: true,
  includeHierarchySummary: false,
  highlightLanguages: ["typescript"],
  // A public type that names a private one is a dead end for a reader, and fails the build. An
  // `@inline` tag spells the private one out. TypeDoc cannot do that for these, so comments do.
  intentionallyNotExported: ["Placement", "Widened", "Global"],
  navigation: { includeFolders: false },
  sortEntryPoints: false,
  githubPages: false,
  favicon: fromRoot("site/logo.svg"),
  customCss: fromRoot("site/styles/reference.css"),
  logLevel: "Warn",
});

// The site may lie at any sub-path, and TypeDoc's own navigation links are not made relative.
app.renderer.hooks.on("sidebar.begin", (context) =>
  JSX.createElement("a", { class: "back", href: context.relativeURL("../") }, "← The prall site"),
);

app.renderer.hooks.on("sidebar.begin", (context) =>
  JSX.createElement(
    "a",
    { class: "back", href: `${context.relativeURL("../")}#/manual` },
    "The manual",
  ),
);

const project = await app.convert();
if (project) {
  project.children.forEach((module, index) => (module.name = entries[index]));
  addExamples(project);
  app.validate(project);
  await app.generateDocs(project, process.argv[2]);
}
if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
