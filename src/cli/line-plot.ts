// The picture of `prall line`: a map above, and the speed over distance below. It holds no text
// from the user's files.
import { extent, ticks } from "d3-array";
import type { Point } from "../physics/index.ts";
import type { Line, Track } from "../racing/index.ts";

interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

const [WIDTH, HEIGHT] = [1000, 960];
const MAP: Frame = { left: 40, top: 100, width: 920, height: 580 };
const CHART: Frame = { left: 60, top: 740, width: 900, height: 165 };
const [INK, FAINT, ROAD] = ["#1d232b", "#e2e5e9", "#cfd4da"];
/** Slow to fast. The lightness falls all the way, so the order needs no sense of colour. */
const SPEED_COLOURS = [
  "#f5a300",
  "#f07f14",
  "#e55b2b",
  "#d13c45",
  "#b22a60",
  "#8c2678",
  "#602887",
  "#2b2a84",
];

type Place = (point: Point) => Point;
type Colour = (speed: number) => string;

const round = (value: number): number => Math.round(value * 100) / 100;
const pairs = (points: Point[]): string =>
  points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ");

function range(values: number[]): [number, number] {
  return extent(values) as [number, number];
}

function label(text: string, x: number, y: number, anchor = "start", size = 13): string {
  return `<text x="${round(x)}" y="${round(y)}" text-anchor="${anchor}" font-size="${size}">${text}</text>`;
}

