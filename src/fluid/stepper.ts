// Takes a liquid through a step of its world, or lets it sleep through one.
import { type Engine, type PushKind, Pushes, copyGravity } from "../physics/helpers.ts";
import * as kernel from "./generated/fluid.ts";
import type { Instance } from "./instance.ts";
import type { FluidSetup, Pool } from "./options.ts";
import type { Tank } from "./tank.ts";

/** Seconds. Longer than the pause of any wave at its turning point. */
const TIME_TO_SLEEP = 1;
const AWAKE = -1;
/** The digest of surroundings in which something moves. */
const STIRRING = -1;
/** The kernel needs only to tell a step from the last few, and a small number is not boxed. */
const STEP_CYCLE = 1 << 24;

export interface FluidMemory {
  viscosity: number;
  /** Of the particles, so that the world's hash covers them. */
  digest: number;
  steps: number;
  stillSteps: number;
  /** The digest of what was round it when it fell asleep, or `AWAKE`. */
  surroundings: number;
  /** Whether the first half of a step has been taken. */
  isFlowing: boolean;
  /** The pools that it was made with, as long as they are all that it holds and have not flowed. */
  pools: Pool[] | null;
}

export function freshMemory(): FluidMemory {
  return {
    viscosity: 0,
    digest: 0,
    steps: 0,
    stillSteps: 0,
    surroundings: AWAKE,
    isFlowing: false,
    pools: null,
  };
}

export function isAsleep({ surroundings }: FluidMemory): boolean {
  return surroundings !== AWAKE;
}

export function wake(memory: FluidMemory): void {
  memory.stillSteps = 0;
  memory.surroundings = AWAKE;
}

export class Stepper {
  readonly #engine: Engine;
  readonly #tank: Tank;
  readonly #setup: FluidSetup;
  readonly #pushes: Pushes;
  /** The bits of its layers, and the family that they are of. A world that is loaded into gets another. */
  #layer = 0;
  #collidesWith = 0;
  #family: Engine["family"] | undefined;

  constructor(engine: Engine, tank: Tank, setup: FluidSetup) {
    this.#engine = engine;
    this.#tank = tank;
    this.#setup = setup;
    this.#pushes = new Pushes(engine);
  }

  /** Its instance, which has been told the liquid's settings. */
  enter({ viscosity, steps }: FluidMemory): Instance {
    const instance = this.#tank.read();
    const { numbers, setup } = instance;
    const { spacing, density, mixing } = this.#setup;
    const { metre, family } = this.#engine;
    numbers[setup + kernel.Setup_cell / 8] = 2 * spacing;
    numbers[setup + kernel.Setup_timeStep / 8] = family.settings.timeStep;
    numbers[setup + kernel.Setup_cellMass / 8] =
      (4 * density * spacing * spacing) / (metre * metre);
    numbers[setup + kernel.Setup_viscosity / 8] = viscosity;
    numbers[setup + kernel.Setup_mixing / 8] = mixing;
    numbers[setup + kernel.Setup_steps / 8] = steps;
    copyGravity(this.#engine, numbers, setup + kernel.Setup_gravityX / 8);
    return instance;
  }

  reportSolids(instance: Instance, isAfterStep: boolean): void {
    const { family } = this.#engine;
    if (family !== this.#family) {
      this.#family = family;
      this.#layer = family.layers.bitOf("layer", this.#setup.layer) | 0;
      this.#collidesWith = family.layers.maskOf("collidesWith", this.#setup.collidesWith) | 0;
    }
    instance.reportSolids(this.#engine, this.#layer, this.#collidesWith, isAfterStep);
  }

  beforeStep(memory: FluidMemory): void {
    memory.pools = null;
    if (this.#tank.count === 0) return;
    const instance = this.enter(memory);
    if (!isAsleep(memory) || !instance.hasSpots) instance.locate();
    this.reportSolids(instance, false);
    if (isAsleep(memory)) {
      if (instance.exports.digestSurroundings() === memory.surroundings) {
        instance.exports.bearBodies();
        return this.#push(instance, "support");
      }
      wake(memory);
    }
    instance.exports.flow();
    this.#tank.changed();
    memory.isFlowing = true;
    this.#push(instance, "force");
  }

  afterStep(memory: FluidMemory): void {
    if (!memory.isFlowing) return;
    const instance = this.enter(memory);
    const { exports } = instance;
    exports.planMoves(Number(instance.hasSpots));
    this.reportSolids(instance, true);
    const isStill = exports.move() !== 0;
    instance.hasSpots = memory.isFlowing = false;
    this.#tank.changed();
    this.#push(instance, "impulse");
    memory.steps = (memory.steps + 1) % STEP_CYCLE;
    memory.stillSteps = isStill ? memory.stillSteps + 1 : 0;
    const { sleep, timeStep } = this.#engine.family.settings;
    if (sleep && memory.stillSteps * timeStep >= TIME_TO_SLEEP) this.#fallAsleep(instance, memory);
    memory.digest = exports.digestParticles(0, 0);
  }

  #fallAsleep(instance: Instance, memory: FluidMemory): void {
    instance.locate();
    this.reportSolids(instance, false);
    const surroundings = instance.exports.digestSurroundings();
    if (surroundings === STIRRING) return;
    memory.surroundings = surroundings;
    instance.exports.stopParticles();
  }

  #push(instance: Instance, kind: PushKind): void {
    const { exports } = instance;
    const pushes = this.#pushes;
    pushes.numbers = instance.numbers;
    pushes.first = (exports.bodyAt(0) + kernel.Body_address) >> 3;
    pushes.stride = (exports.bodyAt(1) - exports.bodyAt(0)) >> 3;
    pushes.count = exports.bodyCount();
    pushes.apply(kind);
  }
}
