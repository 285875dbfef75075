import { check, lengthOf } from "../physics/helpers.ts";
import { PrallError, World, createActor } from "../physics/index.ts";
import { Fluid } from "./fluid.ts";
import { fluidLimits } from "./limits.ts";
import {
  type DrainOptions,
  FLUID_NAMES,
  type FluidOptions,
  POUR_NAMES,
  type Pool,
  type TapOptions,
  checkSetup,
  checkViscosity,
  plainRegion,
  reachOf,
} from "./options.ts";
import { Drain, Tap } from "./outlets.ts";
import { checkLists } from "./particles.ts";

/** In spacings: the widest tap, and the longest stretch of its stream that one step makes. */
const WIDEST_TAP = 1000;
const FASTEST_TAP = 100;

function checkFluid(call: string, fluid: unknown): Fluid {
  if (!(fluid instanceof Fluid))
    throw check.invalid(`${call}: fluid`, "a liquid from createFluid", fluid);
  fluid.record(call);
  if (fluid.taps.length + fluid.drains.length < fluidLimits.outlets) return fluid;
  throw new PrallError(
    "limit",
    `${call}: a liquid can have ${fluidLimits.outlets} taps and drains`,
  );
}

function addTap(prefix: string, fluid: Fluid, options: unknown): Tap {
  const given = check.options(prefix, options, [
    "x",
    "y",
    "width",
    "supply",
    "open",
    ...POUR_NAMES,
  ]);
  const { spacing, engine, world } = fluid;
  const reach = reachOf(spacing, engine);
  const [{ x: vx, y: vy }] = fluid.checkPour(prefix, given);
  check.positive(
    `${prefix}the speed from vx and vy`,
    lengthOf(vx, vy),
    (FASTEST_TAP * spacing) / world.timeStep,
  );
  const open = check.boolean(`${prefix}open`, check.or(given.open, true));
  const tap = createActor(world, Tap, {
    fluid,
    x: check.finite(`${prefix}x`, given.x, reach),
    y: check.finite(`${prefix}y`, given.y, reach),
    vx,
    vy,
    width: check.positive(
      `${prefix}width`,
      check.or(given.width, 4 * spacing),
      WIDEST_TAP * spacing,
    ),
    supply:
      given.supply === undefined
        ? undefined
        : check.integer(`${prefix}supply`, given.supply, 0, 1e15),
    color: given.color as string | undefined,
  });
  tap.open = open;
  return tap;
}

function addDrain(prefix: string, fluid: Fluid, options: unknown): Drain {
  const given = check.options(prefix, options, ["area", "rate", "open"]);
  const open = check.boolean(`${prefix}open`, check.or(given.open, true));
  const area = plainRegion(`${prefix}area.`, given.area, fluid.engine.metre);
  const rate = given.rate === undefined ? undefined : check.positive(`${prefix}rate`, given.rate);
  const drain = createActor(fluid.world, Drain, { fluid, area, rate });
  drain.open = open;
  return drain;
}

function addPool(prefix: string, fluid: Fluid, options: unknown): Pool {
  const given = check.options(prefix, options, ["area", ...POUR_NAMES]);
  const area = plainRegion(`${prefix}area.`, given.area, fluid.engine.metre);
  fluid.pour(prefix, area, given);
  return { ...given, area };
}

function furnish(fluid: Fluid, given: check.Unchecked): void {
  const { engine, spacing } = fluid;
  const each = <T>(
    name: string,
    add: (prefix: string, fluid: Fluid, options: unknown) => T,
  ): T[] => {
    const list = check.list(`createFluid: ${name}`, check.or(given[name], []));
    check.integer(`createFluid: the number of ${name}`, list.length, 0, fluidLimits.outlets / 2);
    return Array.from(list, (options, index) =>
      add(`createFluid: ${name}[${index}].`, fluid, options),
    );
  };
  fluid.viscosity = checkViscosity(
    "createFluid: viscosity",
    check.or(given.viscosity, 0),
    engine.metre,
  );
  fluid.data = given.data;
  if (given.particles !== undefined) {
    const most = {
      count: fluidLimits.particles,
      coordinate: reachOf(spacing, engine),
      speed: engine.speedLimit,
    };
    fluid.addLists(checkLists("createFluid: particles.", given.particles, most));
  }
  const pools = each("pools", addPool);
  if (pools.length > 0 && given.particles === undefined) fluid.memory.pools = pools;
  each("taps", addTap);
  each("drains", addDrain);
}

/** A world's liquids, oldest first. */
export function fluidsOf(world: World): Fluid[] {
  if (!(world instanceof World)) throw check.invalid("fluidsOf: world", "a World", world);
  return world.actors.filter((actor) => actor instanceof Fluid);
}

/** Adds a liquid to a world, which steps it from then on. */
export function createFluid(world: World, options: FluidOptions = {}): Fluid {
  if (!(world instanceof World)) throw check.invalid("createFluid: world", "a World", world);
  const given = check.options("createFluid: ", options, FLUID_NAMES);
  if (fluidsOf(world).length >= fluidLimits.fluids) {
    throw new PrallError("limit", `createFluid: a world can have ${fluidLimits.fluids} liquids`);
  }
  const { engine } = world;
  const { nextActorId } = engine.roster;
  return engine.family.layers.attempt(() => {
    const fluid = createActor(world, Fluid, checkSetup("createFluid: ", given, engine));
    try {
      furnish(fluid, given);
      return fluid;
    } catch (error) {
      // Only filling tells whether the pools hold too much, so a refusal has this to undo.
      fluid.destroy();
      engine.ownRoster().nextActorId = nextActorId;
      throw error;
    }
  });
}

/** Adds a tap, which pours a stream of a liquid from a point with a velocity. */
export function createTap(fluid: Fluid, options: TapOptions): Tap {
  return addTap("createTap: ", checkFluid("createTap", fluid), options);
}

/** Adds a drain, which takes away the liquid that comes into a region. */
export function createDrain(fluid: Fluid, options: DrainOptions): Drain {
  return addDrain("createDrain: ", checkFluid("createDrain", fluid), options);
}
