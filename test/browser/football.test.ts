import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";
import { useChromium } from "./chromium.ts";
import { useServer } from "./server.ts";

const SMALL = { viewport: { width: 480, height: 400 } };
const MENU_ROW = { relay: 2, direct: 3 };

async function hostFromMenu(page, route) {
  await page.locator(".prall canvas").focus();
  for (let row = 0; row < MENU_ROW[route]; row++) {
    await page.keyboard.press("ArrowDown");
    await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
  }
  await page.keyboard.press("Enter");
  return page.getByLabel("Link for the other player").inputValue();
}

describe("on a phone", () => {
  const play = useExamples();

  test("a tap picks a mode, a drag dribbles, and the button shoots", async () => {
    const game = await play("football", { touch: true });
    await game.tap({ x: 0, y: -4 });
    await game.run(1.4);
    await game.drag({ x: -6, y: 0 }, { x: -6, y: 4 }, 0.4);
    await game.buttonDown("Kick");
    await game.run(0.2);
    await game.pointerUp();
    await game.step(2);
    expect(await game.read(({ sketch }) => sketch.group("ball")[0].vy)).toBeGreaterThan(10);
  });
});

describe("two pages", () => {
  const url = useServer({ root: "test/examples/page", cacheDir: "../../../build/vite-examples" });
  const open = useChromium();
  const texts = (page) => page.evaluate(() => game.texts);
  const cheers = (page) => page.evaluate(() => window.cheers);

  async function start(page) {
    await page.evaluate(() => window.start("football", { muted: true }));
    return page;
  }

  const countCheers = (page) =>
    page.evaluate(() => {
      window.cheers = 0;
      game.sketch.sound = (name) => (window.cheers += Number(name === "win"));
    });

  /** The computer's player holds this page's gamepad, until it has scored. */
  const playForOneGoal = (page) =>
    page.evaluate(`import("/@fs${resolve("examples/football/computer.ts")}").then((computer) => {
      navigator.getGamepads = () => {
        if (window.cheers > 0) return [];
        const { x, y, kick } = computer.computerInput(game.world.actors.at(-1), 1);
        return [{ connected: true, mapping: "standard", axes: [x, y], buttons: [{ pressed: kick }] }];
      };
    })`);

  test.each(["relay", "direct"])(
    "play to a goal and agree on the score, by the route %s",
    async (route) => {
      const host = await start(await open(url(), SMALL));
      const guest = await open(await hostFromMenu(host, route), SMALL);
      let relayed = 0;
      guest.on("websocket", (socket) => {
        socket.on("framesent", ({ payload }) => (relayed += Number(typeof payload !== "string")));
      });
      await start(guest);
      await Promise.all([countCheers(host), countCheers(guest)]);
      await playForOneGoal(guest);

      for (const page of [host, guest]) {
        await expect.poll(() => cheers(page), { timeout: 90_000 }).toBe(1);
        await expect.poll(() => texts(page)).toContain("0 : 1");
      }
      for (const page of [host, guest]) {
        await expect.poll(() => texts(page)).not.toContain("GOAL!");
        expect([await cheers(page), await texts(page)]).toEqual([
          1,
          expect.arrayContaining(["0 : 1"]),
        ]);
      }
      expect(relayed > 0).toBe(route === "relay");
    },
    120_000,
  );

  test("meet while the host's tab is hidden, turn a third away, and hear of leaving", async () => {
    const host = await start(await open(url(), SMALL));
    const link = await hostFromMenu(host, "relay");
    const setHidden = (hidden) =>
      host.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await setHidden(true);
    const guest = await start(await open(link, SMALL));
    await expect.poll(() => texts(guest)).toContain("1:59");
    await setHidden(false);

    const third = await start(await open(link, SMALL));
    await expect.poll(() => texts(third)).toContain("the game is full: it has 2 players");
    await guest.keyboard.press("Escape");
    await expect.poll(() => texts(host)).toContain("Waiting for a rival");

    await third.reload();
    await start(third);
    await expect.poll(() => texts(host)).not.toContain("Waiting for a rival");
    await host.keyboard.press("Escape");
    await expect.poll(() => texts(third)).toContain("the host has left the game");
  });
});

describe("on the site", () => {
  const url = useServer();
  const open = useChromium();

  test("the link leads to the match, which cannot be paused or wound back", async () => {
    const host = await open(url("#/play/football"), SMALL);
    const link = await hostFromMenu(host, "relay");
    expect(link).toMatch(/#\/play\/football\?join=relay-\w+$/);
    const guest = await open(link, SMALL);
    await host.getByLabel("Link for the other player").waitFor({ state: "detached" });
    for (const page of [host, guest]) {
      for (const name of ["pause", "step", "speed", "timeline"]) {
        await expect.poll(() => page.locator(`[name=${name}]`).isDisabled()).toBe(true);
      }
    }
    await host.locator("[name=restart]").click();
    await expect.poll(() => host.locator("[name=pause]").isEnabled()).toBe(true);
  });
});
