import type { Point } from "prall";
import { onceSaved } from "./liquids.ts";
import { type Item, type Plan, type Scene, levelOf, previewOf, readScene } from "./scene.ts";
import { inOwnWords } from "./words.ts";

/** Changes a copy of the plan. What it returns becomes the selection. */
export type Change = (plan: Plan) => Item[] | void;

interface Moment {
  text: string;
  selection: Item[];
}

const UNDO_STEPS = 200;

/** A level with its selection and history. It needs no page. */
export class LevelEditor {
  scene: Scene & { text: string };
  /** How the level would be if the drag under way ended here. */
  preview: Scene | undefined;
  selection: Item[] = [];
  /** In metres, or 0 for none. */
  gridMetres = 0.25;
  #past: Moment[] = [];
  #future: Moment[] = [];

  constructor(source: string | object) {
    this.scene = readScene(source);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get metre(): number {
    return this.scene.world.pixelsPerMeter;
  }

  get grid(): number {
    return this.gridMetres * this.metre;
  }

  snap({ x, y }: Point): Point {
    const { grid } = this;
    return grid ? { x: Math.round(x / grid) * grid, y: Math.round(y / grid) * grid } : { x, y };
  }

  /** Starts on another level. If that is bad, it throws and changes nothing. */
  open(source: string | object): void {
    this.scene = readScene(source);
    this.preview = undefined;
    this.selection = [];
    this.#past = [];
    this.#future = [];
  }

  /** One step of undo. If the result is no level, it throws and changes nothing. */
  edit(change: Change): void {
    this.preview = undefined;
    const plan = structuredClone(this.scene.plan);
    const selection = change(plan) ?? this.selection;
    const scene = inOwnWords(plan, () => readScene(levelOf(plan)));
    if (scene.text !== this.scene.text) {
      this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.#now()];
      this.#future = [];
    }
    this.scene = scene;
    this.selection = onceSaved(plan, selection);
  }

  /** Shows a change without making it. */
  attempt(change: Change): void {
    try {
      const plan = structuredClone(this.scene.plan);
      change(plan);
      this.preview = previewOf(plan);
    } catch {
      // A drag passes through bad shapes on its way. `edit` reports the one that it ends on.
    }
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #now(): Moment {
    return { text: this.scene.text, selection: this.selection };
  }

  #travel(from: Moment[], to: Moment[]): void {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#now());
    this.scene = readScene(moment.text);
    this.selection = moment.selection;
  }
}
