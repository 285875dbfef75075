import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { bundleSingleFile } from "../../scripts/single-file.js";
import { sources } from "../../site/examples.ts";
import { packLink } from "../../site/saving/links.ts";
import { useChromium } from "./chromium.ts";
import {
  FALLING,
  STUCK,
  code,
  press,
  problem,
  seen,
  seenIn,
  sketchOf,
  useBuiltSite,
  write,
} from "./playground-page.ts";

const { folder, url } = useBuiltSite();
const open = useChromium();
const openWith = (source) => open(url(`#/edit/${packLink(source)}`));

test("the gallery draws its pictures, and asks for nothing outside its own folder", async () => {
  const page = await open("about:blank");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url("#/"));
  await expect
    .poll(() => page.locator(".picture img").count(), { timeout: 50_000 })
    .toBe(sources.size);
  expect(
    requests.filter((each) => !each.startsWith(url("")) && !/^(data|blob):/.test(each)),
  ).toEqual([]);
});

test.each(["new", ...sources.keys()])("%s runs in the playground", async (name) => {
  const page = await open(url(`#/edit/${name}`));
  await expect.poll(() => page.getByLabel("Timeline").getAttribute("max")).not.toBe("0");
  expect(await page.locator(".problem").isVisible()).toBe(false);
});

test("an edit runs by itself and survives a reload; Reset can be undone", async () => {
  const page = await open(url("#/edit/new"));
  const edited = sketchOf("globalThis.seen = 42 as number;");
  await write(page, edited);
  await expect.poll(() => seen(page)).toBe(42);
  await page.reload();
  await expect.poll(() => code(page)).toBe(edited);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Reset");
  expect(await code(page)).toContain("Change anything");
  await page.keyboard.press("Control+z");
  await page.reload();
  await expect.poll(() => code(page)).toBe(edited);
});

test.each([
  ["syntax", sketchOf("", "const = 1;"), /Line 4\s+Unexpected token/],
  ["set-up", sketchOf("", "s.world.circle({ radius: -1 });"), /Line 4\s+circle: radius/],
  ["update", sketchOf("s.update(() => {", "", "missing();", "});"), /Line 5\s+missing is not/],
  ["a promise", sketchOf("Promise.resolve().then(() => missing());"), /Line 3\s+missing is not/],
  ["a thrown text", sketchOf("", 'throw "boom";'), /Line 4\s+boom/],
  [
    "a recursion",
    "const f = (n) => (n ? f(n - 1) + f(n - 1) : 1);\nf(99);",
    /Line 1\s+This loop was stopped/,
  ],
  ["an import", '\nimport { Wrold } from "prall";\nWrold;', /Line 2\s+.*Wrold/],
  ["an endless loop", sketchOf("", "while (true) {}"), /Line 4\s+This loop was stopped/],
  ["a loop that catches", "for (;;) try { for (;;); } catch {}", /Line 1\s+This loop was stopped/],
])("an error in %s is shown at its line, and the draft stays", async (_, source, message) => {
  const page = await open(url("#/edit/new"));
  await write(page, source);
  await expect.poll(() => problem(page)).toMatch(message);
  expect(await page.locator(".cm-line.failed").count()).toBe(1);
  await page.reload();
  await expect.poll(() => code(page)).toBe(source);
});

test("a sketch that hangs without a loop is stopped, and does not start again by itself", async () => {
  const page = await open(url("#/edit/new"));
  const source = STUCK;
  await write(page, source);
  await expect.poll(() => problem(page)).toContain("stopped responding");
  await page.reload();
  await expect.poll(() => code(page)).toBe(source);
  expect(await problem(page)).toContain("stopped responding");
  expect(await page.locator("iframe").count()).toBe(0);
  await write(page, sketchOf("globalThis.seen = 1;"));
  await expect.poll(() => seen(page)).toBe(1);
});

test("a shared link opens the same code elsewhere, and leaves one's own draft alone", async () => {
  const author = await open(url("#/edit/new"));
  await write(author, FALLING);
  await press(author, "Share");
  const link = await author.getByLabel("Link").inputValue();

  const reader = await open(url("#/edit/new"));
  await write(reader, "// mine");
  await reader.goto(link);
  await expect.poll(() => code(reader)).toBe(FALLING);
  await write(reader, "// my copy");
  await reader.reload();
  await expect.poll(() => code(reader)).toBe("// my copy");
  await reader.getByLabel("Sketch", { exact: true }).selectOption("new");
  await expect.poll(() => code(reader)).toBe("// mine");
});

