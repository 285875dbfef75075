import type uPlot from "uplot";
import { font } from "../render/styles.ts";
import type { Plot } from "../round/progress.ts";
import { append } from "./layout.ts";

const HEIGHT = 120;

interface Chart {
  figure: HTMLElement;
  readout: HTMLElement;
  chart: uPlot;
  shown?: Plot;
}

function short(value: number): string {
  const rounded = Number(value.toPrecision(3));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-3 || size >= 1e6) ? rounded.toExponential() : String(rounded);
}

function chartOptions(): uPlot.Options {
  const axis = {
    stroke: "#9aa3bf",
    font: font(11, 400),
    grid: { stroke: "#2a3045", width: 1 },
    ticks: { show: false },
  };
  return {
    width: 0,
    height: HEIGHT,
    padding: [8, 8, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    scales: { x: { time: false } },
    series: [{}, { stroke: "#ffc15e", width: 1.5, points: { show: false } }],
    axes: [
      { ...axis, size: 22, values: (_, ticks) => ticks.map((tick) => `${tick} s`) },
      { ...axis, size: 52, space: 24, values: (_, ticks) => ticks.map(short) },
    ],
  };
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
    for (const { name } of plots) if (!this.#charts.has(name)) this.#add(this.#library, name);
    // A chart stays through a restart, empty, so that the layout does not jump.
    for (const [name, chart] of this.#charts) {
      this.#show(
        chart,
        plots.find((plot) => plot.name === name),
      );
    }
  }

  dispose(): void {
    for (const { chart } of this.#charts.values()) chart.destroy();
  }

  #add(Library: typeof uPlot, name: string): void {
    const figure = append(this.#parent, "figure", "plot");
    const caption = append(figure, "figcaption");
    caption.textContent = name;
    const readout = append(caption, "span");
    this.#charts.set(name, {
      figure,
      readout,
      chart: new Library(chartOptions(), [[], []], figure),
    });
  }

  #show(entry: Chart, plot: Plot | undefined): void {
    const { figure, chart, readout } = entry;
    if (chart.width !== figure.clientWidth)
      chart.setSize({ width: figure.clientWidth, height: HEIGHT });
    if (entry.shown === plot) return;
    entry.shown = plot;
    const points = plot?.points.toArray() ?? [];
    chart.setData([points.map(({ x }) => x), points.map(({ y }) => y)]);
    readout.textContent = points.length > 0 ? short(points[points.length - 1].y) : "";
  }
}
