// All that lasts from one call to the next. A saved liquid holds these four tables byte for byte.
import { lengthOf } from "../../core/math/scalar";
import { Pair } from "./lanes";
import { Table, single } from "./table";
import { DEEP, LEAST_DEEP } from "./tuning";

/** Its place and velocity are in the world's units. */
@unmanaged
export class Particle {
  x: f64;
  y: f64;
  velocity: Pair;
  /** In cells: where the present step is to take it. */
  move: Pair;

  @inline get place(): v128 {
    return v128.load(changetype<usize>(this));
  }

  set place(value: v128) {
    v128.store(changetype<usize>(this), value);
  }

  /** Its velocity and its move. */
  @inline get motion(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Particle>("velocity"));
  }

  set motion(value: v128) {
    v128.store(changetype<usize>(this), value, offsetof<Particle>("velocity"));
  }
}

/** Red, green, blue and opacity, from 0 to 255. */
@unmanaged
export class Tint {
  channels: v128;
}

/** The last pressures in four cells of a row, whose first has an x that divides by four. */
@unmanaged
export class Pressures {
  values: v128;
  x: i32;
  y: i32;
  unused: i64;
}

/** What a dynamic body did in the last step. Each vector is a change of its velocity. */
@unmanaged
export class Note {
  id: f64;
  isWet: i64;
  /** By the liquid. */
  push: v128;
  /** By contacts, joints and other forces. */
  support: v128;
  /** The velocity that it would have without those. */
  unsupported: v128;
}

/** The records that TypeScript writes. */
export enum Address {
  Setup,
  Report,
  Corners,
  Box,
}

export enum Part {
  Particles,
  Tints,
  Pressures,
  Notes,
}

export const particles = new Table<Particle>();
export const tints = new Table<Tint>();
export const pressures = new Table<Pressures>();
export const notes = new Table<Note>();

/** TypeScript writes these before a call, in the world's units. */
@unmanaged
export class Setup {
  cell: f64;
  timeStep: f64;
  gravityX: f64;
  gravityY: f64;
  /** Of a cell full of liquid. */
  cellMass: f64;
  viscosity: f64;
  /** The share of a difference in colour that is lost in a second. */
  mixing: f64;
  steps: f64;

  /** A velocity of the world's, times this, is in cells a step. */
  @inline get pace(): f64 {
    return this.timeStep / this.cell;
  }

  /** What gravity adds to a velocity in a step. */
  @inline get fall(): v128 {
    const factor = this.pace * this.timeStep;
    return f32x4((this.gravityX * factor) as f32, (this.gravityY * factor) as f32, 0, 0);
  }

  @inline get fallSize(): f64 {
    return lengthOf(this.gravityX, this.gravityY) * this.pace * this.timeStep;
  }

  @inline get deepPressure(): f32 {
    return DEEP * (this.fallSize as f32) + LEAST_DEEP;
  }

  /** The viscosity in cells² a step. */
  @inline get diffusion(): f64 {
    return (this.viscosity * this.pace) / this.cell;
  }

  /** The grid has its cells' centres at whole numbers. */
  @inline toGrid(coordinate: f64): f64 {
    return coordinate * (1 / this.cell) - 0.5;
  }
}

export const setup = single<Setup>();
