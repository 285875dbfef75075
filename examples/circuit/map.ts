// A whole track in a small square of the picture, for the menu and as a minimap.
import type { Point } from "prall";
import type { Track } from "prall/racing";
import type { Brush } from "prall/sketch";

const OUTLINE_POINTS = 160;

export class TrackMap {
  readonly #outline: Point[];
  readonly #middle: Point;
  readonly #extent: Point;
  readonly #down: number;

  constructor(track: Track) {
    this.#outline = Array.from({ length: OUTLINE_POINTS + 1 }, (_, index) =>
      track.pointAt((index * track.length) / OUTLINE_POINTS),
    );
    const xs = this.#outline.map(({ x }) => x);
    const ys = this.#outline.map(({ y }) => y);
    const low = { x: Math.min(...xs), y: Math.min(...ys) };
    const high = { x: Math.max(...xs), y: Math.max(...ys) };
    this.#middle = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
    this.#extent = { x: high.x - low.x, y: high.y - low.y };
    this.#down = track.yUp ? -1 : 1;
  }

  /** Fits it into an area of the picture, with a dot for each marker. */
  draw(
    screen: Brush,
    area: Point & { width: number; height: number },
    markers: { place: Point; color: string }[] = [],
  ): void {
    const zoom = Math.min(area.width / this.#extent.x, area.height / this.#extent.y);
    const toPixel = ({ x, y }: Point): Point => ({
      x: area.x + zoom * (x - this.#middle.x),
      y: area.y + zoom * (y - this.#middle.y) * this.#down,
    });
    const outline = this.#outline.map(toPixel);
    screen.line(outline, { stroke: "#0b0d14", lineWidth: 8, opacity: 0.7 });
    screen.line(outline, { stroke: "#f2e9dc", lineWidth: 3 });
    for (const { place, color } of markers) {
      const { x, y } = toPixel(place);
      screen.circle(x, y, 4.5, { fill: color, stroke: "#0b0d14", lineWidth: 1.5 });
    }
  }
}
