import { seededRandom } from "prall";
import { Track, idealLine } from "prall/racing";
import { percentile } from "../statistics.ts";
import { allocatedBytes } from "./allocation.ts";
import { count, figure, printTable } from "./table.ts";

const KILOMETRES = [1, 5, 20, 60];
const TURNS = 5;
/** Metres. The road is as wide as a circuit's. */
const POINT_GAP = 60;
const WIDTH = 12;

/** A ring whose points stray to either side, so that every kilometre is as twisty as any other. */
function generateTrack(kilometres: number): Track {
  const random = seededRandom(kilometres);
  const total = Math.round((1000 * kilometres) / POINT_GAP / 1.1);
  const points = Array.from({ length: total }, (_, i) => {
    const angle = (2 * Math.PI * i) / total;
    const radius = POINT_GAP * (total / (2 * Math.PI) + random() - 0.5);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return new Track({ points, width: WIDTH });
}

export function reportLine(): void {
  const tracks = KILOMETRES.map(generateTrack);
  const times = tracks.map((): number[] => []);
  // The tracks take turns, so that a change in the machine's speed hits them alike.
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [i, track] of tracks.entries()) {
      const start = performance.now();
      idealLine(track);
      times[i].push(performance.now() - start);
    }
  }
  const rows = tracks.map((track, i) => {
    const kilometres = track.length / 1000;
    const ms = percentile(times[i], 0.5);
    const megabytes = allocatedBytes(() => idealLine(track)) / 1e6;
    const gain = 1 - idealLine(track).lapTime / idealLine(track, { goal: "curvature" }).lapTime;
    const figures = [ms / kilometres, megabytes / kilometres, 100 * gain].map(figure);
    return [figure(kilometres), count(ms), ...figures];
  });
  printTable(
    "idealLine on generated tracks",
    ["km", "ms", "ms/km", "MB allocated/km", "% faster than least curvature"],
    rows,
  );
}
