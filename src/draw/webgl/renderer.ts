import type { Canvas } from "../dom.ts";
import { liquidsOf } from "../liquid/particles.ts";
import { paintMarksInFront, paintTrails } from "../paint.ts";
import type { Scene } from "../painting.ts";
import { Batch } from "./batch.ts";
import { BodyPainter } from "./bodies.ts";
import { wordOf } from "./colors.ts";
import { aimAtCanvas, enableHalfFloats, type Gl, openContext } from "./context.ts";
import { LiquidPainter } from "./liquids.ts";
import { BatchSurface } from "./marks.ts";

/** All that a lost context takes with it. */
interface Painters {
  batch: Batch;
  bodies: BodyPainter;
  liquids?: LiquidPainter;
}

const renderers = new WeakMap<Canvas, Renderer>();

/** Paints scenes on one canvas. While its context is lost, it paints nothing. */
export class Renderer {
  onRestore: (() => void) | undefined;
  readonly #gl: Gl;
  #painters: Painters | undefined;

  /** Views on one canvas share it, so they need no disposing. Undefined if the canvas gives no WebGL2. */
  static of(canvas: Canvas): Renderer | undefined {
    const gl = renderers.has(canvas) ? null : openContext(canvas);
    if (gl) renderers.set(canvas, new Renderer(gl));
    return renderers.get(canvas);
  }

  private constructor(gl: Gl) {
    this.#gl = gl;
    gl.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives it back.
      event.preventDefault();
      this.#painters = undefined;
    });
    gl.canvas.addEventListener("webglcontextrestored", () => this.onRestore?.());
  }

  get lost(): boolean {
    return this.#gl.isContextLost();
  }

  clear(color: string): void {
    const gl = this.#gl;
    const word = wordOf(color);
    const [red, green, blue, alpha] = [0, 8, 16, 24].map((shift) => ((word >> shift) & 255) / 255);
    aimAtCanvas(gl);
    gl.clearColor(red * alpha, green * alpha, blue * alpha, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** The bodies of `over` go on top of all. */
  paint(scene: Scene, over?: Scene): void {
    if (this.lost) return;
    const gl = this.#gl;
    const painters = (this.#painters ??= this.#createPainters());
    const { batch, bodies } = painters;
    const { size } = scene.projection;
    const surface = new BatchSurface(batch, size, gl.drawingBufferWidth / size.width);
    const painting = { ...scene, surface };
    aimAtCanvas(gl);
    batch.beginPicture(size);
    paintTrails(painting);
    if (scene.settings.liquids && liquidsOf(scene.world).length > 0) {
      batch.flush();
      (painters.liquids ??= new LiquidPainter(gl)).paint(scene);
    }
    bodies.paint(scene);
    paintMarksInFront(painting);
    if (over) bodies.paint(over);
    batch.flush();
  }

  #createPainters(): Painters {
    enableHalfFloats(this.#gl);
    const batch = new Batch(this.#gl);
    return { batch, bodies: new BodyPainter(batch) };
  }
}
