// Every number that changes a result, each with its unit and its reason.
//
// "Sizes" are shares of a pair's size, which is the half-thickness of its smaller dynamic body. So a
// marble, a house and a sprite measured in pixels all behave alike.

// Rounding

/** Stands for "no limit" where infinity would turn into NaN. */
export const HUGE: f64 = 1e30;
/** A share of a quantity that f32 cannot tell from rounding. */
export const NEGLIGIBLE: f64 = 1e-6;
/** The least f32 whose inverse is safely finite. */
export const LEAST_DIVISOR: f32 = 1e-37;
/** Stands in for the infinite slope of a ray along an axis. */
export const STEEPEST_RAY: f64 = 1e20;
/** A share of a coordinate. A few roundings of f32, by which boxes, rays and casts far from the origin are widened. */
export const SINGLE_ROUNDING: f32 = 4e-7;

// Lengths

/** Sizes to which contacts are placed, which fixes a pool shot's angle to 0.01°. Finer detail is rounding. */
export const PRECISION: f64 = 2e-4;
/** Sizes. So slight a depth is none: no entry into a sensor, no reason to shift, no reason to prefer a face. */
export const HAIR: f64 = 1e-3;
/** Sizes. Points this close strike or rest as one, and the solver closes such a gap unseen. */
export const LINEAR_SLOP: f64 = 0.005;
/** Sizes. Shapes this close touch, as users see it. They form one surface, and have not parted if they rattle. */
export const TOUCHING_GAP: f64 = 0.02;
/** Sizes. Shapes this close get a solver lane, whose points are kept until the pair has moved twice this far. */
export const SPECULATIVE_GAP: f64 = 0.04;

// Trees and pairs

/** Sizes that a box has to spare on each side, so that it is not renewed in every step. */
export const BOX_MARGIN: f64 = 0.2;
/** Sizes that it also reaches ahead of a moving piece. */
export const BOX_REACH_AHEAD: f64 = 0.5;
/** Steps. It reaches ahead for at most these, so a slow piece's box stays tight. */
export const BOX_STEPS_AHEAD: f64 = 8;
/** Margins. A box this much larger than needed is left over from a faster time, and is cut back. */
export const BOX_OVERSIZE: f64 = 4;
/** A share of a box's perimeter. Below 1, the smaller of two boxes that grow alike takes a new piece. */
export const SMALL_BOX_PREFERENCE: f32 = 0.9;
/** Nodes visited, for each piece, between rebuilds of a tree. A rebuild costs about a tenth of that. */
export const WEAR_PER_PIECE = 200;
/** Nodes visited. An insertion places a piece worse than a rebuild would, and this is its cost. */
export const INSERTION_WEAR = 400;
/** Levels of a tree. Below them, halves are taken by count, which bounds the depth for any layout. */
export const SPATIAL_DEPTH = 24;
/** Contacts. Far more than 200,000 bodies in a pile have; only bodies on one spot get here. */
export const CONTACT_LIMIT = 1_500_000;
/** New contacts between two checks that there is memory for more. */
export const CONTACTS_PER_MEMORY_CHECK = 256;

// Contact points

/** A slope. Rounded ends that meet a face at less still rest on the face, with two points. */
export const FLUSH_SLOPE: f64 = 0.05;
/** A share of their product. Two points whose responses differ by less are solved in turn. */
export const INDEPENDENCE: f64 = 1e-3;
/** Radians a step. A pair that is carried round more slowly loses little by a normal that lags. */
export const SLOW_TURN: f64 = 0.02;
/** Such turns, counted in every third step. Nor does one whose ride is shorter, as most are in a heap. */
export const LASTING_RIDE = 8;

// Seams and one-way shapes

/** Sizes. No load makes a deeper overlap, and nor does a seam explain it. */
export const BURIED_DEPTH: f64 = 0.5;
/** Up to this many pieces of a body are quicker to try in turn than to look up in the tree. */
export const FEW_PIECES = 12;
/** The cosine of the steepest normal, 60°, at which a one-way shape still holds. */
export const ONE_WAY_COSINE: f64 = 0.5;

// Overlaps

/** Sizes. A deeper overlap is not one that a load has made. */
export const PLACED_INSIDE: f64 = 0.05;
/** Sizes a step by which a body is shifted out of such an overlap. More could pass a thin wall. */
export const PROJECTION_STEP: f64 = 0.1;
/** Rounds in which a shift is passed on. What is left waits for the next step. */
export const PROJECTION_ROUNDS = 8;
/** Sizes. The deepest that a body may end a step in one that is immovable or far heavier. */
export const DEEPEST_OVERLAP: f64 = 0.4;

// The solver

/** Colours. A body's are the bits of one word. Constraints that find none free get a block each. */
export const COLOUR_COUNT = 24;
/** Such blocks in a world. Only hundreds of bodies on one spot need more. */
export const OVERFLOW_LIMIT = 100_000;
/** Colours that are split into zones. Later ones are mostly the ground's, and come after them all. */
export const ZONED_COLOURS = 16;
/** A zone is 2 to this power of awake bodies, which fit the second-level cache. */
export const ZONE_BITS = 12;
/** The share of an overlap that is pushed out in each substep. */
export const CONTACT_PUSH: f32 = 0.12;
/** The same in finer substeps, which have stiffness to spare and trade some for damping under a blow. */
export const FINE_CONTACT_PUSH: f32 = 0.055;

