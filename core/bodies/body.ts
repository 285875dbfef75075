import { Joint } from "../joints/joint";
import { Link } from "../joints/link";
import { Piece, Shape } from "../shapes/shape";

export enum BodyType {
  Static,
  Kinematic,
  Dynamic,
}

/**
 * Vectors are motions of the centre of mass. Positions are f64 and change once a step; within it,
 * `delta` carries the motion in f32. Each group of fields fills one cell of a rack (see rack.ts),
 * and holds what some stage of the step reads together.
 */
@unmanaged
export class Body {
  velocity: v128;
  /**
   * Displacement in this substep. Before the first, it is the advance: `travel` plus the error of
   * the last step's, so that its sum over steps does not drift.
   */
  moved: v128;

  /** The velocity that forces alone would have given. The difference is the next warm start. */
  unconstrained: v128;
  /** The velocity that forces add in a substep. */
  pull: v128;

  /** Displacement since the step began. */
  delta: v128;
  /** Index in the world's awake list, or −1. */
  awakeIndex: i32;
  /** One bit for each colour that one of its constraints has. */
  colours: u32;
  /** A `BodyType`. */
  type: u8;
  /** The body takes 2^level substeps for each of the world's. */
  level: u8;
  /** No contact, joint or `substep` handler acted on it in the last substep. */
  free: bool;
  /** A `substep` handler has pushed it in this substep. */
  kicked: bool;
  /** It has drag or a top speed, so its pull differs from one substep to the next. */
  damped: bool;
  /** At the last survey, its island was in free flight as a whole. */
  airborne: bool;

  /** The stride for which its pairs were checked, and how far it may differ. */
  expectedStride: v128;
  strayLimit: v128;

  /** The centre of mass and its rotation at the start of the step. */
  x: f64;
  y: f64;
  cos: f64;
  sin: f64;

  /** Displacement expected over this step. */
  travel: v128;
  /** (1 / mass, 1 / mass, 1 / inertia), or zero unless dynamic. */
  mobility: v128;

  acceleration: v128;
  force: v128;

  /** Half the thickness of its thinnest shape, which sets its tolerances. HUGE unless dynamic. */
  size: f32;
  /** How far from the centre a turn moves its outline. A centred circle has none. */
  reach: f32;
  /** How far it can move before a piece might leave its box in the tree. */
  leeway: f32;
  stillTime: f32;
  firstPiece: Piece | null;
  pieceCount: i32;
  firstLink: Link | null;
  fixedRotation: bool;
  /** It fell asleep, as opposed to being static or new. */
  asleep: bool;
  /** Its island gave too much at the last survey. */
  strained: bool;

  /** The pose that users see. */
  originX: f64;
  originY: f64;
  originAngle: f64;
  angle: f64;

  /** That pose one step earlier. */
  previousX: f64;
  previousY: f64;
  previousAngle: f64;
  id: f64;

  /** The centre of mass in the body's frame. */
  localX: f64;
  localY: f64;
  gravityScale: f64;
  firstShape: Shape | null;
  /** Index in the world's list of bodies. */
  index: i32;

  /** Its stride less `moved`, after an impact in this substep. */
  swerve: v128;
  /** Impacts in this substep, and the contact of its last impact. */
  impactCount: i32;
  lastImpact: usize;
  listens: u32;
  /** Steps until a `moveTo` has ended, plus one. */
  moveSteps: i32;

  /** For how long a pull counts in a substep, under drag. */
  gainTime: v128;
  drag: f64;
  angularDrag: f64;

  mass: f64;
  inertia: f64;
  maxSpeed: f64;
  /** The step after the last one in which it was moved out of an overlap. */
  shiftedBefore: u32;
  /** A `substep` handler has pushed it since the last survey. */
  kickedLately: bool;

  /** Displacement per substep along the present leg of its path. An impact starts a new leg. */
  @inline get stride(): v128 {
    return f32x4.add(this.moved, this.swerve);
  }

  @inline get isAwake(): bool {
    return this.awakeIndex >= 0;
  }

  @inline get isDynamic(): bool {
    return this.type == BodyType.Dynamic;
  }

  @inline get firstJoint(): Joint | null {
    return changetype<Joint | null>(this.firstLink);
  }
}
