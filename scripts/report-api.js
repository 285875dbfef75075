// Compares the built package's declarations with prall.api.md, or with --update rewrites that.
// Every export and public member must have a doc comment.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const update = process.argv.includes("--update");
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

// API Extractor takes one entry, so each of ours becomes a namespace of one file.
const lines = Object.entries(exports)
  .filter(([, { types }]) => types)
  .map(([path, target]) => {
    const name = path === "." ? "prall" : `prall_${path.slice(2)}`;
    return `import * as ${name} from "../../${target.default}"; export { ${name} };`;
  });
mkdirSync("build/api", { recursive: true });
writeFileSync("build/api/index.d.ts", lines.join("\n"));

const ignored = { logLevel: "none" };
const config = ExtractorConfig.prepare({
  configObjectFullPath: undefined,
  packageJsonFullPath: resolve("package.json"),
  configObject: {
    projectFolder: resolve("."),
    mainEntryPointFilePath: "build/api/index.d.ts",
    newlineKind: "lf",
    compiler: {
      overrideTsconfig: {
        compilerOptions: { target: "es2022", module: "preserve", strict: true, types: [] },
        files: ["build/api/index.d.ts"],
      },
    },
    apiReport: {
      enabled: true,
      reportFileName: "prall",
      reportFolder: ".",
      reportTempFolder: "build/api",
      includeForgottenExports: true,
    },
    messages: {
      compilerMessageReporting: { default: { logLevel: "error" } },
      extractorMessageReporting: {
        default: { logLevel: "error" },
        "ae-undocumented": { logLevel: "error" },
        // Every export is public, and base classes are in the report without being exports.
        "ae-missing-release-tag": ignored,
        "ae-forgotten-export": ignored,
      },
      tsdocMessageReporting: { default: ignored },
    },
  },
});

const { succeeded, apiReportChanged } = Extractor.invoke(config, {
  localBuild: update,
  printApiReportDiff: !update,
});
if (apiReportChanged && !update) console.error("If this change is meant, run `npm run api`.");
process.exitCode = succeeded ? 0 : 1;
