// Gates, and the wheels and floats that lift them. The water moves these as it moves any body.
import { type Area, type Body, type Point, type Slider, type World, math } from "prall";
import type { GatePlan } from "./levels.ts";

export interface Gate {
  plan: GatePlan;
  slider: Slider;
  /** The wheel or the float. */
  driver: Body;
  /** Where its rope runs, from the driver to the pulley above the gate. */
  pulleys: Point[];
  /** Call it before each step. */
  work(seconds: number): void;
}

export const GATE = { width: 0.16, height: 1.1, density: 1.8 }; // Denser than water, or it would float open.
export const FLOAT = { width: 1.3, height: 0.9, cornerRadius: 0.25, density: 0.1 };
export const WHEEL = { radius: 1, hub: 0.36, paddles: 8, paddleWidth: 0.1 };
const LIFT = 0.8; // m: how far a gate opens
const DRUM = 0.15; // m of rope that a wheel winds in for each radian
const BEARING_FRICTION = 0.2; // N·m: a few drops do not turn a wheel
const UP = { x: 0, y: -1 };
/** Machines are set into the rock, so they must meet nothing but the water. */
const MACHINE = { layer: "machine", collidesWith: ["water"] };

/** Whether there is a gap under it that water can run through. */
export function isOpen({ slider }: Gate): boolean {
  return slider.travel > LIFT / 3;
}

function buildWheel(world: World, frame: Body, axle: Point): Body {
  const paddles = Array.from({ length: WHEEL.paddles }, (_, index) => {
    const angle = (2 * Math.PI * index) / WHEEL.paddles;
    const middle = (WHEEL.radius + WHEEL.hub) / 2 - 0.02;
    return {
      kind: "box" as const,
      x: middle * math.cos(angle),
      y: middle * math.sin(angle),
      width: WHEEL.radius - WHEEL.hub + 0.04,
      height: WHEEL.paddleWidth,
      angle,
    };
  });
  const hub = { kind: "circle" as const, radius: WHEEL.hub };
  const shapes = [hub, ...paddles].map((shape) => ({ ...shape, ...MACHINE, density: 2 }));
  const wheel = world.body({ ...axle, shapes, tag: "wheel" });
  world.hinge(frame, wheel, { anchor: axle, motor: { speed: 0, maxTorque: BEARING_FRICTION } });
  return wheel;
}

function buildFloat(world: World, frame: Body, well: Area): Body {
  // It rests clear of the floor, so that water can get under it.
  const y = well.y + well.height / 2 - FLOAT.height / 2 - 0.25;
  const float = world.box({ ...FLOAT, ...MACHINE, x: well.x, y, tag: "float" });
  world.slider(frame, float, { axis: UP, limits: { min: 0, max: LIFT } });
  return float;
}

/** `frame` is a static body for the joints to hold on to. */
export function buildGate(world: World, frame: Body, plan: GatePlan): Gate {
  const { x, y, drive, turns } = plan;
  const door = world.box({ ...GATE, ...MACHINE, x, y, tag: "gate" });
  const slider = world.slider(frame, door, { axis: UP, limits: { min: 0, max: LIFT } });
  const above = { x, y: y - GATE.height / 2 - LIFT - 0.2 };

  if ("well" in drive) {
    // The rope runs down from the float, so a float that rises pulls on it.
    const float = buildFloat(world, frame, drive.well);
    const below = { x: float.x, y: drive.well.y + drive.well.height / 2 + 0.2 };
    world.pulley(float, door, { groundA: below, groundB: above });
    return { plan, slider, driver: float, pulleys: [below, ...turns, above], work: (): void => {} };
  }

  // A ratchet winds the rope in whichever way the wheel turns, and never lets it out.
  const wheel = buildWheel(world, frame, drive.wheel);
  const rope = world.rope(frame, door, { anchorA: above });
  const shortest = rope.length - LIFT;
  function work(seconds: number): void {
    const wound = DRUM * Math.abs(wheel.angularVelocity) * seconds;
    rope.length = Math.max(rope.length - wound, shortest);
  }
  return { plan, slider, driver: wheel, pulleys: [...turns, above], work };
}
