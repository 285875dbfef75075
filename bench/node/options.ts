import { parseArgs } from "node:util";
import { engines, type EngineName } from "../engines/index.ts";
import { allScenes, scenes } from "../scenes/index.ts";
import type { SceneEntry } from "../scenes/types.ts";
import { browserNames, type BrowserName } from "./browsers.ts";

const sceneNames = allScenes.map(({ name }) => name);
const engineNames = Object.keys(engines) as EngineName[];
const sectionNames = [
  "speed",
  "overheads",
  "profile",
  "scaling",
  "liquids",
  "line",
  "characters",
  "maps",
  "drawing",
] as const;

export const usage = `Usage: npm run bench -- [options]

  --scenes a,b      ${sceneNames.join(", ")}
  --engines a,b     ${engineNames.join(", ")}; times are relative to the first
  --sections a,b    ${sectionNames.join(", ")}
  --budget SECONDS  timed steps of one engine on one scene stop after this long (10)
  --browser NAME    ${browserNames.join(" or ")}; runs the speed section there`;

export type Section = (typeof sectionNames)[number];

export interface Options {
  help: boolean;
  scenes: SceneEntry[];
  engines: EngineName[];
  sections: Section[];
  budgetMs: number;
  browser?: BrowserName;
}

function pick<T extends string>(flag: string, list: string | undefined, known: readonly T[]): T[] {
  const names = (list?.split(",") ?? [...known]) as T[];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`--${flag} does not know "${unknown}"`);
  return names;
}

export function parseOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    args,
    options: {
      scenes: text,
      engines: text,
      sections: text,
      budget: text,
      browser: text,
      help: { type: "boolean" },
    },
  });
  const budget = Number(values.budget ?? 10);
  if (!(budget > 0)) throw new Error(`--budget must be a number above 0, got "${values.budget}"`);
  const browser = browserNames.find((name) => name === values.browser);
  if (values.browser !== undefined && !browser)
    throw new Error(`--browser does not know "${values.browser}"`);
  if (browser && (values.sections ?? "speed") !== "speed")
    throw new Error("--browser runs only the speed section");
  return {
    help: values.help ?? false,
    scenes:
      values.scenes === undefined
        ? [...scenes]
        : pick("scenes", values.scenes, sceneNames).map(
            (name) => allScenes[sceneNames.indexOf(name)],
          ),
    engines: pick("engines", values.engines, engineNames),
    sections: browser ? ["speed"] : pick("sections", values.sections, sectionNames),
    budgetMs: 1000 * budget,
    browser,
  };
}
