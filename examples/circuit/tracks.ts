// The three circuits, and the way from a file to a fourth.
import { type CarOptions, Track, TrackFile, type TrackOptions } from "prall/racing";

export interface Course {
  name: string;
  track: Track;
  /** A car to drive there, in place of the menu's. */
  car?: CarOptions | undefined;
}

/** A smooth road runs through these points, in metres, with y down. */
const LAYOUTS = [
  {
    name: "Harbour",
    width: 12,
    xs: [0, 60, 120, 165, 180, 160, 115, 85, 70, 35, -5, -40, -85, -125, -135, -110, -60],
    ys: [0, 0, -2, -18, -60, -98, -102, -80, -58, -55, -85, -135, -155, -130, -70, -15, 0],
  },
  {
    name: "Highlands",
    width: 12,
    xs: [
      0, 90, 180, 245, 255, 210, 150, 120, 150, 205, 215, 160, 60, -20, -60, -110, -175, -215, -190,
      -100,
    ],
    ys: [
      0, 0, 0, -12, -55, -75, -80, -120, -165, -205, -255, -280, -250, -185, -125, -110, -125, -80,
      -15, 0,
    ],
  },
  {
    name: "Airfield",
    width: 14,
    xs: [
      0, 140, 280, 400, 470, 460, 380, 260, 170, 125, 135, 110, 55, -50, -170, -290, -370, -385,
      -340, -280, -230, -140,
    ],
    ys: [
      0, 0, 0, -20, -110, -220, -290, -300, -265, -210, -150, -110, -120, -190, -240, -225, -160,
      -85, -55, -50, -12, 0,
    ],
  },
];

export const CIRCUITS: Course[] = LAYOUTS.map(({ name, width, xs, ys }) => {
  const points = xs.map((x, index) => ({ x, y: ys[index] }));
  return { name, track: new Track({ points, width, yUp: false }) };
});

/** Metres, for a file that does not say. */
const USUAL_WIDTH = 12;
const USUAL_LENGTH = 2500;
/** A model's road, or one between cones, is enlarged if it is narrower than this. */
const NARROWEST = 7;
/** Characters that fit in a row of the menu. */
export const LONGEST_NAME = 26;

function meanWidth({ points }: Track): number {
  const total = points.reduce((sum, { left, right }) => sum + left + right, 0);
  return total / points.length;
}

/** Throws a `PrallError` that says what is wrong with the file. */
export function courseFromFile(name: string, bytes: Uint8Array): Course {
  const file = new TrackFile(bytes);
  const options = {
    path: file.isClear ? undefined : file.lines[0].path,
    width: file.hasWidths ? undefined : USUAL_WIDTH,
    length: file.unit === "drawing" ? USUAL_LENGTH : undefined,
  };
  let { track } = file.read(options);
  if (meanWidth(track) < NARROWEST) {
    track = file.read({ ...options, scale: USUAL_WIDTH / meanWidth(track) }).track;
  }
  const choice = file.isClear ? "" : ", longest line";
  return {
    name: name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME - choice.length) + choice,
    track,
  };
}

interface StoredCourse {
  version: 1;
  name: string;
  track: TrackOptions;
  car?: CarOptions | undefined;
}

export function courseToText({ name, track, car }: Course): string {
  const stored: StoredCourse = { version: 1, name, track: track.toOptions(), car };
  return JSON.stringify(stored);
}

/** The last text that was read, since every restart asks again. */
let known: { text: string; course: Course } | undefined;

/** Gives nothing for a text that is damaged, or of a later version. */
export function courseFromText(text: string | null): Course | undefined {
  if (text === null) return undefined;
  if (known?.text === text) return known.course;
  try {
    const { version, name, track, car }: StoredCourse = JSON.parse(text);
    if (version !== 1) return undefined;
    known = { text, course: { name: String(name), track: new Track(track), car } };
    return known.course;
  } catch {
    return undefined;
  }
}
