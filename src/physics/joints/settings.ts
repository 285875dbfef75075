// Each option of a joint: how it is checked, which fields of the record it fills, and how it is read back.
import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import { limits } from "../limits.ts";
import { type Point, lengthOf } from "../point.ts";
import type { JointSpring, Springiness } from "./options.ts";

export type Writes = readonly (readonly [field: number, value: number])[];
type Reader = (field: number) => number;

export interface Setting {
  check(name: string, value: unknown, metre: number): Writes;
  read(field: Reader): unknown;
}

type NumberCheck = (name: string, value: unknown, metre: number) => number;

function numberSetting(field: number, checker: NumberCheck): Setting {
  return {
    check: (name, value, metre) => [[field, checker(name, value, metre)]],
    read: (read) => read(field),
  };
}

function pointSetting(fieldX: number, fieldY: number): Setting {
  return {
    check(name: string, value: unknown, metre: number): Writes {
      const { x, y } = check.point(name, value, 2 * limits.coordinate * metre);
      return [
        [fieldX, x],
        [fieldY, y],
      ];
    },
    read: (read): Point => ({ x: read(fieldX), y: read(fieldY) }),
  };
}

export function checkDirection(name: string, value: unknown): Point {
  const { x, y } = check.point(name, value);
  const length = lengthOf(x, y);
  if (length === 0) throw check.invalid(name, "a direction", "{ x: 0, y: 0 }");
  // Scaling a unit vector again could change its last digit, and a level would not save the same.
  return Math.abs(length - 1) < 1e-12 ? { x, y } : { x: x / length, y: y / length };
}

const lengthLimit = (metre: number): number => limits.coordinate * metre;
const ratioLimit = 1e6;
const strength: NumberCheck = (name, value) => check.nonNegative(name, value, 1e30);
const speed: NumberCheck = (name, value, metre) =>
  check.finite(name, value, limits.speed * Math.max(1, metre));

export const localAnchorA: Setting = pointSetting(layout.Joint_anchorAX, layout.Joint_anchorAY);
export const localAnchorB: Setting = pointSetting(layout.Joint_anchorBX, layout.Joint_anchorBY);
export const groundA: Setting = pointSetting(layout.Joint_groundAX, layout.Joint_groundAY);
export const groundB: Setting = pointSetting(layout.Joint_groundBX, layout.Joint_groundBY);

const axis = pointSetting(layout.Joint_axisX, layout.Joint_axisY);

export const localAxis: Setting = {
  check: (name, value, metre) => axis.check(name, checkDirection(name, value), metre),
  read: axis.read,
};

export const restAngle: Setting = numberSetting(layout.Joint_restAngle, (name, value) =>
  check.finite(name, value, ratioLimit * limits.coordinate),
);

export const length: Setting = numberSetting(layout.Joint_length, (name, value, metre) =>
  check.nonNegative(name, value, lengthLimit(metre)),
);

export const rodLength: Setting = numberSetting(layout.Joint_length, (name, value, metre) => {
  if (value === 0) throw check.invalid(name, "above 0 (a hinge joins bodies at one point)", value);
  return check.positive(name, value, lengthLimit(metre));
});

export const gearRatio: Setting = numberSetting(layout.Joint_ratio, (name, value) => {
  if (value === 0) throw check.invalid(name, "a number other than 0", value);
  return check.finite(name, value, ratioLimit);
});

export const pulleyRatio: Setting = numberSetting(layout.Joint_ratio, (name, value) =>
  check.positive(name, value, ratioLimit),
);

export const maxForce: Setting = numberSetting(layout.Joint_springLimit, strength);

function breakingPoint(field: number): Setting {
  return {
    check: (name, value) => [[field, value === null ? Infinity : check.nonNegative(name, value)]],
    read: (read) => (read(field) === Infinity ? null : read(field)),
  };
}

export const breakForce: Setting = breakingPoint(layout.Joint_breakForce);
export const breakTorque: Setting = breakingPoint(layout.Joint_breakTorque);

/** The settings of a drive. */
export const DRIVING: Record<string, Setting> = {
  target: {
    check(name: string, value: unknown, metre: number): Writes {
      if (value === null) return [[layout.Joint_hasTarget, 0]];
      const place = localAnchorA.check(name, value, metre);
      const angle = restAngle.check(
        `${name}.angle`,
        check.or((value as check.Unchecked).angle, 0),
        metre,
      );
      return [[layout.Joint_hasTarget, 1], ...place, ...angle];
    },
    read: (read) =>
      read(layout.Joint_hasTarget)
        ? { ...(localAnchorA.read(read) as Point), angle: restAngle.read(read) }
        : null,
  },
  vx: numberSetting(layout.Joint_velocityX, speed),
  vy: numberSetting(layout.Joint_velocityY, speed),
  angularVelocity: numberSetting(layout.Joint_motorSpeed, speed),
  maxForce: numberSetting(layout.Joint_forceLimit, strength),
  maxTorque: numberSetting(layout.Joint_motorLimit, strength),
};