/**
 * The share of its load that an overlapping contact or an open joint forgets in each substep, which makes it a damped
 * spring. Stiffness is push / softness, and a tall stack starts to ring as that ratio nears 2.
 */
export const SOFTNESS: f32 = 0.1;
/** Per second. No overlap shrinks faster, or a stack that has just been refined would jump. */
export const CONTACT_RECOVERY: f32 = 8;
/** The share of a drop in load that the next of the finer substeps takes off again, which damps them. */
export const FINE_CONTACT_EASE: f32 = 0.8;
/** Still speeds. A contact that opens faster under a load keeps only a share of it for the next substep. */
export const RELEASE_SPEED: f64 = 10;
/** A share of its usual response that a contact counts on along a locked axis. It bounds a wedge's force. */
export const LOCKED_RESPONSE: f64 = 1e-3;

// Joints

/** The push of joints, which must close faster and have no friction to calm them. */
export const JOINT_PUSH: f32 = 0.2;
/** The share of its strength with which a drive plans to brake. The rest is left for other forces. */
export const DRIVE_BRAKING: f64 = 0.5;
/** The share of its way that a drive plans to go in a step, at most. At 1 any error would be an overshoot. */
export const DRIVE_CLOSING: f64 = 0.8;
/** A share of its own response. A row with less left beside the rows before it adds nothing. */
export const DEPENDENT_ROW: f64 = 1e-10;
/** A share of their speed. Anchors or loads that swing right round in one substep have no arc to go by. */
export const STEEPEST_BEND: f64 = 0.3;

/**
 * Squares of the phase, in radians, that a spring passes in a substep. Between them it turns from an
 * explicit spring, which keeps its energy, into an implicit one, which is stable however stiff.
 * Explicit springs fail at 4, so the margin lets dozens of them pull on one body.
 */
export const EXPLICIT_BELOW: f32 = 0.05;
export const IMPLICIT_ABOVE: f32 = 0.25;
/** The same unit. Springs are not relaxed, and a large net of them diverges at 2. */
export const STIFFEST_SPRING: f32 = 1;
/**
 * A speed. A joint that would give this much has diverged, and starts afresh. Its bodies are far
 * past the speed limit by then. One more round would overflow, and pass NaN on through the ground.
 */
export const RUNAWAY_SPEED: f32 = 1e14;

// The direct solver

/** A rigid constraint weighs this many times its whole assembly. It then gives about a micrometre. */
export const RIGIDITY: f64 = 1000;
/** What that grows to under a stalled motor, and what a contact with an immovable body has. More would lose light links in the rounding of f64. */
export const MOST_RIGIDITY: f64 = 1e6;
/** The share of a joint's error that is closed in each substep. An exact solution affords this much. */
export const DIRECT_PUSH: f64 = 0.4;
/** A share of its entry in the matrix, below which a pivot is lost in the rounding of f64. */
export const LEAST_PIVOT: f64 = 1e-13;
/** Products of blocks that factorising may take, and for each joint. A denser assembly is a net. */
export const DIRECT_WORK = 500;
export const DIRECT_WORK_PER_JOINT = 6;
/** Bodies. An assembly of up to this many solves its contacts with itself and with guests too. That cost grows with their square. */
export const FEW_LINKS = 48;
/** A link is damped this many times before it would diverge, or the tip of a whip would outrun its hinge. */
export const SWING_MARGIN: f64 = 3;
/** Rounds of guessing which limits, motors and contacts hold, or what impulse a strike takes. Two or three are usual. */
export const MOST_ROUNDS = 30;
/** A share of the gap or overlap that a shift of links was to take out. If it gains less, something is in its way, and it is not made. */
export const LEAST_CLOSING: f64 = 0.125;
/** Sizes a second. A guess that is wrong by less is not corrected. */
export const ACTIVE_TOLERANCE: f64 = 0.01;
/** Squared radians in a substep. If a spin changes by more, the joints aim again, up to this many times. */
export const ARC_TOLERANCE: f64 = 0.004;
export const ARC_ROUNDS = 3;
/** How many times less a drop in spin may be. */
export const ARC_DROP_FACTOR: f64 = 10;

// Finer substeps

