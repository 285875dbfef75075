import { check, checkRegion } from "../physics/helpers.ts";
import {
  Actor,
  type Body,
  type HitEvent,
  PrallError,
  World,
  createActor,
} from "../physics/index.ts";
import { isInPlace, liquidsOf, targetsOf } from "./goal-conditions.ts";
import {
  type FillGoalOptions,
  type GoalOptions,
  type HitGoalOptions,
  checkGoal,
} from "./goal-options.ts";

/** How a goal, or a whole level, stands. */
export type GoalStatus = "open" | "won" | "lost";

/** Each goal looks at every body in each step. */
export const MOST_GOALS = 1000;

interface GoalMemory {
  status: GoalStatus;
  steps: number;
  /** Steps in a row at whose end it was met. */
  heldSteps: number;
  count: number;
  needed: number;
  /** The ids of the targets that have been hit. */
  struck: number[];
}

/** Something to achieve or to avoid. It is checked after each step, and rewinds with its world. */
export class Goal extends Actor<object, Record<"won" | "lost", { goal: Goal }>> {
  /** @internal */
  static readonly kind = "prall/goal";
  /** @internal */
  static override readonly events = ["won", "lost"];
  /** @internal */
  declare readonly setup: GoalOptions;
  /** @internal */
  declare readonly memory: GoalMemory;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = {
      status: "open",
      steps: 0,
      heldSteps: 0,
      count: 0,
      needed: typeof this.setup.count === "number" ? this.setup.count : 1,
      struck: [],
    };
    // Only an actor that has this hook makes the engine report hits.
    if (this.setup.kind === "hit") this.hit = this.#noteHit;
  }

  /** Once it is won or lost, it stays so. */
  get status(): GoalStatus {
    return this.#read("goal.status").status;
  }

  /** How many bodies or particles meet it, or how many targets have been hit. */
  get count(): number {
    return this.#read("goal.count").count;
  }

  /** How many must. */
  get needed(): number {
    return this.#read("goal.needed").needed;
  }

  /** From 0 to 1: the share of its `seconds` that it has held, or without those, of its `count`. */
  get progress(): number {
    const { heldSteps, count, needed } = this.#read("goal.progress");
    const steps = this.#stepsToHold();
    return Math.min(1, steps > 0 ? heldSteps / steps : count / needed);
  }

  /** Seconds until its `timeLimit`, or `Infinity`. */
  get timeLeft(): number {
    const left =
      this.#stepsIn(this.setup.timeLimit ?? Infinity) - this.#read("goal.timeLeft").steps;
    return Math.max(0, left) * this.world.timeStep;
  }

  /** @internal A hazard without a time limit can only be lost, so winning does not wait for it. */
  get winnable(): boolean {
    return !this.setup.avoid || this.setup.timeLimit !== undefined;
  }

  /** The options that would make it again. */
  toOptions(): GoalOptions {
    return checkGoal(this.setup);
  }

  /** @internal */
  override start(): void {
    this.#measure();
  }

  /** @internal */
  override afterStep(): void {
    const { memory } = this;
    if (memory.status !== "open") return;
    const { avoid, timeLimit = Infinity } = this.setup;
    memory.steps++;
    this.#measure();
    memory.heldSteps = memory.count >= memory.needed ? memory.heldSteps + 1 : 0;
    if (memory.heldSteps >= Math.max(1, this.#stepsToHold())) this.#end(avoid ? "lost" : "won");
    else if (memory.steps >= this.#stepsIn(timeLimit)) this.#end(avoid ? "won" : "lost");
  }

  #measure(): void {
    const { memory } = this;
    const options = this.setup;
    if (options.kind === "fill") return this.#measureLiquid(options);
    const { tag, count } = options;
    const bodies: Body[] = [];
    for (const body of this.world.bodies) {
      if (tag === undefined ? body.type === "dynamic" : body.tag === tag) bodies.push(body);
    }
    if (options.kind === "hit") {
      memory.count = memory.struck.length;
    } else {
      memory.count = bodies.filter((body) => isInPlace(body, options)).length;
    }
    // A target that was hit counts even once it has been destroyed.
    const all = (): number => new Set([...memory.struck, ...bodies.map(({ id }) => id)]).size;
    if (count === "all") memory.needed = Math.max(1, all());
  }

  #measureLiquid({ area, count, tag }: FillGoalOptions): void {
    const { memory } = this;
    const liquids = liquidsOf(this.world, tag);
    memory.count = liquids.reduce((sum, liquid) => sum + liquid.countIn(area), 0);
    const all = liquids.reduce((sum, liquid) => sum + liquid.count, 0);
    if (count === "all") memory.needed = Math.max(1, all);
  }

  #noteHit(hit: HitEvent): void {
    const { struck, status } = this.memory;
    if (status !== "open") return;
    for (const { id } of targetsOf(hit, this.setup as HitGoalOptions)) {
      if (!struck.includes(id)) struck.push(id);
    }
  }

  #end(status: "won" | "lost"): void {
    // A ball that rolls into a pit after the win must not turn it into a loss.
    if (outcomeOf(this.world) !== "open") return;
    this.memory.status = status;
    this.emit(status, { goal: this });
  }

  #read(name: string): GoalMemory {
    this.checkAlive(name);
    return this.memory;
  }

  #stepsIn(seconds: number): number {
    return Math.round(seconds / this.world.timeStep);
  }

  #stepsToHold(): number {
    return this.setup.kind === "hit" ? 0 : this.#stepsIn(this.setup.seconds ?? 0);
  }
}

function goalsIn(call: string, world: World): Goal[] {
  if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
  return world.actors.filter((actor) => actor instanceof Goal);
}

function outcomeFrom(goals: readonly Goal[]): GoalStatus {
  if (goals.some(({ status }) => status === "lost")) return "lost";
  const wanted = goals.filter(({ winnable }) => winnable);
  return wanted.length > 0 && wanted.every(({ status }) => status === "won") ? "won" : "open";
}

/** Adds a goal to a world. `saveLevel` saves it. */
export function createGoal(world: World, options: GoalOptions): Goal {
  const goals = goalsIn("createGoal", world);
  const checked = checkGoal(options);
  // An area that a liquid refuses to count in must fail now, and not in a later step.
  if (checked.kind === "fill") checkRegion("createGoal: area.", checked.area, world.engine.metre);
  if (goals.length >= MOST_GOALS) {
    throw new PrallError("limit", `createGoal: a world can have ${MOST_GOALS} goals`);
  }
  return createActor(world, Goal, checked);
}

/** A world's goals, in the order in which they were made. */
export function goalsOf(world: World): Goal[] {
  return goalsIn("goalsOf", world);
}

/** `"lost"` once any goal is lost, `"won"` once all that can be won are, and until then `"open"`. */
export function outcomeOf(world: World): GoalStatus {
  return outcomeFrom(goalsIn("outcomeOf", world));
}
