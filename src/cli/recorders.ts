// What `prall run` writes. Each recorder sees the world at the start and after every step.
import { defaultTheme, drawSvg } from "../draw/index.ts";
import type { Body, Point, World } from "../physics/index.ts";
import { csvLines } from "../draw/csv.ts";
import type { OutputFile } from "./files.ts";

export interface Recording {
  world: World;
  /** The bodies to follow. */
  bodies: readonly Body[];
  steps: number;
}

export type Recorder = (step: number) => void;

const COLUMNS = ["x", "y", "angle", "vx", "vy", "angularVelocity"] as const;
/** A longer or more crowded run is thinned to these, which keeps the picture to a few megabytes. */
const POINTS_PER_TRAIL = 5000;
const POINTS_PER_PICTURE = 250_000;

export function tableRecorder(recording: Recording, file: OutputFile, every: number): Recorder {
  const { world, bodies, steps } = recording;
  const positions = new Map(world.bodies.map((body, position) => [body, position]));
  file.write(`time,body,tag,${COLUMNS.join()}\n`);
  return (step) => {
    if (step % every !== 0 && step !== steps) return;
    // Without the rounding, three steps of 0.1 s would read 0.30000000000000004.
    const time = Number(world.time.toPrecision(14));
    const rows = bodies.map((body) => {
      return [time, positions.get(body), body.tag, ...COLUMNS.map((name) => body[name])];
    });
    file.write(csvLines(rows));
  };
}

export function pictureRecorder({ world, bodies, steps }: Recording, file: OutputFile): Recorder {
  const points = Math.min(POINTS_PER_TRAIL, POINTS_PER_PICTURE / bodies.length);
  const every = Math.max(1, Math.ceil(steps / points));
  const { dynamic: palette } = defaultTheme;
  const colors = new Map(bodies.map((body, index) => [body, palette[index % palette.length]]));
  const trails = bodies.map((body) => ({ points: [] as Point[], color: colors.get(body) }));
  return (step) => {
    if (step % every !== 0 && step !== steps) return;
    bodies.forEach(({ x, y }, index) => trails[index].points.push({ x, y }));
    if (step !== steps) return;
    const picture = drawSvg(world, {
      trails,
      tags: true,
      color: (body) => colors.get(body),
      area: world.toOptions().bounds,
      camera: { yUp: world.gravity.y < 0 },
    });
    file.write(picture);
  };
}