function stroke(points: Point[], colour: string, width: number): string {
  return `<polyline points="${pairs(points)}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** One polyline for each run of points in the same colour. */
function strokesBySpeed(points: (Point & { speed: number })[], colourOf: Colour): string[] {
  const strokes = [];
  for (let first = 0, last = 1; last < points.length; last++) {
    const colour = colourOf(points[first].speed);
    if (last + 1 < points.length && colourOf(points[last].speed) === colour) continue;
    strokes.push(stroke(points.slice(first, last + 1), colour, 2.2));
    first = last;
  }
  return strokes;
}

function fitMap(outline: Point[], yUp: boolean): { place: Place; scale: number } {
  const [west, east] = range(outline.map(({ x }) => x));
  const [low, high] = range(outline.map(({ y }) => y));
  const scale = Math.min(MAP.width / (east - west), MAP.height / (high - low));
  const place: Place = ({ x, y }) => ({
    x: MAP.left + MAP.width / 2 + (x - (west + east) / 2) * scale,
    y: MAP.top + MAP.height / 2 + (y - (low + high) / 2) * (yUp ? -scale : scale),
  });
  return { place, scale };
}

/** A bar across the road, and beside it an arrow in the driving direction. */
function startMark(track: Track, place: Place, scale: number): string[] {
  const { x, y, direction, left, right } = track.at(0);
  const at = (ahead: number, aside: number): Point =>
    place({
      x: x + (ahead * direction.x - aside * direction.y) / scale,
      y: y + (ahead * direction.y + aside * direction.x) / scale,
    });
  const aside = left * scale + 12;
  return [
    stroke([at(0, left * scale + 4), at(0, -right * scale - 4)], INK, 2),
    stroke(
      [at(0, aside), at(22, aside), at(16, aside + 4), at(22, aside), at(16, aside - 4)],
      INK,
      1.5,
    ),
  ];
}

function map(track: Track, line: Line, colourOf: Colour): string[] {
  const { left, right } = track.edges();
  const outline = [...left, ...right.toReversed()];
  const { place, scale } = fitMap(outline, track.yUp);
  const lap = line.closed ? [...line.points, line.points[0]] : line.points;
  const bar = ticks(0, 400 / scale, 4)[1];
  const barStart = { x: MAP.left, y: MAP.top + MAP.height + 22 };
  return [
    `<polygon id="road" points="${pairs(outline.map(place))}" fill="${ROAD}" stroke="${ROAD}" stroke-width="1"/>`,
    ...startMark(track, place, scale),
    `<g id="line">`,
    ...strokesBySpeed(
      lap.map((point) => ({ ...place(point), speed: point.speed })),
      colourOf,
    ),
    `</g><g id="braking" fill="#fff" stroke="${INK}">`,
    ...line.brakingPoints
      .map(place)
      .map(({ x, y }) => `<circle cx="${round(x)}" cy="${round(y)}" r="3"/>`),
    "</g>",
    stroke([barStart, { x: barStart.x + bar * scale, y: barStart.y }], INK, 2),
    label(`${bar} m`, barStart.x + bar * scale + 8, barStart.y + 4),
  ];
}

function chart(line: Line, fastest: number, colourOf: Colour): string[] {
  const [right, bottom] = [CHART.left + CHART.width, CHART.top + CHART.height];
  const xOf = (distance: number): number => CHART.left + (CHART.width * distance) / line.length;
  const yOf = (speed: number): number => bottom - (CHART.height * speed) / (1.05 * fastest);
  const lap = line.closed
    ? [...line.points, { ...line.points[0], distance: line.length }]
    : line.points;
  return [
    ...ticks(0, 1.05 * fastest, 5).flatMap((speed) => [
      stroke(
        [CHART.left, right].map((x) => ({ x, y: yOf(speed) })),
        FAINT,
        1,
      ),
      label(`${speed}`, CHART.left - 8, yOf(speed) + 4, "end"),
    ]),
    ...ticks(0, line.length, 10).flatMap((distance) => [
      stroke(
        [CHART.top, bottom].map((y) => ({ x: xOf(distance), y })),
        FAINT,
        1,
      ),
      label(`${distance}`, xOf(distance), bottom + 18, "middle"),
    ]),
    label("Speed (m/s)", CHART.left - 20, CHART.top - 10),
    label("Distance along the line (m)", (CHART.left + right) / 2, bottom + 40, "middle"),
    `<g id="speed">`,
    ...strokesBySpeed(
      lap.map(({ distance, speed }) => ({ x: xOf(distance), y: yOf(speed), speed })),
      colourOf,
    ),
    "</g>",
  ];
}

function legend(slowest: number, fastest: number): string[] {
  const swatch = 24;
  const right = MAP.left + MAP.width;
  const left = right - swatch * SPEED_COLOURS.length;
  return [
    ...SPEED_COLOURS.map(
      (colour, i) =>
        `<rect x="${left + i * swatch}" y="28" width="${swatch}" height="10" fill="${colour}"/>`,
    ),
    label(slowest.toFixed(1), left, 56),
    label(`${fastest.toFixed(1)} m/s`, right, 56, "end"),
    `<circle cx="${left + 4}" cy="72" r="3" fill="#fff" stroke="${INK}"/>`,
    label("braking point", left + 14, 76),
  ];
}

/** `facts` are lines of figures for the heading. */
export function plotLine(track: Track, line: Line, facts: string[]): string {
  const [slowest, fastest] = range(line.points.map(({ speed }) => speed));
  // A line of one speed takes one colour, and not all of them for its rounding.
  const band = Math.max(fastest - slowest, 0.05 * fastest) / SPEED_COLOURS.length;
  const colourOf: Colour = (speed) =>
    SPEED_COLOURS[Math.max(0, SPEED_COLOURS.length - 1 - Math.floor((fastest - speed) / band))];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="system-ui, sans-serif" fill="${INK}" stroke-linejoin="round" stroke-linecap="round">`,
    `<title>${facts[0]}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...facts.map((fact, i) => label(fact, MAP.left, i ? 42 + 18 * i : 38, "start", i ? 13 : 22)),
    ...legend(fastest - band * SPEED_COLOURS.length, fastest),
    ...map(track, line, colourOf),
    ...chart(line, fastest, colourOf),
    "</svg>\n",
  ].join("\n");
}
