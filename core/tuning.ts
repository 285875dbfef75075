// Lengths are shares of a pair's size, which is the half-thickness of its smaller dynamic body.
// So a marble, a house and a sprite measured in pixels all behave alike.

/** Shapes this close get a solver lane, so that they are stopped before they overlap. */
export const NEAR: f64 = 0.04;

/** Shapes this close are shown to users as touching. */
export const TOUCHING: f64 = 0.02;

/** Points this close strike or rest as one. */
export const TOUCH: f64 = 0.005;

/** Contact points are kept until the pair has moved this far against each other. */
export const RECYCLE: f64 = 0.05;

/** A pair that slides further than this in a step may miss, so its hit is confirmed first. */
export const GLANCE: f64 = 0.1;

/** A body that strays this far from its expected path in a step is swept again. It cannot tunnel. */
export const STRAY: f64 = 0.25;

/** The deepest that a body may end a step in one that cannot give way. */
export const DEEPEST: f64 = 0.4;

/** Share of an overlap that is pushed out in each substep. */
export const CONTACT_PUSH: f32 = 0.12;

/** Finer substeps have stiffness to spare, and trade half of it for damping. */
export const FINE_CONTACT_PUSH: f32 = 0.06;

/**
 * Share of its load that an overlapping contact forgets in each substep, which makes it a damped
 * spring. Stiffness is push / leak, and a tall stack starts to ring as that ratio nears 2.
 */
export const CONTACT_LEAK: f32 = 0.1;

/**
 * An overlap shrinks at no more than this rate per second, however stiff the contact is. Otherwise
 * a stack that has just been given finer substeps would jump.
 */
export const CONTACT_RECOVERY: f32 = 8;

/** The share by which the relax pass overdoes a drop in load. Stable below 1. */
export const CONTACT_EASE: f32 = 0.8;

/** Push and leak for joints, which must close faster and have no friction to calm them. */
export const JOINT_PUSH: f32 = 0.2;
export const JOINT_LEAK: f32 = 0.1;

/**
 * A joint that would change a speed by this much has diverged, and starts afresh. Its bodies are far
 * past the speed limit by then. One more round would overflow, and pass NaN on through the ground.
 */
export const RUNAWAY: f32 = 1e14;

/** Stands for "no limit" where infinity would turn into NaN. */
export const HUGE: f64 = 1e30;

/** A body this many times heavier than the one that holds it needs finer substeps from the start. */
export const CRUSHING_RATIO: f64 = 16;

/** Rounded pieces whose inner outlines overlap by less than this still meet as round things. */
export const CORE_OVERLAP: f64 = 1e-4;

/** Metres. A smaller probe, such as a point, has the tolerances of one of this size. */
export const SMALLEST_PROBE: f64 = 1e-3;