/** Sizes by which a group's contacts may give on average. */
export const CONTACT_GIVE: f64 = 0.03;
/** That allows for a point that answers this many times as readily as a centre of mass, as the tip of an even bar does. */
export const USUAL_LEVERAGE: f64 = 4;
/** A tall stack of flat faces topples if its contacts give this many times less than a heap's may. */
export const STACK_FACTOR: f64 = 15;
/** The share of its loaded contacts that have two points, up to which a group is a mere heap. */
export const HEAP_FLAT_SHARE: f64 = 0.6;
/** A body this many times heavier than the one that holds it needs finer substeps from the start. */
export const CRUSHING_RATIO: f64 = 16;
/** Gravity over size, in 1/s², for which that ratio holds: a crate of half a metre on Earth. */
export const USUAL_PULL: f64 = 40;
/** A group that gives far too much is made this many times stiffer than it needs, and may stay so. */
export const STIFFNESS_MARGIN: f64 = 4;
/** A stiffness ignores a rise in need below this share, and falls by at most this share in a survey. */
export const STIFFNESS_BAND: f64 = 0.3;
/** A group takes at most this many substeps for each of the world's. */
export const MOST_REFINEMENT: f64 = 32;
/** Contacts. A group's cost times its refinement stays below this. */
export const WORK_LIMIT = 2048;
/** A group whose bodies are being knocked about can afford this many times less stiffness. */
export const CHURN_COST: f64 = 16;
/** Times the give that a heap is allowed. Past this a group of any size is refined, or its light bodies would be buried. */
export const BEARABLE_DEMAND: f64 = 2;
/** Contacts that cost as much as one joint or footing that is solved directly. */
export const DIRECT_COST = 8;
/** Steps in which small bodies that the user has just stacked are surveyed, as their load builds up. */
export const FIRST_SURVEYS = 4;
/** Sizes. A pair that sinks deeper cannot wait for a regular survey, and one whose load takes it deeper is made harder. */
export const SQUASHED_DEPTH: f64 = 0.1;
/** Steps. It is the same for every island, so that none depends on another. */
export const STEPS_BETWEEN_SURVEYS: u32 = 6;

// Impacts

/**
 * Sizes of overlap that the solver can take up. A body that strays this far from its expected path in a step is
 * swept again, so it cannot tunnel, and a pair that sinks in this deep is struck.
 */
export const SWEEP_TOLERANCE: f64 = 0.15;
/** Radians a step. Beyond this turn, contact points that were fixed at the step's start mislead. */
export const FAST_TURN: f64 = 0.3;
/** A sweep that takes more rounds than this ends where it has got to, so nothing slips through. */
export const SWEEP_ROUNDS = 100;
/** Sizes a second. A slower approach is only rounding noise. */
export const NOISE_SPEED: f64 = 1e-3;
/** The share of an impact's speed, and of its impulse, within which one that has no closed form is found. */
export const STRIKE_TOLERANCE: f64 = 0.002;
/** Each guess at such an impulse adds at most this many times the last. */
export const STRIKE_STRIDE: f64 = 8;
/** Contacts that hold a struck body, nearest first. */
export const MOST_BRACES = 12;
/** Each is pushed this many times as hard as it needs, which hands a blow down a stack far sooner. At 2 it never settles. */
export const BRACE_OVERSHOOT: f64 = 1.5;
/** The effort that a body may have spent on impacts, in sweeps, and what it regains in each step. */
export const IMPACT_BUDGET: f32 = 16;
export const EFFORT_REGAINED: f32 = 0.5;
/** The effort of an impact itself, and of looking again at a neighbour that needs no sweep. */
export const SLIGHT_EFFORT: f32 = 0.2;
/** The share of that which an elastic or glancing impact counts, since those hardly collapse into endless ones. */
export const ELASTIC_EFFORT: f32 = 0.02;
/** The effort that a hard, dead hit adds for each other contact of its bodies. */
export const AFTERMATH: f32 = 4;
/** The share of the way to each other's middles that spent bodies may sink, and still be parted as they came. */
export const SAFE_DEPTH: f64 = 0.9;
/** Sizes from its body's centre within which a piece is a grain. */
export const GRAIN_REACH: f32 = 3;

// Sleep

/** Sizes a second. A still body is slower than this, and than the greater of the next two. */
export const STILL_SHARE: f64 = 0.02;
/** Metres a second. */
export const STILL_SPEED: f64 = 0.01;
/** Seconds of free fall. Gravity tells the scale of a world in pixels that does not say so. */
export const STILL_FALL_TIME: f64 = 0.001;
/** With nothing to hold it, a body must be this much slower again, or it would stop in mid-flight. */
export const DRIFT_SHARE: f64 = 1e-3;
/** Seconds for which a whole island must be still. */
export const TIME_TO_SLEEP: f32 = 0.5;

// Events, queries and water

/** The share of a hit's speed that its bodies still press on others with, while its blow goes on. */
export const BLOW_LEFT: f64 = 0.05;
/** Steps over which a hit gathers the impulse of such a blow. */
export const LONGEST_BLOW = 3;
/** Metres a second. By default, an `impact` is a blow that would change a body's speed by this. */
export const IMPACT_SPEED: f64 = 0.5;
/** The share of the probe's size within which a cast stops. */
export const CAST_PRECISION: f64 = 1e-4;
/** Metres. A smaller probe, such as a point, has the tolerances of one of this size. */
export const SMALLEST_PROBE: f64 = 1e-3;
/** In water, a round outline is a polygon of this many sides, with the same area. */
export const ROUND_SIDES = 32;
