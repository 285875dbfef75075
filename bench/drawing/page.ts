// The page that the drawing section opens. It is told each thing to do, so that stepping can be left out of the time.
import { CanvasView, type View, WebGLView } from "prall/draw";
import { type DrawingScene, drawingScenes } from "./scenes.ts";

const kinds = { canvas: CanvasView, webgl: WebGLView };
export type ViewName = keyof typeof kinds;

let scene: DrawingScene;
let view: View;
let canvas: HTMLCanvasElement;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export const studio = {
  sceneNames: Object.keys(drawingScenes),
  open(sceneName: string, viewName: ViewName): void {
    scene = drawingScenes[sceneName]();
    canvas = document.createElement("canvas");
    canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
    document.body.replaceChildren(canvas);
    view = new kinds[viewName](canvas);
  },
  /** Leaves the world between two steps, as it is in most frames of a game. */
  advance(): void {
    // A software renderer may still be at work on the last frame, and would slow the next.
    canvas.getContext("webgl2")?.finish();
    scene.world.advance(1.01 * scene.world.timeStep);
  },
  /** Has the browser show one frame, and gives the milliseconds that `draw` took. */
  async show(draws: boolean): Promise<number> {
    await nextFrame();
    const start = performance.now();
    if (draws) view.draw(scene.world, scene.options);
    const milliseconds = performance.now() - start;
    await nextFrame();
    return milliseconds;
  },
};

Object.assign(window, { studio });
