// Every constant that changes a result. Lengths are cells, of two spacings each, and times are steps.

export const PARTICLES_IN_CELL: f32 = 4;
/** The share of its own velocity that a particle gives up for the grid's in a step, which stills noise. */
export const SMOOTHING: f32 = 0.1;
/** The viscosity that this smoothing has by itself. */
export const OWN_VISCOSITY: f32 = 0.02;
/** No particle or body is made to go faster. */
export const TOP_SPEED: f32 = 500;
/** Cells are numbered in 32 bits. */
export const FURTHEST: f64 = 2e9;
export const STEPS_BETWEEN_SORTS = 8;

/** Densities: a cell is liquid above the first, and a bubble needs more than the second to be closed. */
export const SURFACE: f32 = 0.5;
export const TRACE: f32 = 0.02;
/** No smooth field parts particles that share a place, so above this density they are shaken, by up to so much. */
export const CROWDED: f32 = 2.5;
export const SHAKE: f32 = 0.25;
/** Under this depth's pressure, a thin spot is no air. Without gravity, the second serves. */
export const DEEP: f32 = 2.5;
export const LEAST_DEEP: f32 = 0.01;
/** Liquid lets go of a wall that it leaves this fast, under these shares of `DEEP` in its cell and beside it. */
export const PARTING_SPEED: f32 = 0.005;
export const PARTING_PRESSURE: f32 = 0.1;
export const PARTING_PRESSURE_BESIDE: f32 = 0.5;
/** However walls hem a cell in, it counts as having this much room. */
export const LEAST_ROOM: f32 = 0.2;

/** The share of an error in density that a step corrects, the range of errors that count, and the furthest shift. */
export const CORRECTION: f32 = 0.3;
export const THINNEST: f32 = -0.5;
export const DENSEST: f32 = 4;
export const FURTHEST_SHIFT: f32 = 0.5;

/** A sealed pocket has no pressure of its own, so it leaks: anywhere, by a body, and between two bodies. */
export const LEAK: f32 = 1e-6;
export const BODY_LEAK: f32 = 1e-5;
export const BODY_SHIFT_LEAK: f32 = 5e-4;
export const CREVICE_LEAK: f32 = 0.3;
export const CREVICE_SHIFT_LEAK: f32 = 0.03;

/** The solver stops at this error in a cell's outflow. */
export const TOLERANCE: f32 = 0.002;
/** For viscosity, it stops at this share of its first error. */
export const VISCOUS_TOLERANCE: f32 = 0.02;
export const FEWEST_ITERATIONS = 3;
export const MOST_ITERATIONS = 40;
/** Of the modified incomplete Cholesky factor: how much of the dropped fill it makes up for, and its least pivot. */
export const MODIFICATION: f32 = 0.97;
export const LEAST_PIVOT: f32 = 0.25;
/** The share of its slip that liquid loses to a wall in the time that a wave, a cell deep, takes to cross a cell. */
export const FRICTION: f32 = 0.04;
/** A wall that is nearer to a cell's centre drags on it no harder. */
export const NEAREST_WALL: f32 = 0.1;

/** Contacts and joints are expected to do what they did last, up to this many times gravity, plus the liquid's push. */
export const MOST_SUPPORT: f32 = 2;
/** A wet piece has cells all round it, so that its gaps are seen, if that takes no more than these. */
export const MOST_SURROUNDING: f64 = 16384;

/** Liquid under less than this depth's pressure is taken to be falling. */
export const BORNE_PRESSURE: f32 = 0.25;
/** Rows and columns find a wider piece's lift well enough. */
export const WIDEST_MENDED: f64 = 256;

/** Particles keep this far from a shape, or the second if they are wedged. */
export const SKIN: f64 = 0.175;
export const THIN_SKIN: f64 = 0.035;
/** Pieces are swollen by this, and by this share of their size, so that no rounding parts two that touch. */
export const SWELLING: f64 = 1e-3;
export const RELATIVE_SWELLING: f64 = 2e-7;
/** The cosine of the most that an outline turns between two planes, at a sharp corner and at a round one. */
export const SHARP_TURN: f64 = -0.1;
export const ROUND_TURN: f64 = 0.92;
/** A particle is put right so many times: with its skin, then only where it crosses, then by immovable shapes alone. */
export const ROUNDS_WITH_SKIN = 3;
export const ROUNDS_WITH_BODIES = 5;
export const MOST_ROUNDS = 8;
/** A particle in a gap too narrow for the grid looks this far for liquid, and heads there this fast. */
export const RESCUE_REACH = 3;
export const RESCUE_SPEED: f32 = 0.5;

/** In the speed of a wave a cell deep: liquid is still below this mean speed, if no particle passes the second and no body the third. */
export const STILL_SPEED: f64 = 0.025;
export const STILL_TOP_SPEED: f64 = 0.15;
export const STILL_BODY_SPEED: f64 = 0.015;
/** Sleeping liquid notices a shape that moves by this much. */
export const NOTICED_MOVE: f64 = 0.0625;

export const STEPS_BETWEEN_MIXES = 4;
