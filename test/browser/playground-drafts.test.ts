import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packLink } from "../../site/saving/links.ts";
import { useChromium } from "./chromium.ts";
import { FALLING, code, press, useBuiltSite, write } from "./playground-page.ts";

const { url } = useBuiltSite();
const open = useChromium();
const names = (page) => page.locator("[name=sketch] option").allTextContents();

/** Presses a button, and answers its question: with a text, with yes, or with no. */
async function answer(page, button, reply) {
  page.once("dialog", (dialog) => (reply === false ? dialog.dismiss() : dialog.accept(reply)));
  await press(page, button);
}

test("a second sketch is made, renamed and deleted, and the first stays", async () => {
  const page = await open(url("#/edit/new"));
  await write(page, "// first");
  await press(page, "New");
  await expect.poll(() => code(page)).toContain("Change anything");
  await write(page, "// second");
  await answer(page, "Rename", "Mein Würfel");
  await page.reload();
  await expect.poll(() => code(page)).toBe("// second");
  expect(await names(page)).toContain("Mein-Würfel");
  await answer(page, "Delete");
  await expect.poll(() => code(page)).toBe("// first");
  expect(await names(page)).not.toContain("Mein-Würfel");
  await answer(page, "Reset", false);
  expect(await code(page)).toBe("// first");
});

test("Reset takes an edited shared sketch back to what was shared, also without its link", async () => {
  const page = await open(url(`#/edit/${packLink(FALLING)}`));
  await write(page, "// my copy");
  const name = await page.locator("[name=sketch]").inputValue();
  await page.goto(url(`#/edit/${name}`));
  await page.reload();
  await expect.poll(() => code(page)).toBe("// my copy");
  await answer(page, "Reset");
  expect(await code(page)).toBe(FALLING);
});

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

async function refuseToLeave(page) {
  const question = new Promise((done) =>
    page.once("dialog", (dialog) => dialog.dismiss().then(() => done(dialog.message()))),
  );
  await page.getByRole("link", { name: "Gallery" }).click();
  expect(await question).toContain("not saved");
}

test("with storage full, the playground asks before it is left, and downloads broken code", async () => {
  const page = await open(url("#/edit/new"));
  await fillStorage(page);
  await write(page, "const = 1;");
  await refuseToLeave(page);
  expect(await code(page)).toBe("const = 1;");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(readFileSync(await download.path(), "utf8")).toBe("const = 1;");
});

test("so does the level editor", async () => {
  const page = await open(url("#/levels"));
  await page.locator("canvas").focus();
  await fillStorage(page);
  for (const key of ["b", "Enter"]) await page.keyboard.press(key);
  await refuseToLeave(page);
  await expect.poll(() => page.url()).toContain("#/levels");
});
