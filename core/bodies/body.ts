import { Joint } from "../joints/joint";
import { LinkEnd } from "../memory/link";
import { Piece, Shape } from "../shapes/shape";

export enum BodyType {
  Static,
  Kinematic,
  Dynamic,
}

/**
 * Vectors are motions of the centre of mass. The first cache line is all that the solver's passes
 * touch. Positions are f64 and change once a step; within it, `delta` carries the motion in f32.
 */
@unmanaged
export class Body extends LinkEnd {
  type: BodyType;
  /** Index in the world's awake list, or −1. */
  awakeIndex: i32;
  /** The body takes 2^level substeps for each of the world's. */
  level: u8;
  /** No contact or joint acted on it in the last substep. */
  free: bool;
  hasSpeedLimit: bool;
  fixedRotation: bool;
  velocity: v128;
  /** Displacement in this substep. */
  moved: v128;
  /** The velocity that forces alone would have given. The difference is the next warm start. */
  unconstrained: v128;

  /** Displacement since the step began. */
  delta: v128;
  /** Displacement per substep along the present leg of its path. An impact starts a new leg. */
  stride: v128;
  /** The velocity that forces added in this substep. */
  pull: v128;
  acceleration: v128;

  /** Drag in closed form: velocity = velocity · decay + acceleration · gainTime. */
  decay: v128;
  gainTime: v128;
  /** The stride for which its pairs were checked, and how far it may differ. */
  expectedStride: v128;
  strayLimit: v128;

  /** Displacement expected over this step. */
  travel: v128;
  /** `travel` plus the error of the last step's, so that its sum over steps does not drift. */
  advance: v128;
  /** (1 / mass, 1 / mass, 1 / inertia), or zero unless dynamic. */
  mobility: v128;
  force: v128;

  /** The centre of mass and its rotation at the start of the step. */
  x: f64;
  y: f64;
  angle: f64;
  cos: f64;
  sin: f64;
  /** The centre of mass in the body's frame. */
  localX: f64;
  localY: f64;
  /** Half the thickness of its thinnest shape, which sets its tolerances. HUGE unless dynamic. */
  size: f32;
  /** How far from the centre a turn moves its outline. A centred circle has none. */
  reach: f32;

  /** The pose that users see, and that of one step earlier. */
  originX: f64;
  originY: f64;
  originAngle: f64;
  previousX: f64;
  previousY: f64;
  previousAngle: f64;
  gravityScale: f64;
  /** How far it can move before a piece might leave its box in the tree. */
  leeway: f32;
  stillTime: f32;

  firstPiece: Piece | null;
  firstShape: Shape | null;
  pieceCount: i32;
  /** One bit for each colour that one of its constraints has. */
  colours: u32;
  mass: f64;
  inertia: f64;
  drag: f64;
  angularDrag: f64;
  maxSpeed: f64;
  id: f64;

  /** The part of `moved` that came before the last of its fine substeps. */
  movedEarlier: v128;
  /** Index in the world's list of bodies. */
  index: i32;
  /** Steps until a `moveTo` has ended, plus one. */
  moveSteps: i32;
  /** Impacts in this substep, and the contact of its last impact. */
  impactCount: i32;
  lastImpact: usize;
  listens: u32;
  /** It fell asleep, as opposed to being static or new. */
  asleep: bool;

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
