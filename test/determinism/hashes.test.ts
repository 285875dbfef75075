// After a deliberate change to the engine, `npm run hashes` rewrites hashes.json from Node's result.
import { readFileSync } from "node:fs";
import { World } from "prall";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { useChromium } from "../browser/chromium.ts";
import { runInBun, runInFirefox, serveSuite } from "./runtimes.ts";
import { EVENTS, runSuite } from "./suite.ts";

const golden = () => JSON.parse(readFileSync(new URL("hashes.json", import.meta.url), "utf8"));

test("Node gives the golden hashes", async () => {
  await expect(`${JSON.stringify(runSuite(), null, 2)}\n`).toMatchFileSnapshot("hashes.json");
});

test("Bun gives the golden hashes", async () => {
  expect(await runInBun()).toEqual(golden());
});

test("Firefox gives the golden hashes", async () => {
  expect(await runInFirefox()).toEqual(golden());
});

describe("Chromium", () => {
  const open = useChromium();

  test("gives the golden hashes", async () => {
    const { url, result } = await serveSuite();
    await open(url);
    expect(await result).toEqual(golden());
  });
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
