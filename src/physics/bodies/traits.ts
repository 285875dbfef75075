// The options that few bodies set: how each is checked, kept in the body's record, and read back.
import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import { limits } from "../limits.ts";
import type { Point } from "../point.ts";
import type { Space } from "../runtime/space.ts";
import * as offsets from "./offsets.ts";

/** `null` stands for a value that is left to the shapes, or to the default. */
export interface Traits {
  mass: number | null;
  inertia: number | null;
  centerOfMass: Point | null;
  impactThreshold: number | null;
  group: number;
  canSleep: boolean;
  lockX: boolean;
  lockY: boolean;
  seesStatic: boolean;
}

interface Trait<T> {
  check(name: string, value: unknown, metre: number): T;
  read(space: Space, record: number): T;
  write(space: Space, record: number, value: T): void;
}

/** Past these, the inverse would not fit the solver's 32 bits. */
const LEAST_INERTIA = 1e-20;
const MOST_INERTIA = 1e34;

function amount(field: number, least: number, most: number): Trait<number | null> {
  return {
    check(name: string, value: unknown): number {
      const given = check.positive(name, value, most);
      if (given >= least) return given;
      throw new PrallError("limit", `${name} must be at least ${least}, got ${given}`);
    },
    read: (space, record) => space.number(record, field) || null,
    write: (space, record, value) => space.setNumber(record, field, value ?? 0),
  };
}

/** The record keeps whether it differs from its default. */
function flag(field: number, usual = false): Trait<boolean> {
  return {
    check: check.boolean,
    read: (space, record) => space.flag(record, field) !== usual,
    write: (space, record, value) => space.setFlag(record, field, value !== usual),
  };
}

const TRAITS: { [K in keyof Traits]: Trait<Traits[K]> } = {
  mass: amount(layout.BodyOptions_givenMass, limits.lightest, limits.heaviest),
  inertia: amount(layout.BodyOptions_givenInertia, LEAST_INERTIA, MOST_INERTIA),
  centerOfMass: {
    check: (name, value, metre) => check.point(name, value, limits.largest * metre),
    read(space: Space, record: number): Point | null {
      const x = space.number(record, layout.BodyOptions_givenCenterX);
      const y = space.number(record, layout.BodyOptions_givenCenterY);
      return space.flag(record, layout.BodyOptions_hasCenter) ? { x, y } : null;
    },
    write(space: Space, record: number, value: Point | null): void {
      space.setFlag(record, layout.BodyOptions_hasCenter, value !== null);
      space.setNumber(record, layout.BodyOptions_givenCenterX, value?.x ?? 0);
      space.setNumber(record, layout.BodyOptions_givenCenterY, value?.y ?? 0);
    },
  },
  impactThreshold: {
    check: (name, value) => (value === null ? null : check.nonNegative(name, value)),
    read(space: Space, record: number): number | null {
      const given = space.flag(record, layout.BodyOptions_hasThreshold);
      return given ? space.number(record, layout.BodyOptions_impactThreshold) : null;
    },
    write(space: Space, record: number, value: number | null): void {
      space.setFlag(record, layout.BodyOptions_hasThreshold, value !== null);
      space.setNumber(record, layout.BodyOptions_impactThreshold, value ?? 0);
    },
  },
  group: {
    check: (name, value) =>
      check.integer(name, value, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    read: (space, record) => space.number(record, layout.BodyOptions_group),
    write: (space, record, value) => space.setNumber(record, layout.BodyOptions_group, value),
  },
  canSleep: flag(layout.BodyOptions_sleepless, true),
  lockX: flag(layout.BodyOptions_lockX),
  lockY: flag(layout.BodyOptions_lockY),
  seesStatic: flag(layout.BodyOptions_seesStatic),
};

export const TRAIT_NAMES = Object.keys(TRAITS) as (keyof Traits)[];

export function checkTrait<K extends keyof Traits>(
  prefix: string,
  key: K,
  value: unknown,
  metre: number,
): Traits[K] {
  return TRAITS[key].check(prefix + key, value, metre);
}

/** Those that are among the options. */
export function checkTraits(
  prefix: string,
  given: check.Unchecked,
  metre: number,
): Partial<Traits> {
  const traits: Record<string, unknown> = {};
  for (const key of TRAIT_NAMES) {
    if (given[key] !== undefined) traits[key] = checkTrait(prefix, key, given[key], metre);
  }
  return traits;
}

export function readTrait<K extends keyof Traits>(space: Space, body: number, key: K): Traits[K] {
  return TRAITS[key].read(space, body + offsets.options);
}

export function writeTraits(space: Space, body: number, traits: Partial<Traits>): void {
  for (const [key, value] of Object.entries(traits)) {
    TRAITS[key as keyof Traits].write(space, body + offsets.options, value as never);
  }
}
