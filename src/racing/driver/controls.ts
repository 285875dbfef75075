// From the path and the acceleration that a driver wants, to the controls that a player has.
import { EARTH_GRAVITY } from "../../physics/helpers.ts";
import { math } from "../../physics/index.ts";
import type { Car } from "../car/car.ts";
import { type Motion, spare, within } from "../car/motion.ts";
import { brakingAtSpeed, driveAtSpeed, gripAtSpeed } from "../car/spec.ts";
import { countersteer, lockAt, rearSlip } from "../car/steering.ts";
import { FRONT_DRIVE_SHARE, FRONT_PEAK_SLIP, REAR_PEAK_SLIP, REAR_RESERVE } from "../car/tyres.ts";

/** Per second: how fast the steering takes out an error in the car's spin. */
const SPIN_RATE = 7;

/** The share of its grip that the ground under the car leaves it. */
export function footingOf(car: Car): number {
  return car.onRoad ? 1 : car.spec.offRoadGrip;
}

export function gripOf(car: Car, speed: number): number {
  return gripAtSpeed(car.spec, speed) * footingOf(car);
}

/** The seconds by which the car's path follows `steerAlong`, while the rear tyres build up their slip. */
export function steeringLag({ spec }: Car, speed: number, seconds: number): number {
  return (SPIN_RATE * spec.wheelbase * REAR_PEAK_SLIP) / gripAtSpeed(spec, speed) + seconds;
}

/** Points the front wheels where they go on a path of this curvature, plus the slip that it takes. */
export function steerAlong(car: Car, motion: Motion, curvature: number, seconds: number): void {
  const { spec } = car;
  const { forward, spin } = motion;
  const possible = within(curvature, gripOf(car, forward) / (forward * forward));
  const slip = rearSlip(spec, motion);
  const damping =
    Math.min(SPIN_RATE, 0.25 / seconds) * spec.wheelbase * (forward * possible - spin);
  const frontSlip =
    (FRONT_PEAK_SLIP * (forward * forward * possible + damping)) / gripAtSpeed(spec, forward);
  const angle = math.atan(spec.wheelbase * possible) + slip + frontSlip;
  car.steer = (angle - countersteer(spec, slip)) / lockAt(spec, forward);
}

/** Works the pedals for an acceleration, as far as the `cornering` acceleration leaves grip for it. */
export function accelerate(car: Car, wanted: number, cornering: number, speed: number): void {
  const { spec } = car;
  const grip = gripOf(car, speed);
  const needed = wanted + spec.airDrag * speed * speed;
  const across = Math.min(Math.abs(cornering), 0.97 * grip);
  car.handbrake = false;
  car.brake =
    Math.min(-needed, Math.max(spare(grip, across), 0.4 * grip)) / brakingAtSpeed(spec, speed);
  // Each unit of acceleration takes this much grip from the front axle, and gives it to the rear.
  const transfer =
    (spec.grip * footingOf(car) * spec.centerHeight) /
    (spec.wheelbase * EARTH_GRAVITY * car.world.pixelsPerMeter);
  const frontShare = FRONT_DRIVE_SHARE[spec.drive];
  const front = mostDrive(grip / 2, -transfer, frontShare, across / 2);
  const rear = mostDrive(
    (REAR_RESERVE * grip) / 2,
    transfer,
    1 - frontShare,
    (REAR_RESERVE * across) / 2,
  );
  car.throttle =
    Math.max(0, Math.min(needed, front, rear, spare(grip, across))) / driveAtSpeed(spec, speed);
}

/** The greatest a with (share · a)² + across² ≤ (grip + transfer · a)²: an axle's friction circle. */
function mostDrive(grip: number, transfer: number, share: number, across: number): number {
  const left = grip * grip - across * across;
  const divisor =
    Math.sqrt(share * share * left + transfer * transfer * across * across) - grip * transfer;
  return divisor > 0 ? left / divisor : Infinity;
}
