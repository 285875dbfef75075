import { expect, test } from "vitest";
import { allEntryNames } from "../../scripts/single-file.js";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();

test("the site leads to a reference of every entry point, with no internals, and back", async () => {
  const page = await open(url("#/rollback"));
  const main = page.locator(".col-content");
  await page.getByRole("link", { name: "API", exact: true }).click();
  await main.waitFor({ timeout: 150_000 });
  const listed = await main.locator(".tsd-member-summary-name").allTextContents();
  expect(listed.map((name) => name.trim()).sort()).toEqual(allEntryNames.toSorted());

  await main.getByRole("link", { name: "prall", exact: true }).click();
  await main.locator("#world").getByRole("link", { name: "World", exact: true }).click();
  await main.locator("#raycast").waitFor();
  expect(await main.locator("#engine").count()).toBe(0);

  const circle = main.locator(".tsd-member", { has: page.locator("#circle") });
  await circle.getByRole("link", { name: "ShorthandOptions" }).first().click();
  await main.getByRole("link", { name: "ShapeDimensions" }).click();
  await main.locator("#polygon").waitFor();
  expect(await main.textContent()).toMatch(/radius.*width.*points/s);

  await page.getByRole("link", { name: "The prall site" }).click();
  await page.getByRole("link", { name: "Gallery" }).waitFor();
}, 180_000);

test("/api without its slash has its style, and a call has an example that leads to the manual", async () => {
  const page = await open(url("api"));
  expect(page.url()).toBe(url("api/"));
  await page.goto(url("api/classes/prall.World.html"));
  const hinge = page.locator(".tsd-member", { has: page.locator("#hinge") });
  expect(await hinge.locator("pre").textContent()).toContain("world.hinge(");
  await hinge.getByRole("link", { name: "Joints" }).click();
  await page.locator("article #hinge").waitFor();
}, 180_000);
