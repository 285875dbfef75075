// Installs the package in empty folders, as a user does, and runs it there.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { useChromium } from "../browser/chromium.ts";
import { testPackage } from "./package.ts";
import { recipePackages, testRecipes } from "./recipes.ts";
import { testWorkerd, workerdPackage } from "./workerd.ts";

const scratch = mkdtempSync(join(tmpdir(), "prall-install-"));
const open = useChromium();
const report = "The ball rests at 4.0 m, in a picture of 2 shapes. Bad input throws a PrallError.";
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function outputOf(cwd: string, command: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(command, args, { cwd });
  return stdout.trim();
}

function packed() {
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz"))!,
  );
}

async function tarball() {
  await outputOf(".", "npm", "pack", "--pack-destination", scratch);
  return packed();
}

/** A repository of the working tree, so that changes are tested before they are committed. */
async function gitUrl() {
  const repository = join(scratch, "repository");
  const files = await outputOf(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter((path) => existsSync(path))) {
    cpSync(file, join(repository, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  await outputOf(repository, "git", "init");
  await outputOf(repository, "git", "add", ".");
  await outputOf(
    repository,
    "git",
    ...author,
    "commit",
    "--no-gpg-sign",
    "-m",
    "Copy the working tree",
  );
  return `git+${pathToFileURL(repository)}`;
}

describe.each([
  { name: "a tarball", source: tarball, withRecipes: true },
  { name: "a git URL", source: gitUrl },
])("installed from $name", ({ source, withRecipes }) => {
  const app = join(scratch, source.name);
  const vite = { root: app, configFile: false, logLevel: "warn" } as const;
  const address = { host: "127.0.0.1", port: 0 };

  beforeAll(async () => {
    cpSync("test/install/app", app, { recursive: true });
    const others = withRecipes ? [...recipePackages, workerdPackage] : [];
    await outputOf(app, "npm", "install", "--no-audit", "--no-fund", await source(), ...others);
  });

  if (source === tarball) testPackage(app, outputOf, packed);
  if (withRecipes) testWorkerd(app, outputOf);
  if (withRecipes) testRecipes(app, outputOf, open);

  test("it runs in Node", async () => {
    expect(await outputOf(app, "node", "print.js")).toBe(report);
  });

  test("its types pass a strict check", async () => {
    expect(await outputOf(app, "node", resolve("node_modules/typescript/bin/tsc"))).toBe("");
  });

  test("it runs in Vite's development server, with no configuration", async () => {
    const server = await createServer({ ...vite, server: address });
    onTestFinished(() => server.close());
    await server.listen();
    const page = await open(server.resolvedUrls!.local[0]);
    await expect(page.locator("output").textContent()).resolves.toBe(report);
  });

  test("it runs in Vite's production build, with no configuration", async () => {
    await build(vite);
    const server = await preview({ ...vite, preview: address });
    onTestFinished(() => server.close());
    const page = await open(server.resolvedUrls!.local[0]);
    await expect(page.locator("output").textContent()).resolves.toBe(report);
  });
});
