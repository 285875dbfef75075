// The single-track model: the two tyres of an axle act as one, at its middle. Forces are per unit
// of the car's mass, so they are accelerations.
import { lengthOf } from "../../physics/helpers.ts";
import { math } from "../../physics/index.ts";
import { type Motion, spare, within } from "./motion.ts";
import { type CarSpec, gripAtSpeed } from "./spec.ts";

/** The slip angles, in radians, at which the axles give full grip. A stiffer rear runs straight. */
export const FRONT_PEAK_SLIP = 0.08;
export const REAR_PEAK_SLIP = 0.055;
/** The rear tyres hold this much more, so that at the limit the car runs wide instead of spinning. */
export const REAR_RESERVE = 1.12;
/** The share of its grip that a locked tyre keeps. */
const LOCKED_GRIP = 0.7;
export const FRONT_DRIVE_SHARE = { rear: 0, all: 0.4, front: 1 } as const;

/** What is asked of the tyres in one substep, and what they have to give. */
export interface Demand {
  /** Signed. */
  drive: number;
  brake: number;
  handbrake: boolean;
  steerAngle: number;
  /** The radius of each axle's friction circle, from its load and the ground under it. */
  frontGrip: number;
  rearGrip: number;
  /** The car's mass over its inertia. */
  agility: number;
}

/** In the car's frame. */
export interface TyreForces {
  forward: number;
  sideways: number;
  torque: number;
  frontSlides: boolean;
  rearSlides: boolean;
}

export function tyreForces(
  spec: CarSpec,
  motion: Motion,
  demand: Demand,
  seconds: number,
): TyreForces {
  const { frontGrip, agility } = demand;
  const rearGrip = demand.rearGrip * REAR_RESERVE;
  const arm = spec.wheelbase / 2;
  const cos = math.cos(demand.steerAngle);
  const sin = math.sin(demand.steerAngle);
  // The sideways speed that a unit of force gives an axle in this substep.
  const yielding = (1 + arm * arm * agility) * seconds;
  // Force grows with the slip angle that is left after the substep. Being implicit, this is stable
  // at any speed, and turns into static friction at rest.
  const cornering = (rolling: number, sliding: number, peakSlip: number): number =>
    -sliding / (yielding + (2 * peakSlip * Math.abs(rolling)) / gripAtSpeed(spec, motion.forward));

  const frontSideways = motion.sideways + arm * motion.spin;
  const frontRolling = cos * motion.forward + sin * frontSideways;
  const frontWanted = cornering(
    frontRolling,
    cos * frontSideways - sin * motion.forward,
    FRONT_PEAK_SLIP,
  );
  let frontAcross = within(frontWanted, frontGrip);
  const coupling = (1 - arm * arm * agility) * seconds;
  const rearSliding = motion.sideways - arm * motion.spin + coupling * cos * frontAcross;
  const rearWanted = cornering(motion.forward, rearSliding, REAR_PEAK_SLIP);
  let rearAcross = within(rearWanted, rearGrip);

  // The brakes share their work by the grip that cornering leaves, and never lock the rear.
  const frontSpare = spare(frontGrip, frontAcross);
  const rearSpare = spare(rearGrip, rearAcross);
  const stopping = -motion.forward / seconds - demand.drive;
  const brake = within(stopping, demand.brake);
  const rearBrake =
    rearSpare > 0 ? within((brake * rearSpare) / (frontSpare + rearSpare), rearSpare) : 0;
  const frontDrive = demand.drive * FRONT_DRIVE_SHARE[spec.drive];
  let frontAlong = within(frontDrive + brake - rearBrake, frontGrip);
  let rearAlong = demand.drive - frontDrive + rearBrake;
  if (spec.assists) rearAlong = within(rearAlong, rearSpare);
  let rearLimit = rearGrip;
  if (demand.handbrake) {
    rearAlong = -motion.forward / seconds - cos * frontAlong;
    rearAcross = -rearSliding / yielding;
    rearLimit *= LOCKED_GRIP;
  }

  const frontShare = shareWithin(frontGrip, frontAlong, frontAcross);
  frontAlong *= frontShare;
  frontAcross *= frontShare;
  const rearShare = shareWithin(rearLimit, rearAlong, rearAcross);
  const frontSide = sin * frontAlong + cos * frontAcross;
  const forward = cos * frontAlong - sin * frontAcross + rearShare * rearAlong;
  const sideways = frontSide + rearShare * rearAcross;
  // The rear's reserve only steadies the car: the whole stays within its friction circle.
  const share = shareWithin(frontGrip + demand.rearGrip, forward, sideways);
  return {
    forward: share * forward,
    sideways: share * sideways,
    torque: share * arm * (frontSide - rearShare * rearAcross),
    frontSlides: Math.abs(frontWanted) > frontGrip,
    rearSlides: rearShare < 0.99 || Math.abs(rearWanted) > rearGrip,
  };
}

/** The factor that brings a force back into a friction circle. */
function shareWithin(radius: number, along: number, across: number): number {
  const size = lengthOf(along, across);
  return size > radius ? radius / size : 1;
}
