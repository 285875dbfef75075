import { Actor } from "../physics/actors/actor.ts";
import * as check from "../physics/check.ts";
import type { Engine } from "../physics/engine.ts";
import { type Body, type Handler, PrallError, type Unsubscribe, World } from "../physics/index.ts";
import { isInPlace, targetsOf } from "./goal-conditions.ts";
import { type GoalOptions, type HitGoalOptions, checkGoal } from "./goal-options.ts";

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
export class Goal extends Actor {
  /** @internal */
  declare readonly memory: GoalMemory;
  readonly #options: GoalOptions;
  #stopListening: Unsubscribe | undefined;

  /** @internal */
  constructor(engine: Engine, options: GoalOptions) {
    const needed = typeof options.count === "number" ? options.count : 1;
    super(engine, { status: "open", steps: 0, heldSteps: 0, count: 0, needed, struck: [] }, []);
    this.#options = options;
  }

  /** Once it is won or lost, it stays so. */
  get status(): GoalStatus {
    return this.#read("goal.status").status;
  }

  /** How many bodies meet it, or how many targets have been hit. */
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
      this.#stepsIn(this.#options.timeLimit ?? Infinity) - this.#read("goal.timeLeft").steps;
    return Math.max(0, left) * this.engine.family.settings.timeStep;
  }

  /** @internal A hazard without a time limit can only be lost, so winning does not wait for it. */
  get winnable(): boolean {
    return !this.#options.avoid || this.#options.timeLimit !== undefined;
  }

  /** The options that would make it again. */
  toOptions(): GoalOptions {
    return checkGoal(this.#options);
  }

  /** Listens for its being won or lost. */
  on(name: "won" | "lost", handler: Handler<{ goal: Goal }>): Unsubscribe {
    this.record("goal.on");
    const event = check.oneOf("goal.on: name", name, ["won", "lost"]);
    return this.engine.events.subscribeToActor("goal.on", this, event, handler);
  }

  /** @internal The core reports hits only while something listens, and a clone has no listeners. */
  override beforeStep(): void {
    if (this.#options.kind !== "hit") return;
    const { events } = this.engine;
    this.#stopListening ??= events.subscribe("world", events, "hit", () => {}, undefined);
  }

  /** @internal */
  override release(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  /** @internal */
  override afterStep(): void {
    const { memory } = this;
    if (memory.status !== "open") return;
    const { avoid, timeLimit = Infinity } = this.#options;
    memory.steps++;
    this.measure();
    memory.heldSteps = memory.count >= memory.needed ? memory.heldSteps + 1 : 0;
    if (memory.heldSteps >= Math.max(1, this.#stepsToHold())) this.#end(avoid ? "lost" : "won");
    else if (memory.steps >= this.#stepsIn(timeLimit)) this.#end(avoid ? "won" : "lost");
  }

  /** @internal */
  measure(): void {
    const { memory } = this;
    const options = this.#options;
    const { tag, count } = options;
    const bodies: Body[] = [];
    for (const body of this.engine.roster.bodies.values()) {
      if (tag === undefined ? body.type === "dynamic" : body.tag === tag) bodies.push(body);
    }
    if (options.kind === "hit") {
      if (memory.steps > 0) this.#noteHits(options);
      memory.count = memory.struck.length;
    } else {
      memory.count = bodies.filter((body) => isInPlace(body, options)).length;
    }
    // A target that was hit counts even once it has been destroyed.
    const all = (): number => new Set([...memory.struck, ...bodies.map(({ id }) => id)]).size;
    if (count === "all") memory.needed = Math.max(1, all());
  }

  /** @internal */
  copyFor(engine: Engine): Goal {
    return new Goal(engine, this.#options);
  }

  #noteHits(options: HitGoalOptions): void {
    const { struck } = this.memory;
    for (const notice of this.engine.events.pending) {
      if (!("pair" in notice) || notice.name !== "hit") continue;
      for (const { id } of targetsOf(notice.pair, options)) {
        if (!struck.includes(id)) struck.push(id);
      }
    }
  }

  #end(status: "won" | "lost"): void {
    // A ball that rolls into a pit after the win must not turn it into a loss.
    if (outcomeIn(this.engine) !== "open") return;
    this.memory.status = status;
    this.emit(status, { goal: this });
  }

  #read(name: string): GoalMemory {
    this.record(name);
    return this.memory;
  }

  #stepsIn(seconds: number): number {
    return Math.round(seconds / this.engine.family.settings.timeStep);
  }

  #stepsToHold(): number {
    return this.#options.kind === "hit" ? 0 : this.#stepsIn(this.#options.seconds ?? 0);
  }
}

function engineOf(call: string, world: World): Engine {
  if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
  return world.engine;
}

function goalsIn(engine: Engine): Goal[] {
  return engine.roster.actors.filter((actor) => actor instanceof Goal);
}

function outcomeIn(engine: Engine): GoalStatus {
  const goals = goalsIn(engine);
  if (goals.some(({ status }) => status === "lost")) return "lost";
  const wanted = goals.filter(({ winnable }) => winnable);
  return wanted.length > 0 && wanted.every(({ status }) => status === "won") ? "won" : "open";
}

/** Adds a goal to a world. `saveLevel` saves it. */
export function createGoal(world: World, options: GoalOptions): Goal {
  const engine = engineOf("createGoal", world);
  const checked = checkGoal(options);
  if (goalsIn(engine).length >= MOST_GOALS) {
    throw new PrallError("limit", `createGoal: a world can have ${MOST_GOALS} goals`);
  }
  engine.beginEdit("createGoal");
  const goal = new Goal(engine, checked).enlist();
  goal.measure();
  return goal;
}

/** A world's goals, in the order in which they were made. */
export function goalsOf(world: World): Goal[] {
  return goalsIn(engineOf("goalsOf", world));
}

/** `"lost"` once any goal is lost, `"won"` once all that can be won are, and until then `"open"`. */
export function outcomeOf(world: World): GoalStatus {
  return outcomeIn(engineOf("outcomeOf", world));
}
