import { expect, test } from "vitest";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const url = useServer({
  root: "test/browser/blank",
  cacheDir: "../../../node_modules/.vite/blank",
});
const open = useChromium();

test("20,000 worlds are alive at once, each with its own bodies", async () => {
  const page = await open(url());
  const falling = await page.evaluate(() => {
    const worlds = Array.from({ length: 20_000 }, () => new World());
    const balls = worlds.map((world, x) => world.circle({ x, radius: 1 }));
    for (const world of worlds) world.step();
    return balls.filter(({ x, vy }, index) => x === index && Math.abs(vy - 9.81 / 60) < 1e-6)
      .length;
  });
  expect(falling).toBe(20_000);
});
