import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer();
const open = useChromium();

test("a race on a phone stops, starts again, times the engines and names one that fails", async () => {
  const page = await open(url("#/race/small-game"), { viewport: { width: 390, height: 844 } });
  const status = () => page.getByRole("status").textContent();
  const cells = (engine) => page.locator(`tr[data-engine=${engine}] td`).allTextContents();
  await page.route("**/engines/planck.ts", (route) =>
    route.fulfill({ contentType: "text/javascript", body: 'throw new Error("<b>torn</b>");' }),
  );
  for (const peer of ["Rapier", "matter-js"])
    await page.getByRole("checkbox", { name: peer }).uncheck();

  await page.getByRole("button", { name: "Start" }).click();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await status()).toContain("Stopped");

  await page.getByRole("button", { name: "Start" }).click();
  await expect.poll(status, { timeout: 50_000 }).toContain("planck failed to run");
  expect(await status()).toContain("Box2D v3");
  const time = expect.stringMatching(/\d ms$/);
  expect(await cells("prall")).toEqual([time, time, "1×", ""]);
  expect(await cells("box2d")).toEqual([time, time, expect.stringMatching(/\d×$/), ""]);
  expect(await page.locator("figure[data-engine=box2d] dl").textContent()).toContain("Escaped0");
  expect(await page.locator("figure[data-engine=planck] p").textContent()).toContain("<b>torn</b>");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a scene with a liquid races LiquidFun, and shows how each keeps its volume", async () => {
  const page = await open(url("#/race/puddle"));
  await expect
    .poll(() => page.locator("tbody th").allTextContents())
    .toEqual(["prall", "LiquidFun"]);
  expect(await page.getByRole("checkbox").count()).toBe(2);
  await page.getByRole("button", { name: "Start" }).click();
  await expect
    .poll(() => page.getByRole("status").textContent(), { timeout: 50_000 })
    .toMatch(/wins|too close/);
  const lost = async (engine) =>
    Number(
      (await page.locator(`figure[data-engine=${engine}] dl`).textContent()).match(
        /Volume lost(.*)%/,
      )[1],
    );
  expect(Math.abs(await lost("prall"))).toBeLessThan(5);
  expect(await lost("liquidfun")).toBeGreaterThan(10);
});
