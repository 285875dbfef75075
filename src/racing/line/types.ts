import type { Point } from "../../physics/index.ts";

/** What the line has the least of. */
export type LineGoal = "time" | "curvature" | "length";

/** The options of `idealLine`. */
export interface LineOptions {
  /** What the line has the least of. Default: "time". */
  goal?: LineGoal | undefined;
  /** The most that the tyres give in any direction, in m/s². Default: 12. */
  grip?: number | undefined;
  /** The most that the engine gives, in m/s². Default: 6. */
  engine?: number | undefined;
  /** In m/s. Default: 70. */
  topSpeed?: number | undefined;
  /** From the line to either edge, in metres. Default: 0.75. */
  clearance?: number | undefined;
  /** In 1/m: the air slows the car by `airDrag` · speed². Default: 0. */
  airDrag?: number | undefined;
  /** In 1/m: the grip at a speed is `grip` + `downforce` · speed². Default: 0. */
  downforce?: number | undefined;
  /** In W/kg: the engine gives at most `power` / speed, and at most `engine`. Default: no limit. */
  power?: number | undefined;
  /** The most that the brakes give, before drag, in m/s². Default: all that the tyres give. */
  brakes?: number | undefined;
  /** On an open track. It is lowered to what the first bend allows. Default: 0. */
  startSpeed?: number | undefined;
  /** On an open track: the most at the finish. Default: no limit. */
  endSpeed?: number | undefined;
}

/** A point of an ideal line, and what the car does there. */
export interface LinePoint extends Point {
  /** In m/s. */
  speed: number;
  /** Along the line, from its first point. */
  distance: number;
  /** The distance along the track's centre line, as `track.locate` gives it. */
  trackDistance: number;
  /** Seconds since the first point. */
  time: number;
  /** Radians from +x towards +y. It does not wrap. */
  heading: number;
  /** One over the radius, positive where the line turns from +x towards +y. */
  curvature: number;
  /** The change of speed from here to the next point, in m/s². */
  acceleration: number;
}

/** A place where the brakes go on. */
export interface BrakingPoint extends Point {
  /** Along the line, from its first point. */
  distance: number;
  /** The speed at which they go on. */
  speed: number;
  /** How far the brakes stay on. */
  length: number;
  /** The speed at which they come off. */
  endSpeed: number;
}

/** What `idealLine` gives: a path round a track, with its speeds. */
export interface Line {
  /** Whether it is a lap of a circuit. */
  closed: boolean;
  /** Along the line, in metres. */
  length: number;
  /** Seconds for a flying lap, or from the start to the finish of an open track. */
  lapTime: number;
  /** In driving order, closer together in bends. A closed line does not repeat its first point. */
  points: LinePoint[];
  /** In driving order. */
  brakingPoints: BrakingPoint[];
}
