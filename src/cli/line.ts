import { type Command, Option } from "commander";
import { check } from "../physics/helpers.ts";
import { PrallError } from "../physics/index.ts";
import {
  type Line,
  type LineOptions,
  type ReadTrackOptions,
  type Track,
  TrackFile,
  type TrackReading,
  idealLine,
  lineToCsv,
  readTrack,
  trackLimits,
} from "../racing/index.ts";
import { FORMATS } from "../racing/read/options.ts";
import { count, nonNegativeNumber, positiveNumber } from "./arguments.ts";
import { OutputFile, about, checkDifferentFiles, readBytes } from "./files.ts";
import { plotLine } from "./line-plot.ts";

interface Options extends ReadTrackOptions, LineOptions {
  open?: boolean;
  out?: string;
  plot?: string;
}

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
    .argument("<track>", "a track file: CSV, GeoJSON, GPX, KML, KMZ or SVG")
    .argument("[edge]", "a second file, if each holds one edge of the road")
    .option("--out <file>", "write the line as CSV")
    .option("--plot <file>", "write the track, the line and its speed as SVG")
    .optionsGroup("The car:")
    .option("--grip <m/s²>", "the most that the tyres give", positiveNumber, 12)
    .option("--engine <m/s²>", "the most that the engine gives", positiveNumber, 6)
    .option("--top-speed <m/s>", "the highest speed", positiveNumber, 70)
    .option("--downforce <1/m>", "the grip grows by this times speed²", nonNegativeNumber, 0)
    .option("--power <W/kg>", "the engine gives at most this over the speed", positiveNumber)
    .option("--brakes <m/s²>", "the most that the brakes give", positiveNumber)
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
    .option("--lap <number>", "which lap of a session is the track", count)
    .option("--edges", "its two longest lines are the road's edges")
    .addOption(new Option("--format <name>", "its format").choices(FORMATS))
    .addHelpText("after", MORE_HELP)
    .action(findLine);
}

/** Which line and lap of the file became the track, for the user to check. */
function describeChoice(file: TrackFile, reading: TrackReading): string {
  const { lines, laps, lap, unscaledLength } = reading;
  const names = lines.map(({ path, name }) => `${path}${name ? ` (${check.describe(name)})` : ""}`);
  const { time } = laps[lap - 1] ?? {};
  return [
    `read: ${names.length > 1 ? `the edges ${names.join(" and ")}` : `line ${names[0]}`}`,
    laps.length > 1 && `lap ${lap} of ${laps.length}${time ? ` (${time.toFixed(2)} s)` : ""}`,
    file.unit === "degrees" && "in degrees",
    `${unscaledLength.toFixed(1)} ${file.unit === "drawing" ? "units" : "m"} long before any scaling`,
  ]
    .filter(Boolean)
    .join(", ");
}

function loadTrack(paths: string[], options: Options): { track: Track; choice: string } {
  const { format, width, scale, length, path, lap, edges } = options;
  const closed = options.open ? false : options.closed;
  const wanted = { format, width, scale, length, closed, path, lap, edges };
  const [first, second] = paths.map((each) => readBytes(each, trackLimits.characters));
  try {
    if (second) {
      const { length } = readTrack([first, second], { ...wanted, scale: 1, length: undefined });
      const choice = `read: one edge from each file, ${length.toFixed(1)} long before any scaling`;
      return { track: readTrack([first, second], wanted), choice };
    }
    const file = new TrackFile(first, { format });
    const reading = file.read(wanted);
    return { track: reading.track, choice: describeChoice(file, reading) };
  } catch (cause) {
    if (!(cause instanceof PrallError)) throw cause;
    const message = cause.message.replaceAll(/the option (?=\w)/g, "--");
    throw new PrallError(cause.code, `${paths.join(" and ")}: ${message}`, { cause });
  }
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
  const { track, choice } = loadTrack(inputs, options);
  const out = options.out === undefined ? undefined : new OutputFile(options.out);
  const plot = options.plot === undefined ? undefined : new OutputFile(options.plot);
  const { grip, engine, topSpeed, airDrag, downforce, power, brakes, clearance, goal } = options;
  const line = about(path, () =>
    idealLine(track, {
      grip,
      engine,
      topSpeed,
      airDrag,
      downforce,
      power,
      brakes,
      clearance,
      goal,
    }),
  );
  const facts = summary(track, line);
  out?.write(lineToCsv(line));
  plot?.write(plotLine(track, line, facts));
  out?.finish();
  plot?.finish();
  console.log([...facts, choice].join("\n"));
}
