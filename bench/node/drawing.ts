// What a frame costs Chromium's main thread, with each view.
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import type { studio as pageStudio, ViewName } from "../drawing/page.ts";
import { percentile } from "../statistics.ts";
import { findChromium } from "./find-chromium.ts";
import { figure, printTable } from "./table.ts";

/** In the page. */
declare const studio: typeof pageStudio;

const VIEWPORT = { width: 1280, height: 800 };
const WARM_UP_FRAMES = 10;
const TIMED_FRAMES = 21;

interface Cost {
  /** The thread's CPU time for a frame with `draw`, less that for one without. It includes a canvas's rasterising. */
  frame: number;
  /** The time on the clock until `draw` returns. */
  call: number;
}

async function bundlePage(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["bench/drawing/page.ts"],
    bundle: true,
    write: false,
    format: "esm",
    // Without the project's path aliases, "prall" is the built package that users get.
    tsconfigRaw: {},
    logLevel: "error",
  });
  return outputFiles[0].text;
}

async function openPage(browser: Browser, script: string): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addScriptTag({ type: "module", content: script });
  await page.waitForFunction(() => "studio" in window);
  return page;
}

async function measure(page: Page, scene: string, view: ViewName): Promise<Cost> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
  };
  const show = async (draws: boolean): Promise<Cost> => {
    const before = await busyMs();
    const call = await page.evaluate((draws) => studio.show(draws), draws);
    return { call, frame: (await busyMs()) - before };
  };

  await page.evaluate(([scene, view]) => studio.open(scene, view), [scene, view] as const);
  const [drawn, empty]: Cost[][] = [[], []];
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
    await page.evaluate(() => studio.advance());
    empty.push(await show(false));
    drawn.push(await show(true));
  }
  await page.close();
  const median = (costs: Cost[], part: keyof Cost): number =>
    percentile(
      costs.slice(WARM_UP_FRAMES).map((cost) => cost[part]),
      0.5,
    );
  return { frame: median(drawn, "frame") - median(empty, "frame"), call: median(drawn, "call") };
}

export async function reportDrawing(): Promise<void> {
  const { chromium } = await import("playwright-core");
  const script = await bundlePage();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const first = await openPage(browser, script);
    const rows: string[][] = [];
    for (const scene of await first.evaluate(() => studio.sceneNames)) {
      const canvas = await measure(await openPage(browser, script), scene, "canvas");
      const webgl = await measure(await openPage(browser, script), scene, "webgl");
      const figures = (["call", "frame"] as const).flatMap((part) => [
        canvas[part],
        webgl[part],
        canvas[part] / webgl[part],
      ]);
      rows.push([scene, ...figures.map(figure)]);
    }
    printTable(
      `Main-thread ms to draw, in Chromium ${browser.version()}. A GPU's time is not measured`,
      ["scene", "call: canvas", "WebGL", "ratio", "frame: canvas", "WebGL", "ratio"],
      rows,
    );
  } finally {
    await browser.close();
  }
}
