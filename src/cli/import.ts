import { basename, extname } from "node:path";
import type { Command } from "commander";
import { type LoadedMap, importLimits, loadLdtk, loadTiled } from "../import/index.ts";
import { saveLevel } from "../level/index.ts";
import { World } from "../physics/index.ts";
import { collect, positiveNumber } from "./arguments.ts";
import { OutputFile, about, checkDifferentFiles, readText } from "./files.ts";

interface ImportOptions {
  solid?: string[];
  level?: string;
  world?: string;
  scale: number;
  pixelsPerMeter?: number;
  out: string;
}

const MORE_HELP = `
Objects that get no body, such as spawn points, are listed in the level's data.objects.
Exit codes: 0 done, 1 a file failed, 2 wrong usage.

Example:
  prall import cave.tmx --solid Ground --out cave.json`;

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("turn a map from Tiled or LDtk into a level")
    .argument("<map>", "a .tmx, .tmj, .json or .ldtk file")
    .option("--solid <name>", "a layer, or an IntGrid value, that collides (repeatable)", collect)
    .requiredOption("--out <file>", "the level to write")
    .option("--level <name>", "which of an LDtk project's levels (default: the first)")
    .option("--world <name>", "which of its worlds")
    .option("--scale <number>", "the level's units in one pixel", positiveNumber, 1)
    .option(
      "--pixels-per-meter <number>",
      "one metre in those units (default: one tile)",
      positiveNumber,
    )
    .addHelpText("after", MORE_HELP)
    .action(run);
}

async function run(path: string, options: ImportOptions, command: Command): Promise<void> {
  checkDifferentFiles(command, "the map", [path, options.out]);
  const { solid, scale, level, world: home } = options;
  const isLdtk = extname(path).toLowerCase() === ".ldtk";
  if (!isLdtk && (level ?? home) !== undefined)
    command.error("error: --level and --world are for .ldtk files");
  const read = (each: string): string => readText(each, importLimits.characters);
  const load = (world: World, wanted: Parameters<typeof loadTiled>[2]): Promise<LoadedMap> =>
    isLdtk
      ? loadLdtk(world, path, { ...wanted, level, world: home })
      : loadTiled(world, path, wanted);

  // A first look, with nothing solid, tells the size of a tile and the names to choose from.
  const names = new Set<string>();
  const { tileSize } = await load(new World(), { read, scale, solid: (name) => !names.add(name) });
  const world = new World({ pixelsPerMeter: options.pixelsPerMeter ?? tileSize.x });
  const map = await load(world, { read, scale, solid });
  if (world.bodies.length === 0) {
    command.error(
      `error: nothing in the map collides; give --solid with some of: ${JSON.stringify([...names].slice(0, 40))}`,
    );
  }
  const objects = map.objects.filter(({ body }) => !body);
  world.data = {
    title: basename(path, extname(path)),
    ...map.data,
    ...(objects.length > 0 && { objects }),
  };
  const file = new OutputFile(options.out);
  file.write(`${JSON.stringify({ ...about(path, () => saveLevel(world)), bounds: map.bounds })}\n`);
  file.finish();
  const shapes = world.bodies.reduce((sum, body) => sum + body.shapes.length, 0);
  console.log(
    `bodies: ${world.bodies.length}\nshapes: ${shapes}\nother objects: ${objects.length}`,
  );
}
