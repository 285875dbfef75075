// The speed along the lap, and the time that a driven lap loses.
import type { ComparedPoint, Line } from "prall/racing";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";

const HEIGHT = 150;

const figure =
  (digits: number, unit: string): uPlot.Series.Value =>
  (_, value) =>
    value === null ? "–" : `${value.toFixed(digits)} ${unit}`;

const withUnit =
  (unit: string): uPlot.Axis.Values =>
  (_, ticks) =>
    ticks.map((tick) => `${tick} ${unit}`);

function table<T extends { trackDistance: number }>(
  points: T[],
  ...columns: ((point: T) => number)[]
): uPlot.AlignedData {
  const sorted = points.toSorted((a, b) => a.trackDistance - b.trackDistance);
  return [
    sorted.map(({ trackDistance }) => trackDistance),
    ...columns.map((column) => sorted.map(column)),
  ];
}

/** A lap may begin anywhere, and the chart begins at the track's start, so the loss is summed from there. */
function fromTrackStart(lap: ComparedPoint[]): ComparedPoint[] {
  let sum = 0;
  return lap
    .map((point, i) => ({ ...point, lost: point.lost - lap[Math.max(0, i - 1)].lost }))
    .sort((a, b) => a.trackDistance - b.trackDistance)
    .map((point) => ({ ...point, lost: (sum += point.lost) }));
}

export class Trace {
  readonly #chart: uPlot;

  constructor(place: HTMLElement, closed: AbortSignal) {
    const axis = {
      stroke: "#9aa3bf",
      font: `12px ${getComputedStyle(place).fontFamily}`,
      grid: { stroke: "#2a3045", width: 1 },
      ticks: { show: false },
    };
    const line = { width: 2, spanGaps: true, points: { show: false } };
    const options: uPlot.Options = {
      width: place.clientWidth,
      height: HEIGHT,
      scales: { x: { time: false } },
      series: [
        { label: "At", value: figure(0, "m") },
        { ...line, label: "Ideal", stroke: "#ffc15e", value: figure(0, "km/h") },
        { ...line, label: "Driven", stroke: "#6aa9ff", value: figure(0, "km/h") },
        { ...line, label: "Lost", stroke: "#ff3d81", value: figure(2, "s"), scale: "lost" },
      ],
      axes: [
        { ...axis, size: 26, values: withUnit("m") },
        { ...axis, size: 66, values: withUnit("km/h") },
        {
          ...axis,
          size: 44,
          values: withUnit("s"),
          side: 1,
          scale: "lost",
          stroke: "#ff3d81",
          grid: { show: false },
        },
      ],
    };
    this.#chart = new uPlot(options, undefined, place);
    const observer = new ResizeObserver(() =>
      this.#chart.setSize({ width: place.clientWidth, height: HEIGHT }),
    );
    observer.observe(place);
    closed.addEventListener("abort", () => {
      observer.disconnect();
      this.#chart.destroy();
    });
  }

  show(line: Line | undefined, lap: ComparedPoint[]): void {
    const ideal = table(line?.points ?? [], ({ speed }) => 3.6 * speed);
    const driven = table(
      fromTrackStart(lap),
      ({ speed }) => 3.6 * speed,
      ({ lost }) => lost,
    );
    this.#chart.setData(uPlot.join([ideal, driven]));
    this.#chart.root.classList.toggle("empty", !line);
    this.#chart.root.classList.toggle("compared", lap.length > 0);
  }
}
