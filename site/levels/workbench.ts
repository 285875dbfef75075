import type { Point, World } from "prall";
import { CanvasView } from "prall/draw";
import { loadLevel } from "prall/level";
import type { Change, LevelEditor } from "./editor.ts";
import {
  CORNERS,
  ORIGIN,
  areaAround,
  cornerOf,
  distance,
  frameOf,
  minus,
  plus,
} from "./geometry.ts";
import { bodiesUnder } from "./picking.ts";
import { entryOf, itemsOf } from "./scene.ts";
import { type Spot, TOOLS, type Tool } from "./tools.ts";

/** How far a click may miss, in pixels. */
const REACH = 7;
/** Pixels to the metre. */
const ZOOM = { least: 0.01, most: 5000 };

interface Listener {
  /** Anything but the camera or a drag's preview has changed. */
  changed(): void;
  failed(error: unknown): void;
}

/** What the pointer, the keyboard and the panels all work on. */
export class Workbench {
  readonly editor: LevelEditor;
  readonly view: CanvasView;
  tool: Tool = TOOLS[0];
  /** The clicks that the tool has had so far. */
  spots: Spot[] = [];
  /** Where the pointer or the keyboard's crosshair is. */
  cursor: Point | undefined;
  marquee: [Point, Point] | undefined;
  /** A world of its own, so that playing never touches the level. */
  playing: World | undefined;
  needsPaint = true;
  readonly #listener: Listener;

  constructor(editor: LevelEditor, canvas: HTMLCanvasElement, listener: Listener) {
    this.editor = editor;
    this.view = new CanvasView(canvas, { ...ORIGIN, zoom: 50 });
    this.#listener = listener;
  }

  /** The size of a pixel in the world. */
  get pixel(): number {
    return 1 / this.view.camera.zoom;
  }

  get reach(): number {
    return REACH * this.pixel;
  }

  /** Runs something that the user asked for, and shows its result or why it failed. */
  act(action: () => void): void {
    let failure: unknown;
    try {
      action();
    } catch (error) {
      failure = error;
    }
    this.needsPaint = true;
    this.#listener.changed();
    if (failure) this.#listener.failed(failure);
  }

  edit(change: Change): void {
    this.act(() => this.editor.edit(change));
  }

  choose(tool: Tool): void {
    this.act(() => {
      this.tool = tool;
      this.spots = [];
      this.playing = undefined;
      this.editor.preview = undefined;
    });
  }

  togglePlay(): void {
    const wasPlaying = this.playing !== undefined;
    this.choose(TOOLS[0]);
    if (!wasPlaying) this.act(() => (this.playing = loadLevel(this.editor.scene.text)));
  }

  /** Snapped to the grid. A joint prefers a body's centre, so that a wheel runs true. */
  spotAt(point: Point): Spot {
    const { scene } = this.editor;
    const under = bodiesUnder(scene, point, this.reach);
    const centres = under.bodies
      .slice(0, 2)
      .map((index, at) => scene.parts[index][under.parts[at]].center);
    const near = centres.find((centre) => distance(centre, point) <= 1.5 * this.reach);
    return { ...((this.tool.group === "Joints" && near) || this.editor.snap(point)), ...under };
  }

  /** What the tool makes of these spots. */
  making(spots: Spot[]): Change {
    const { tool, editor } = this;
    return (plan) => [tool.make!(plan, spots, editor.metre)];
  }

  /** After a failure the tool stays in hand, for another try. */
  finish(spots: Spot[]): void {
    this.act(() => {
      if (this.tool.input !== "path") this.spots = [];
      this.editor.edit(this.making(spots));
      this.spots = [];
      this.tool = TOOLS[0];
    });
  }

  /** A click or Enter with a tool that makes something. */
  place(point: Point): void {
    const spot = this.spotAt(point);
    const { spots } = this;
    const { input } = this.tool;
    const isAt = (other?: Spot): boolean =>
      !!other && Math.min(distance(other, spot), distance(other, point)) <= this.reach;
    if (input === "path" && (isAt(spots[0]) || isAt(spots.at(-1)))) {
      if (spots.length >= 3) this.finish(spots);
    } else if (input === "path" || (input === "pair" && spots.length === 0)) {
      this.act(() => spots.push(spot));
    } else {
      this.finish([...spots, spot]);
    }
  }

  pan(by: Point): void {
    this.view.setCamera(plus(this.view.camera, by));
    this.needsPaint = true;
  }

  /** `about` stays where it is in the picture. */
  zoom(factor: number, about: Point = this.view.camera): void {
    const { view, editor } = this;
    const pixel = view.toScreen(about);
    const wanted = view.camera.zoom * factor * editor.metre;
    view.setCamera({ zoom: Math.min(Math.max(wanted, ZOOM.least), ZOOM.most) / editor.metre });
    this.pan(minus(about, view.toWorld(pixel)));
  }

  /** Shows the whole level, and room to build above a bare floor. */
  fit(): void {
    const { scene, metre } = this.editor;
    const { plan } = scene;
    // A pit to fall into is made far wider than its level.
    const items = itemsOf(plan).filter((item) => !entryOf(plan, item).avoid);
    const frames = items.flatMap((item) => frameOf(scene, item) ?? []);
    const points = frames.flatMap((frame) => CORNERS.map((side) => cornerOf(frame, side)));
    for (const { kind, y } of plan.goals)
      if (kind === "above") points.push({ x: points[0]?.x ?? 0, y });
    const all = areaAround(points) ?? { ...ORIGIN, width: 16 * metre, height: 9 * metre };
    const height = Math.max(all.height, all.width / 2);
    this.view.fit({
      x: all.x,
      y: all.y - (height - all.height) / 2,
      width: Math.max(all.width, height / 2),
      height,
    });
    this.zoom(0.92);
  }
}
