// A body is nine records of one cache line each, split by who reads them. They lie at the same place
// on the nine shelves of a rack, so a pass over many bodies reads only the shelves that it needs.
import { CHECKED } from "../checked";
import { List } from "../memory/list";
import { SHELF, WORLD_ADDRESS } from "../memory/space";
import { Assembly, Member } from "./assembly";
import { Joint } from "./joint";
import { Link } from "./link";
import { Piece, Shape } from "./shape";

export enum BodyType {
  Static,
  Kinematic,
  Dynamic,
}

/** What a body in a crowd has stopped against. A firmer hold comes later, and replaces a weaker. */
export enum Hold {
  None,
  /** Nothing now, but its sweep is still not its velocity's. */
  Earlier,
  /** With a loose body, or along a static face. */
  Dynamic,
  /** Two groups have met, and both stand still. */
  Jam,
  /** With a far heavier body, or with one that goes with a link. */
  Heavy,
  /** With a link of an assembly that is far heavier, or tied down. */
  Link,
  /** With a body that an immovable one holds. */
  Carried,
  Kinematic,
  /** Along a static face that an earlier hold has led it into. */
  Scraping,
  Static,
}

/** The shelf of each of a body's records. */
export enum Shelf {
  Body,
  State,
  Path,
  Sim,
  Plan,
  Pose,
  Settings,
  Impacts,
  Options,
}

/** What a body is and what it is attached to. Its address stands for the whole body. */
@unmanaged
export class Body {
  id: f64;
  /** Index in the world's list of bodies. */
  index: i32;
  /** Index in the world's awake list, or −1. */
  awakeIndex: i32;
  /** One bit for each colour that one of its constraints has. Direct ones and the overflow may go unmarked. */
  colours: u32;
  /** The `Listens` bits of its own handlers. */
  listens: u8;
  /** It is out of the simulation: neither awake nor asleep, and in no pair. */
  disabled: bool;
  /** Its options have a say in what it meets, and in which way it may move. */
  filtered: bool;
  locked: bool;
  firstShape: Shape | null;
  firstPiece: Piece | null;
  pieceCount: i32;
  firstLink: Link | null;
  /** Half the thickness of its thinnest shape, which sets its tolerances. HUGE unless dynamic. */
  size: f32;
  /** How far from the centre a turn moves its outline. A centred circle has none. */
  reach: f32;
  /** How far it can move before a piece might leave its box in the tree. */
  boxMargin: f32;
  /** Seconds for which it has been still. */
  stillTime: f32;
  /** A `BodyType`. */
  type: u8;
  /** The body takes 2^level substeps for each of the world's. */
  level: u8;
  fixedRotation: bool;
  /** It fell asleep, as opposed to being static or new. */
  asleep: bool;
  /** It has drag or a top speed, so forces add another velocity in each substep. */
  damped: bool;
  /** A `substep` handler has pushed it since the last survey. */
  kickedLately: bool;
  /** Its cell is in use. */
  isRacked: bool;

  @inline get state(): BodyState {
    return changetype<BodyState>(this.cellOn(Shelf.State));
  }

  @inline get path(): BodyPath {
    return changetype<BodyPath>(this.cellOn(Shelf.Path));
  }

  @inline get sim(): BodySim {
    return changetype<BodySim>(this.cellOn(Shelf.Sim));
  }

  @inline get plan(): BodyPlan {
    return changetype<BodyPlan>(this.cellOn(Shelf.Plan));
  }

  @inline get pose(): BodyPose {
    return changetype<BodyPose>(this.cellOn(Shelf.Pose));
  }

  @inline get settings(): BodySettings {
    return changetype<BodySettings>(this.cellOn(Shelf.Settings));
  }

  @inline get impacts(): BodyImpacts {
    return changetype<BodyImpacts>(this.cellOn(Shelf.Impacts));
  }

  @inline get options(): BodyOptions {
    return changetype<BodyOptions>(this.cellOn(Shelf.Options));
  }

  /** A motion without its parts along locked axes. */
  @inline allowed(value: v128): v128 {
    if (!this.locked) return value;
    return f32x4.mul(value, f32x4(f32(!this.options.lockX), f32(!this.options.lockY), 1, 1));
  }

  /** Displacement per substep along the present leg of its path. An impact starts a new leg. */
  @inline get sweep(): v128 {
    return f32x4.add(this.state.moved, this.impacts.deflection);
  }

