// The map, as SVG in the track's own units.
import { extent } from "d3-array";
import type { Point } from "prall";
import type { ComparedPoint, Line, TrackEdges } from "prall/racing";

export interface Choice {
  points: Point[];
  label: string;
  choose(): void;
}

const SVG = "http://www.w3.org/2000/svg";
const SHADES = 24;
/** Of each second that is driven, losing this much counts as the worst. */
const WORST_LOSS = 0.3;

/** From slow (0) to fast (1). It gets lighter all the way, so the order needs no sense of colour. */
export const speedColor = (share: number): string =>
  `oklch(${0.55 + 0.38 * share} 0.17 ${290 - 185 * share})`;
const lossColor = (share: number): string => `oklch(${0.9 - 0.25 * share} ${0.25 * share} 20)`;

export class Picture {
  readonly #svg: SVGSVGElement;
  #origin: Point = { x: 0, y: 0 };
  #down = 1;

  constructor(svg: SVGSVGElement) {
    this.#svg = svg;
  }

  /** Empties it, and fits it round some points. */
  begin(points: Point[], yUp: boolean): void {
    const [west = 0, east = 1] = extent(points, ({ x }) => x);
    const [low = 0, high = 1] = extent(points, ({ y }) => y);
    // SVG counts in 32 bits, which map coordinates in the millions would swamp.
    this.#origin = { x: (west + east) / 2, y: (low + high) / 2 };
    this.#down = yUp ? -1 : 1;
    const margin = 0.04 * Math.max(east - west, high - low);
    const [width, height] = [east - west + 2 * margin, high - low + 2 * margin];
    this.#svg.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
    this.#svg.replaceChildren();
  }

  addRoad({ left, right }: TrackEdges): void {
    this.#add([...left, ...right.toReversed()], "road");
    this.#add([left[0], right[0]], "start");
  }

  addLine({ points, closed }: Line): void {
    const [slowest = 0, fastest = 1] = extent(points, ({ speed }) => speed);
    const range = Math.max(fastest - slowest, 0.05 * fastest);
    const lap = closed ? [...points, points[0]] : points;
    this.#addShaded(lap, "ideal", (i) => 1 - (fastest - lap[i].speed) / range, speedColor);
  }

  addLap(lap: ComparedPoint[]): void {
    this.#addShaded(
      lap,
      "driven",
      (i) => (1 - lap[i].speed / lap[i].idealSpeed) / WORST_LOSS,
      lossColor,
    );
  }

  /** Lines that can be picked by a click, or by Tab and Enter. */
  addChoices(choices: Choice[], kind: string): void {
    for (const { points, label, choose } of choices) {
      const line = this.#add(points, `choice ${kind}`);
      const target = this.#add(points, "target");
      target.after(line);
      target.appendChild(document.createElementNS(SVG, "title")).textContent = label;
      Object.assign(target, { role: "button", tabIndex: 0, onclick: choose });
      target.onkeydown = ({ key }): void => void (key === "Enter" && choose());
    }
  }

  #addShaded(
    points: Point[],
    kind: string,
    shareAt: (i: number) => number,
    colorOf: (share: number) => string,
  ): void {
    const shadeAt = (i: number): number =>
      Math.round(SHADES * Math.min(1, Math.max(0, shareAt(i) || 0)));
    for (let first = 0, last = 1; last < points.length; last++) {
      if (last + 1 < points.length && shadeAt(last) === shadeAt(first)) continue;
      this.#add(points.slice(first, last + 1), kind).style.stroke = colorOf(
        shadeAt(first) / SHADES,
      );
      first = last;
    }
  }

  #add(points: Point[], kind: string): SVGElement {
    const line = this.#svg.appendChild(document.createElementNS(SVG, "polyline"));
    const pairs = points.map(
      ({ x, y }) => `${x - this.#origin.x},${this.#down * (y - this.#origin.y)}`,
    );
    line.setAttribute("points", pairs.join(" "));
    line.setAttribute("class", kind);
    return line;
  }
}
