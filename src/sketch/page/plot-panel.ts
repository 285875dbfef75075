import type uPlot from "uplot";
import { font } from "../render/styles.ts";
import { dataOf } from "../round/plots.ts";
import type { Plot } from "../round/progress.ts";
import { download } from "./download.ts";
import { append } from "./layout.ts";

const HEIGHT = 120;
const COLORS = [
  "#ffc15e",
  "#6aa9ff",
  "#4fd1b5",
  "#ff7a59",
  "#c792ea",
  "#f2e9dc",
  "#ff8fb1",
  "#a5d86e",
];

interface Chart {
  figure: HTMLElement;
  /** One for each series. */
  readouts: HTMLElement[];
  chart: uPlot;
  shown?: Plot;
}

function short(value: number): string {
  const rounded = Number(value.toPrecision(3));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-3 || size >= 1e6) ? rounded.toExponential() : String(rounded);
}

/** uPlot's own line and ranges take x to be sorted, which an orbit's is not. */
const inOrderOfTime: uPlot.Series.PathBuilder = (chart, series) => {
  const stroke = new Path2D();
  const [xs, ys] = [chart.data[0], chart.data[series] as number[]];
  ys.forEach((y, i) =>
    stroke.lineTo(chart.valToPos(xs[i], "x", true), chart.valToPos(y, "y", true)),
  );
  return { stroke };
};

function rangeOf(
  Library: typeof uPlot,
  columns: number[][],
  hasMargin: boolean,
): uPlot.Range.MinMax {
  const values = columns.flat();
  if (values.length === 0) return [0, 1];
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  return hasMargin || least === most ? Library.rangeNum(least, most, 0.1, true) : [least, most];
}

function chartOptions(Library: typeof uPlot, { columns, isTimed }: Plot): uPlot.Options {
  const axis = {
    stroke: "#9aa3bf",
    font: font(12, 400),
    grid: { stroke: "#2a3045", width: 1 },
    ticks: { show: false },
  };
  const columnsOf = (chart: uPlot): number[][] => chart.data as number[][];
  const lines = columns.slice(1).map((_, i) => ({
    stroke: COLORS[i],
    width: 1.5,
    // A formula often lies right on its measurement, which must still show.
    dash: i % 2 ? [6, 6] : undefined,
    points: { show: false },
    paths: inOrderOfTime,
  }));
  return {
    width: 0,
    height: HEIGHT,
    padding: [8, 12, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    scales: {
      x: {
        time: false,
        range: (chart) => rangeOf(Library, columnsOf(chart).slice(0, 1), !isTimed),
      },
      y: { range: (chart) => rangeOf(Library, columnsOf(chart).slice(1), true) },
    },
    series: [{}, ...lines],
    axes: [
      {
        ...axis,
        size: 22,
        values: (_, ticks) => ticks.map((tick) => short(tick) + (isTimed ? " s" : "")),
      },
      { ...axis, size: 52, space: 24, values: (_, ticks) => ticks.map(short) },
    ],
  };
}

async function exportCsv(plot: Plot): Promise<void> {
  const { name, columns, rows } = dataOf(plot);
  const { csvLines } = await import("../../draw/csv.ts");
  download(`${name}.csv`, csvLines([columns, ...rows]), "text/csv");
}

/** Shows a round's plots. uPlot loads only for a sketch that has some. */
export class PlotPanel {
  readonly #parent: HTMLElement;
  readonly #charts = new Map<string, Chart>();
  #library: typeof uPlot | undefined;
  #loading = false;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  refresh(plots: readonly Plot[]): void {
    if (plots.length > 0 && !this.#loading) {
      this.#loading = true;
      void import("uplot").then((module) => (this.#library = module.default));
    }
    if (!this.#library) return;
    const byKey = new Map(plots.map((plot) => [JSON.stringify([plot.name, plot.columns]), plot]));
    for (const [key, plot] of byKey) {
      if (this.#charts.has(key)) continue;
      // A chart stays through a restart, empty, so that the layout does not jump, until others come.
      for (const stale of this.#charts.keys()) if (!byKey.has(stale)) this.#remove(stale);
      this.#charts.set(key, this.#add(this.#library, plot));
    }
    for (const [key, chart] of this.#charts) this.#show(chart, byKey.get(key));
  }

  dispose(): void {
    for (const key of this.#charts.keys()) this.#remove(key);
  }

  #remove(key: string): void {
    this.#charts.get(key)?.chart.destroy();
    this.#charts.get(key)?.figure.remove();
    this.#charts.delete(key);
  }

  #add(Library: typeof uPlot, plot: Plot): Chart {
    const figure = append(this.#parent, "figure", "plot");
    const caption = append(figure, "figcaption");
    caption.textContent = plot.isTimed ? plot.name : `${plot.name} against ${plot.columns[0]}`;
    const readouts = plot.columns.slice(1).map((_, i) => {
      const readout = append(caption, "span");
      readout.style.color = COLORS[i];
      return readout;
    });
    const entry: Chart = {
      figure,
      readouts,
      chart: new Library(chartOptions(Library, plot), undefined, figure),
    };
    const button = append(caption, "button");
    Object.assign(button, {
      type: "button",
      textContent: "CSV",
      title: "Download the plot's values",
    });
    button.onclick = (): void => void (entry.shown && exportCsv(entry.shown));
    return entry;
  }

  #show(entry: Chart, plot: Plot | undefined): void {
    const { figure, chart, readouts } = entry;
    if (chart.width !== figure.clientWidth)
      chart.setSize({ width: figure.clientWidth, height: HEIGHT });
    if (entry.shown === plot) return;
    entry.shown = plot;
    const rows = plot?.rows.toArray() ?? [];
    chart.setData(
      chart.series.map((_, column) => rows.map((row) => row[column])) as uPlot.AlignedData,
    );
    for (const [i, readout] of readouts.entries()) {
      const label = plot?.columns[i + 1] === plot?.name ? "" : `${plot?.columns[i + 1]} `;
      readout.textContent = rows.length > 0 ? label + short(rows[rows.length - 1][i + 1]) : "";
    }
  }
}
