import type { Area, World } from "prall";
import { buildWorld } from "../../bench/engines/prall.ts";
import { scenes } from "../../bench/scenes/index.ts";
import type { SceneEntry } from "../../bench/scenes/types.ts";
import { features } from "../features/index.ts";

export interface LiveScene {
  /** The last part of its address. */
  name: string;
  title: string;
  description: string;
  /** What the camera shows at first; the whole world if left out. */
  area?: Area;
  create(): World;
}

export interface SceneGroup {
  title: string;
  scenes: LiveScene[];
}

function fromBenchmark({ name, title, description, view, create }: SceneEntry): LiveScene {
  const { minX, minY, maxX, maxY } = view;
  const area = {
    x: (minX + maxX) / 2,
    y: (minY + maxY) / 2,
    width: maxX - minX,
    height: maxY - minY,
  };
  return { name, title, description, area, create: () => buildWorld(create()) };
}

/** What the picker offers. The first scene is the one that a visitor sees first. */
export const catalog: SceneGroup[] = [
  { title: "Benchmark scenes", scenes: scenes.map(fromBenchmark) },
  ...features,
];