test("shared code reaches neither the site's storage nor its page", async () => {
  const reads =
    "() => localStorage, () => parent.localStorage, () => parent.document, () => document.cookie";
  const page = await openWith(
    `globalThis.seen = [${reads}].map((read) => { try { read(); } catch (error) { return error.name; } });`,
  );
  await expect.poll(() => seen(page)).toEqual(Array(4).fill("SecurityError"));
});

test("a broken link gives a message", async () => {
  const page = await open(url(`#/edit/${packLink(FALLING).slice(0, -20)}`));
  await expect.poll(() => problem(page)).toContain("This link is broken");
});

test("a second tab follows the draft, and plays it", async () => {
  const page = await open(url("#/edit/new"));
  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await other.locator(".cm-content").waitFor();
  const edited = sketchOf("globalThis.seen = 7;");
  await write(page, edited);
  await expect.poll(() => code(other)).toBe(edited);
  await expect.poll(() => seen(other)).toBe(7);
});

test("code with no sketch gets a hint", async () => {
  const page = await openWith("const answer = 42;");
  await expect.poll(() => problem(page)).toMatch(/sketch\(/);
});

test("completion knows members, options and names from prall's types", async () => {
  const page = await open(url("#/edit/new"));
  const offered = () => page.locator(".cm-completionLabel").allTextContents();
  for (const [typed, expected] of [
    ["s.world.rayc", ["raycast", "raycastAll"]],
    ["s.world.circle({ resti", ["restitution"]],
    ['s.world.circle({ material: "foot', ["football"]],
  ]) {
    await write(page, sketchOf(""));
    await page.keyboard.press("ArrowUp");
    await page.keyboard.type(typed);
    await expect.poll(offered).toEqual(expect.arrayContaining(expected));
  }
});

test("the timeline goes back along the fall, a step is 1/60 s, and play goes on from there", async () => {
  const page = await openWith(FALLING);
  await expect.poll(async () => (await seen(page))?.time).toBeGreaterThan(1);
  await press(page, "Pause");
  await page.getByRole("button", { name: "Play" }).waitFor();
  await page.getByLabel("Timeline").fill("30");
  await expect.poll(async () => (await seen(page)).time).toBeCloseTo(0.5, 1);
  const back = await seen(page);
  expect(back.y).toBeCloseTo((981 * back.time ** 2) / 2, 0);
  await press(page, "Step");
  await expect.poll(async () => (await seen(page)).time).toBeCloseTo(back.time + 1 / 60, 5);
  await press(page, "Play");
  await expect.poll(async () => (await seen(page)).y).toBeGreaterThan(back.y + 100);
});

test("the download runs from disk", async () => {
  const page = await openWith(`${FALLING}\ndocument.title = "</script> Grüße";`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  const fromDisk = await open(pathToFileURL(path).href, { offline: true });
  await expect.poll(async () => (await seenIn(fromDisk))?.y).toBeGreaterThan(100);
  expect(await fromDisk.title()).toBe("</script> Grüße");
});

test("a liquid is completed in the editor, runs there, and runs in the download", async () => {
  const pouring = (...lines) =>
    `import { createFluid } from "prall/fluid";\n${sketchOf(
      "s.world.walls();",
      "const water = createFluid(s.world, { spacing: 10 });",
      "water.fill({ x: 320, y: 100, width: 100, height: 100 });",
      "s.update(() => (globalThis.seen = water.countIn({ x: 320, y: 350, width: 640, height: 100 })));",
      ...lines,
    )}`;
  const page = await openWith(pouring());
  await expect.poll(() => seen(page)).toBe(100);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const path = join(folder, "liquid.html");
  await download.saveAs(path);
  const fromDisk = await open(pathToFileURL(path).href, { offline: true });
  await expect.poll(() => seenIn(fromDisk)).toBe(100);

  await page.bringToFront();
  await write(page, pouring(""));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("water.visc");
  await expect
    .poll(() => page.locator(".cm-completionLabel").allTextContents())
    .toContain("viscosity");
});

test("the single file runs a sketch from a plain script element", async () => {
  writeFileSync(join(folder, "prall.min.js"), (await bundleSingleFile()).text);
  const script = FALLING.replace("prall/sketch", "./prall.min.js");
  const html = `<!doctype html><link rel="icon" href="data:,"><script type="module">${script}</script>`;
  writeFileSync(join(folder, "plain.html"), html);
  const page = await open(url("../../plain.html"));
  await expect.poll(async () => (await seenIn(page))?.y).toBeGreaterThan(100);
});