  /** It is a member of an assembly. Most bodies have no joints, which spares them the fetch of their settings. */
  @inline get isLink(): bool {
    return this.firstLink != null && this.settings.member != null;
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

  @inline private cellOn(shelf: Shelf): usize {
    if (CHECKED)
      assert(changetype<usize>(this) >= WORLD_ADDRESS && this.isRacked, "a body is in no rack");
    return changetype<usize>(this) + (shelf as usize) * SHELF;
  }
}

/** What the solver reads and writes. Each vector is a motion of the centre of mass. */
@unmanaged
export class BodyState {
  velocity: v128;
  /** Displacement in this substep. */
  moved: v128;
  /** The velocity that forces alone would have given. The difference is the next warm start. */
  unconstrained: v128;
  /** The velocity that forces add in a substep. */
  velocityGain: v128;
}

/** How it has moved in this step so far. Within a step, motion is f32. */
@unmanaged
export class BodyPath {
  /** Displacement since the step began. */
  delta: v128;
  /** The sweep for which its pairs were checked, and how far it may differ. See bodies/path.ts. */
  expectedSweep: v128;
  sweepTolerance: v128;
  /** How many times stiffer than usual its contacts are, which its level of substeps makes possible. */
  stiffness: f32;
  /** The most stiffness that the load of its islands has called for lately, whatever they could afford. */
  recentNeed: f32;
  /** What its impacts have cost lately. See impacts/crowds.ts. */
  effort: f32;
  /** No contact, joint or `substep` handler acted on it in the last substep. */
  free: bool;
  /** A `substep` handler has pushed it in this substep. */
  kicked: bool;
  /** At the last survey, its island was in free flight as a whole. */
  airborne: bool;
  /** The coming steps in which its island is to be surveyed out of turn. */
  surveysDue: u8;
}

/** Where its centre of mass is as the step begins, and how it answers to a push. */
@unmanaged
export class BodySim {
  x: f64;
  y: f64;
  cos: f64;
  sin: f64;
  angle: f64;
  gravityScale: f64;
  /** (1 / mass, 1 / mass, 1 / inertia), with zero for a locked axis, and then `plainInverseMass`. */
  inverseMass: v128;

  /** x and y as one vector. */
  @inline get center(): v128 {
    return v128.load(changetype<usize>(this));
  }

  /** 1 / mass whatever is locked, or zero unless dynamic. */
  @inline get plainInverseMass(): f64 {
    return f32x4.extract_lane(this.inverseMass, 3);
  }
}

/** What it expects of the coming step. */
@unmanaged
export class BodyPlan {
  /** Displacement expected over the step. */
  travel: v128;
  /**
   * The displacement that its boxes and contacts are charged for next: the expected one, plus the
   * amount by which the last step differed from what was expected of it.
   */
  advance: v128;
  acceleration: v128;
  /** What the user has applied for this step. */
  force: v128;
}

/** What users see: the pose of the body's origin, now and one step earlier. */
@unmanaged
export class BodyPose {
  originX: f64;
  originY: f64;
  originAngle: f64;
  previousX: f64;
  previousY: f64;
  previousAngle: f64;
  /** The centre of mass in the body's frame. */
  localX: f64;
  localY: f64;
}

/** What changes only after the user has edited the body or its joints. */
@unmanaged
export class BodySettings {
  /** For how long an acceleration counts in a substep, under drag. */
  gainTime: v128;
  drag: f64;
  angularDrag: f64;
  mass: f64;
  inertia: f64;
  maxSpeed: f64;
  /** The assembly that its joints make it part of, and its place there unless that is a net. */
  assembly: Assembly | null;
  member: Member | null;
}

/** What impacts, overlaps and immovable bodies do to its path. */
@unmanaged
export class BodyImpacts {
  /** Its sweep less `moved`. */
  deflection: v128;
  /** The move that takes it out of overlaps at the end of the step. */
  shift: v128;
  /** The step after its last shift. Setting the pose of an immovable body counts as one. */
  shiftedBefore: u32;
  /** In the projection, the greater the fewer bodies lie between it and an immovable one that pushes it. */
  firmness: i32;
  /** A speed: what the user has lately added to it or its island in each step. See islands/steering.ts. */
  steering: f32;
  /** The step after the last one before which the user changed its velocity, and whether that was one of a run. */
  pushedBefore: u32;
  isSteered: bool;
  /** Its contacts are among those that the projection heeds. */
  projected: bool;
  /** In the projection, an immovable body at rest has pushed it. */
  isWalled: bool;
  /** It is in the agenda's list of struck bodies. */
  struck: bool;
  /** It has been held against another grain, and keeps to that pace for the rest of the step. */
  lags: bool;
  /** The solver has moved it off its path, and its pairs have yet to be looked at again. */
  strays: bool;
  /** What it goes along with for the rest of this substep. */
  hold: Hold;
  /** Its place among the agenda's fine bodies, while it is one. */
  fineIndex: i32;
}

/** What few bodies set. Each is zero by default. */
@unmanaged
export class BodyOptions {
  /** They replace what the shapes give. */
  givenMass: f64;
  givenInertia: f64;
  givenCenterX: f64;
  givenCenterY: f64;
  impactThreshold: f64;
  group: f64;
  /** The bodies that it ignores, which list it in turn. */
  ignored: List<Body> | null;
  /** Steps until a `moveTo` has ended, plus one. */
  moveSteps: i32;
  hasCenter: bool;
  hasThreshold: bool;
  lockX: bool;
  lockY: bool;
  sleepless: bool;
  seesStatic: bool;
}
