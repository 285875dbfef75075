import { PrallError, type Snapshot, World } from "../../physics/index.ts";
import { worldOptionsOf } from "../game.ts";
import type { Session } from "../session.ts";
import type { Game, Sketch } from "../types/sketch.ts";
import { RoundCamera } from "./camera.ts";
import { dragBodies } from "./dragging.ts";
import { Looks } from "./looks.ts";
import { type Progress, freshProgress } from "./progress.ts";
import { isEnding, showScreen } from "./screens.ts";
import { makeSketch } from "./sketch-object.ts";
import { ROUNDING, runTimers } from "./time.ts";

export interface SavedRound {
  round: Round;
  snapshot: Snapshot;
  progress: Progress;
}

/** One run of the set-up, and the game that follows until a restart. */
export class Round {
  readonly options: Game["options"];
  readonly level: number;
  readonly progress: Progress;
  readonly camera: RoundCamera;
  readonly sketch: Sketch;
  /** Whether the set-up brought its world along. */
  hasOwnWorld = false;
  /** Whether it has been slowed down or wound back, and whether that has cost it a record. */
  assisted = false;
  missedRecord = false;
  /** The names of the tweaks that this set-up has declared. */
  readonly tweakNames = new Set<string>();
  /** What takes the world's steps in place of the round. */
  driver: ((dt: number) => void) | null = null;
  /** The code that the sketch offers to another player. */
  invite: string | null = null;
  readonly invitation: string | null;
  /** Aborted when the session leaves this round. */
  readonly life = new AbortController();
  readonly #session: Session;
  #world: World | undefined;

  constructor(session: Session, level: number, screen: string, invitation: string | null = null) {
    this.#session = session;
    this.invitation = invitation;
    this.options = session.game.options;
    this.level = level;
    this.progress = freshProgress(screen, new Looks());
    this.camera = new RoundCamera(this, session.size);
    this.sketch = makeSketch(session, this);
  }

  get world(): World {
    return (this.#world ??= new World(worldOptionsOf(this.options)));
  }

  useWorld(world: World): void {
    if (this.#world) {
      const message = "useWorld: the sketch has a world already; call it first in the set-up";
      throw new PrallError("not-now", message);
    }
    this.#world = world;
    this.hasOwnWorld = true;
  }

  step(): void {
    const { progress, world, camera } = this;
    const { screen } = progress;
    const { pointers, keyboard } = this.#session.input;
    camera.beginStep();
    pointers.beginStep(camera.projection(), world.timeStep, this.#session.scale);
    progress.moving = false;
    const commands = progress.commands.filter(({ key }) => keyboard.pressed(key));
    for (const { handler } of commands) handler();
    if (commands.length > 0 && (this.#session.restartIsDue || progress.screen !== screen)) return;
    if (screen === "play") {
      dragBodies(this, pointers.touches);
      const { steps, running } = progress.stopwatch;
      if (running) progress.stopwatch = { steps: steps + 1, running };
      runTimers(this);
    }
    for (const update of progress.updates) {
      if (update.screen === screen && progress.screen === screen) update.handler(world.timeStep);
    }
    if (progress.screen !== screen) return;
    if (screen === "play") this.#stepWorld();
    else if (commands.length === 0) this.#answerCard();
  }

  save(reuse?: Snapshot): SavedRound {
    this.progress.looks.saved = true;
    return { round: this, snapshot: this.world.snapshot(reuse), progress: { ...this.progress } };
  }

  restore({ snapshot, progress }: SavedRound): void {
    this.world.restore(snapshot);
    Object.assign(this.progress, progress);
  }

  #stepWorld(): void {
    const { progress, world } = this;
    // Before the step, so that a trail never runs ahead of its interpolated body.
    progress.trails = progress.trails
      .filter(({ body }) => body.alive)
      .map((trail) => {
        const { body, points, seconds } = trail;
        const most = Math.ceil(seconds / world.timeStep);
        return { ...trail, points: points.with({ x: body.x, y: body.y }, most) };
      });
    const stepsBefore = world.stepCount;
    if (this.driver) this.driver(world.timeStep);
    else world.step();
    // A driver may wait for a peer, and the picture must then stand still too.
    progress.moving = world.stepCount !== stepsBefore;
    this.camera.pursue(world.timeStep);
  }

  #answerCard(): void {
    const { progress, world } = this;
    const { card, screen } = progress;
    const { keyboard, pointers } = this.#session.input;
    if (progress.cardLock > 0) {
      progress.cardLock = Math.max(0, progress.cardLock - world.timeStep * (1 + ROUNDING));
      return;
    }
    if (!card || this.#session.restartIsDue) return;
    const byKey = card.keys?.some((key) => keyboard.pressed(key)) ?? keyboard.anyPressed;
    if (!byKey && !pointers.touches.some(({ pressed }) => pressed)) return;
    pointers.swallow();
    if (card.next) card.next();
    else if (isEnding(screen)) this.sketch.restart();
    else showScreen(progress, "play", null);
  }
}
