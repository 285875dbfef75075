import { type Command, Option } from "commander";
import { PrallError } from "../physics/index.ts";
import {
  type Line,
  type LineOptions,
  type ReadTrackOptions,
  type Track,
  idealLine,
  readTrack,
  trackLimits,
} from "../racing/index.ts";
import { FORMATS } from "../racing/read/options.ts";
import { count, nonNegativeNumber, positiveNumber } from "./arguments.ts";
import { OutputFile, about, checkDifferentFiles, readText } from "./files.ts";
import { plotLine } from "./line-plot.ts";

interface Options extends ReadTrackOptions, LineOptions {
  open?: boolean;
  out?: string;
  plot?: string;
}

const COLUMNS = {
  x_m: "x",
  y_m: "y",
  speed_mps: "speed",
  distance_m: "distance",
  time_s: "time",
  heading_rad: "heading",
  curvature_radpm: "curvature",
  acceleration_mps2: "acceleration",
} as const;

const MORE_HELP = `
It prints the lap time. Exit codes: 0 done, 1 a file or the track is at fault,
2 wrong usage.

Examples:
  prall line circuit.csv --out line.csv --plot line.svg
  prall line lap.gpx --width 10
  prall line drawing.svg --width 12 --length 4200
  prall line left.kml right.kml`;

export function addLineCommand(program: Command): void {
  program
    .command("line")
    .description("find the fastest line round a track, with its speeds and lap time")
    .argument("<track>", "a track file: CSV, GeoJSON, GPX, KML or SVG")
    .argument("[edge]", "a second file, if each holds one edge of the road")
    .option("--out <file>", "write the line as CSV")
    .option("--plot <file>", "write the track, the line and its speed as SVG")
    .optionsGroup("The car:")
    .option("--grip <m/s²>", "the most that the tyres give", positiveNumber, 12)
    .option("--engine <m/s²>", "the most that the engine gives", positiveNumber, 6)
    .option("--top-speed <m/s>", "the highest speed", positiveNumber, 70)
    .option("--air-drag <1/m>", "air slows the car by this times speed²", nonNegativeNumber, 0)
    .option("--clearance <m>", "from the line to either edge", nonNegativeNumber, 0.75)
    .addOption(
      new Option("--goal <goal>", "what to make least")
        .choices(["time", "curvature", "length"])
        .default("time"),
    )
    .optionsGroup("What the file lacks:")
    .option("--width <m>", "the road's full width", positiveNumber)
    .addOption(
      new Option("--length <m>", "scale the track to this length")
        .argParser(positiveNumber)
        .conflicts("scale"),
    )
    .option("--scale <factor>", "multiply its coordinates and widths", positiveNumber)
    .addOption(new Option("--closed", "the track is a lap").conflicts("open"))
    .option("--open", "the track has a start and an end")
    .addOption(
      new Option("--path <number>", "which of its lines is the track")
        .argParser(count)
        .conflicts("edges"),
    )
    .option("--edges", "its two longest lines are the road's edges")
    .addOption(new Option("--format <name>", "its format").choices(FORMATS))
    .addHelpText("after", MORE_HELP)
    .action(findLine);
}

function loadTrack(paths: string[], options: Options): Track {
  const { format, width, scale, length, path, edges } = options;
  const closed = options.open ? false : options.closed;
  const [first, second] = paths.map((each) => readText(each, trackLimits.characters));
  const text = second === undefined ? first : ([first, second] as const);
  try {
    return readTrack(text, { format, width, scale, length, closed, path, edges });
  } catch (cause) {
    if (!(cause instanceof PrallError)) throw cause;
    const message = cause.message.replaceAll(/the option (?=\w)/g, "--");
    throw new PrallError(cause.code, `${paths.join(" and ")}: ${message}`, { cause });
  }
}

function table({ points }: Line): string {
  const keys = Object.values(COLUMNS);
  const rows = points.map((point) => keys.map((key) => point[key].toFixed(6)).join());
  return `${[Object.keys(COLUMNS).join(), ...rows].join("\n")}\n`;
}

function summary(track: Track, { lapTime, length, points }: Line): string[] {
  const slowest = points.reduce((least, { speed }) => Math.min(least, speed), Infinity);
  const fastest = points.reduce((most, { speed }) => Math.max(most, speed), 0);
  return [
    `${track.closed ? "lap time" : "time"}: ${lapTime.toFixed(3)} s`,
    `line: ${length.toFixed(1)} m, at ${slowest.toFixed(1)} to ${fastest.toFixed(1)} m/s`,
    `track: ${track.length.toFixed(1)} m, ${track.closed ? "closed" : "open"}`,
  ];
}

function findLine(
  path: string,
  edge: string | undefined,
  options: Options,
  command: Command,
): void {
  const inputs = edge === undefined ? [path] : [path, edge];
  checkDifferentFiles(command, "the track", [...inputs, options.out, options.plot]);
  const track = loadTrack(inputs, options);
  const out = options.out === undefined ? undefined : new OutputFile(options.out);
  const plot = options.plot === undefined ? undefined : new OutputFile(options.plot);
  const { grip, engine, topSpeed, airDrag, clearance, goal } = options;
  const line = about(path, () =>
    idealLine(track, { grip, engine, topSpeed, airDrag, clearance, goal }),
  );
  const facts = summary(track, line);
  out?.write(table(line));
  plot?.write(plotLine(track, line, facts));
  out?.finish();
  plot?.finish();
  console.log(facts.join("\n"));
}
