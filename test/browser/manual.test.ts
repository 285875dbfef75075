import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();

test("every page of the docs is on the site, with its pictures and demos, and fits a phone", async () => {
  const page = await open(url("#/manual"), { viewport: { width: 390, height: 720 } });
  await page.locator("article h1").waitFor();
  for (const file of readdirSync("docs").filter((name) => name.endsWith(".md"))) {
    const address = `#/manual/${file.slice(0, -".md".length)}`;
    await page.goto(url(address));
    await page
      .locator(`.manual nav a[href="${address}"][aria-current]`)
      .waitFor({ state: "attached" });
    for (const demo of await page.locator(".demo").all())
      await demo.locator("canvas").first().waitFor();
    for (const picture of await page.locator("article img").all())
      await picture.evaluate((image) => image.decode());
    expect(await page.evaluate(() => document.documentElement.scrollWidth), file).toBe(390);
  }
}, 180_000);

test("a search leads to a section, and a demo opens in the playground", async () => {
  const page = await open(url("#/manual"));
  await page.getByRole("searchbox").fill("ghost");
  await page.getByText("Racing › Ghosts").waitFor();
  expect(await page.locator(".findings").textContent()).not.toContain("What the host does");
  await page.getByRole("searchbox").fill("puley");
  await page.locator('.findings a[href="#/manual/joints.pulley"]').click();
  await expect.poll(async () => (await page.locator("#pulley").boundingBox())?.y).toBeLessThan(300);
  await page.getByRole("link", { name: "Open in the playground" }).click();
  await expect.poll(() => page.locator(".cm-content").textContent()).toContain("world.hinge(");
});
