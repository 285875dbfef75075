// Cloudflare's runtime compiles no bytes, so the package has a build for it with .wasm files.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";

export const workerdPackage = "workerd@1.20261211.1";

const PROGRAM = `
  import { World } from "prall";
  import { createFluid } from "prall/fluid";
  import { Track, idealLine } from "prall/racing";
  import { loadWorld, saveWorld } from "prall/save";

  export function run() {
    const world = new World();
    world.walls({ width: 8, height: 6 });
    world.circle({ x: 2, y: 1, vx: 3, radius: 0.3, material: "football" });
    createFluid(world, { pools: [{ area: { x: 4, y: 4, width: 2, height: 1 } }] });
    const copy = loadWorld(saveWorld(world));
    for (let step = 0; step < 120; step++) copy.step();
    const track = Track.fromPieces({ pieces: [{ radius: 50, angle: 2 * Math.PI }], width: 10 });
    return "result " + copy.hash() + " " + idealLine(track).lapTime;
  }
  export default { test: () => console.log(run()) };`;

export function testWorkerd(app: string, outputOf) {
  test("in workerd it steps, saves and solves to the same bits as in Node", async () => {
    const folder = join(app, "worker");
    mkdirSync(folder);
    writeFileSync(join(app, "worker.js"), PROGRAM);
    // As Wrangler bundles: with its condition, and with each .wasm file as a module of its own.
    await build({
      entryPoints: [join(app, "worker.js")],
      outdir: folder,
      bundle: true,
      format: "esm",
      conditions: ["workerd", "worker", "browser"],
      loader: { ".wasm": "copy" },
    });
    const files = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
    const modules = files.map((name) => `(name = "${name}", wasm = embed "${name}")`);
    const config = `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        modules = [(name = "worker.js", esModule = embed "worker.js"), ${modules}],
        compatibilityDate = "2025-06-01",
      ))]);`;
    writeFileSync(join(folder, "config.capnp"), config);

    const inNode = await outputOf(
      app,
      "node",
      "--eval",
      'import("./worker.js").then(({ run }) => console.log(run()))',
    );
    const printed = await outputOf(
      folder,
      "sh",
      "-c",
      "../node_modules/.bin/workerd test config.capnp 2>&1",
    );
    expect(inNode).toMatch(/^result \w{16} \d/);
    expect(printed).toContain(inNode);
  });
}
