// After a deliberate change to the engine, `npm run hashes` rewrites hashes.json from Node's result.
import { readFileSync } from "node:fs";
import { World } from "prall";
import { saveWorld } from "prall/save";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { useChromium } from "../browser/chromium.ts";
import { everything, playOn } from "../save/everything.ts";
import { runInBun, runInFirefox, serveSuite } from "./runtimes.ts";
import { EVENTS, runSuite } from "./suite.ts";

const golden = () => JSON.parse(readFileSync(new URL("hashes.json", import.meta.url), "utf8"));

test("Node gives the golden hashes", async () => {
  await expect(`${JSON.stringify(runSuite(), null, 2)}\n`).toMatchFileSnapshot("hashes.json");
});

describe("another runtime", () => {
  const open = useChromium();
  const runtimes = {
    Bun: runInBun,
    Firefox: runInFirefox,
    async Chromium(call) {
      const { url, result } = await serveSuite(call);
      await open(url);
      return result;
    },
  };

  test.each(Object.entries(runtimes))(
    "%s gives the golden hashes, and goes on from Node's saves as Node does",
    async (_, run) => {
      const worlds = [1, 2, 3].map((seed) => everything(seed, 40 * seed));
      const saves = JSON.stringify(worlds.map((world) => [...saveWorld(world)]));
      const later = worlds.map((world) => playOn(world, 120).hash());
      expect(await run(`[runSuite(), playSaves(${saves})]`)).toEqual([golden(), later]);
    },
  );
});

test("the suite calls every method of a world, and meets every event", () => {
  const measuring = ["constructor", "profileStep", "stats"];
  const methods = [World.prototype, Object.getPrototypeOf(World.prototype)].flatMap((prototype) =>
    Object.entries(Object.getOwnPropertyDescriptors(prototype))
      .filter(([name, { value }]) => typeof value === "function" && !measuring.includes(name))
      .map(([name]) => ({ name, spy: vi.spyOn(prototype, name) })),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  const unheard = new Set(EVENTS);
  runSuite((world) => EVENTS.forEach((name) => world.on(name, () => unheard.delete(name))));
  const unused = methods.filter(({ spy }) => spy.mock.calls.length === 0);
  expect([...unused.map(({ name }) => name), ...unheard]).toEqual([]);
});