export const range: Setting = {
  check(name: string, value: unknown, metre: number): Writes {
    let [min, max] = [-Infinity, Infinity];
    if (value !== null) {
      const given = check.options(`${name}.`, value, ["min", "max"]);
      min = check.finite(`${name}.min`, given.min, lengthLimit(metre));
      max = check.finite(`${name}.max`, given.max, lengthLimit(metre));
      if (max < min) throw check.invalid(`${name}.max`, `at least min (${min})`, max);
    }
    return [
      [layout.Joint_lower, min],
      [layout.Joint_upper, max],
    ];
  },
  read: (read) =>
    read(layout.Joint_upper) === Infinity
      ? null
      : { min: read(layout.Joint_lower), max: read(layout.Joint_upper) },
};

function motorSetting(most: "maxTorque" | "maxForce"): Setting {
  return {
    check(name: string, value: unknown, metre: number): Writes {
      const off = { speed: 0, [most]: 0 };
      const given = value === null ? off : check.options(`${name}.`, value, ["speed", most]);
      return [
        [layout.Joint_hasMotor, Number(value !== null)],
        [layout.Joint_motorSpeed, speed(`${name}.speed`, given.speed, metre)],
        [layout.Joint_motorLimit, check.nonNegative(`${name}.${most}`, given[most])],
      ];
    },
    read: (read) =>
      read(layout.Joint_hasMotor)
        ? { speed: read(layout.Joint_motorSpeed), [most]: read(layout.Joint_motorLimit) }
        : null,
  };
}

export const turningMotor: Setting = motorSetting("maxTorque");
export const slidingMotor: Setting = motorSetting("maxForce");

/** Setting one of a pair clears the other, since each says the same thing in other terms. */
function springValue(field: number, rival: number, most: number): Setting {
  return {
    check: (name, value) => [
      [field, check.nonNegative(name, value, most)],
      ...(value === 0 ? [] : [[rival, 0] as const]),
    ],
    read: (read) => read(field),
  };
}

export const SPRINGINESS: Record<keyof Springiness, Setting> = {
  stiffness: springValue(layout.Joint_stiffness, layout.Joint_frequency, 1e20),
  frequency: springValue(layout.Joint_frequency, layout.Joint_stiffness, 1e4),
  damping: springValue(layout.Joint_damping, layout.Joint_dampingRatio, 1e20),
  dampingRatio: springValue(layout.Joint_dampingRatio, layout.Joint_damping, 1e4),
};

export function refuseRivals(prefix: string, given: check.Unchecked): void {
  for (const [one, other] of [
    ["stiffness", "frequency"],
    ["damping", "dampingRatio"],
    ["anchorA", "localAnchorA"],
    ["anchorB", "localAnchorB"],
    ["axis", "localAxis"],
  ] as const) {
    if (!given[one] || !given[other]) continue;
    throw new PrallError("invalid-argument", `${prefix}${one} and ${other} cannot both be given`);
  }
}

const SPRING_PARTS: Record<keyof JointSpring, Setting> = {
  ...SPRINGINESS,
  rest: numberSetting(layout.Joint_springRest, (name, value, metre) =>
    check.finite(name, value, lengthLimit(metre)),
  ),
};

export const spring: Setting = {
  check(name: string, value: unknown, metre: number): Writes {
    const given = value === null ? {} : check.options(`${name}.`, value, Object.keys(SPRING_PARTS));
    refuseRivals(`${name}.`, given);
    if (given.dampingRatio && given.stiffness === undefined && given.frequency === undefined) {
      const message = `${name}.dampingRatio needs a stiffness or a frequency to go with it`;
      throw new PrallError("invalid-argument", message);
    }
    return Object.entries(SPRING_PARTS).flatMap(([key, part]) =>
      part.check(`${name}.${key}`, check.or(given[key], 0), metre),
    );
  },
  read(read: Reader): JointSpring | null {
    const values = Object.entries(SPRING_PARTS).map(([key, part]) => [key, part.read(read)]);
    const set = values.filter(([, value]) => value !== 0);
    const given: JointSpring = Object.fromEntries(set);
    // A damping ratio is refused without one of the two, even when both are 0.
    if (given.dampingRatio && !given.stiffness) given.frequency ??= 0;
    return set.length === 0 ? null : given;
  },
};
