import type { Size } from "../camera.ts";
import { cellFor } from "../liquid/grid.ts";
import { liquidsOf, VisibleParticles } from "../liquid/particles.ts";
import type { Scene } from "../painting.ts";
import { aimAtCanvas, type Gl } from "./context.ts";
import { sumFragment, sumVertex, surfaceFragment, surfaceVertex } from "./liquid-shaders.ts";
import { createTexture, Program } from "./program.ts";
import { Quads, Records } from "./quads.ts";

/** The grid has a node more than it has cells, and one beyond each edge. */
const EXTRA_NODES = 3;
/** Pixels. A finer grid than the canvas can afford makes small drops rounder. */
const LARGEST_CELL = 1.5;

export class LiquidPainter {
  readonly #gl: Gl;
  readonly #sum: Program;
  readonly #surface: Program;
  readonly #quads: Quads;
  readonly #places: Records;
  readonly #tints: Records;
  readonly #grid: WebGLFramebuffer;
  /** The sums of weights, and of weighted colours. */
  readonly #sums: WebGLTexture[];
  readonly #particles = new VisibleParticles();
  /** The size of the sums. It only grows, or each step of a zoom would make new ones. */
  #columns = 0;
  #rows = 0;

  constructor(gl: Gl) {
    this.#gl = gl;
    this.#sum = new Program(gl, sumVertex(), sumFragment());
    this.#surface = new Program(gl, surfaceVertex(), surfaceFragment());
    this.#sum.use();
    gl.uniform1i(this.#sum.uniform("tints"), 1);
    this.#surface.use();
    gl.uniform1i(this.#surface.uniform("colors"), 1);
    this.#sums = [createTexture(gl, gl.LINEAR), createTexture(gl, gl.LINEAR)];
    this.#grid = gl.createFramebuffer();
    this.#quads = new Quads(gl);
    this.#places = new Records(gl, 2);
    this.#tints = new Records(gl, 1);
  }

  paint({ world, projection }: Scene): void {
    for (const liquid of liquidsOf(world)) {
      if (this.#particles.read(liquid, projection).count === 0) continue;
      const cell = Math.min(cellFor(this.#particles.reach), LARGEST_CELL);
      this.#sumParticles(projection.size, cell);
      this.#drawSurface(projection.size, cell);
    }
  }

  #makeRoom(columns: number, rows: number): void {
    if (columns <= this.#columns && rows <= this.#rows) return;
    const gl = this.#gl;
    const width = (this.#columns = Math.max(this.#columns, columns + (columns >> 3)));
    const height = (this.#rows = Math.max(this.#rows, rows + (rows >> 3)));
    const attachments = this.#sums.map((texture, index) => {
      const [stored, format] = index === 0 ? [gl.R16F, gl.RED] : [gl.RGBA16F, gl.RGBA];
      const attachment = gl.COLOR_ATTACHMENT0 + index;
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, stored, width, height, 0, format, gl.HALF_FLOAT, null);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
      return attachment;
    });
    gl.drawBuffers(attachments);
  }

  #sumParticles({ width, height }: Size, cell: number): void {
    const gl = this.#gl;
    const program = this.#sum;
    const { places, colors, count, reach } = this.#particles;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#grid);
    this.#makeRoom(Math.ceil(width / cell) + EXTRA_NODES, Math.ceil(height / cell) + EXTRA_NODES);
    gl.viewport(0, 0, this.#columns, this.#rows);
    gl.clearColor(0, 0, 0, 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.blendFunc(gl.ONE, gl.ONE);
    program.use();
    gl.uniform1f(program.uniform("reach"), reach);
    gl.uniform1f(program.uniform("cell"), cell);
    gl.uniform2f(program.uniform("nodes"), this.#columns, this.#rows);
    this.#places.upload(0, places.buffer, count);
    this.#tints.upload(1, colors.buffer, count);
    this.#quads.draw(program, count);
  }

  #drawSurface({ width, height }: Size, cell: number): void {
    const gl = this.#gl;
    const program = this.#surface;
    aimAtCanvas(gl);
    program.use();
    gl.uniform1f(program.uniform("cell"), cell);
    gl.uniform2f(program.uniform("nodes"), this.#columns, this.#rows);
    gl.uniform2f(program.uniform("picture"), width, height);
    this.#sums.forEach((texture, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
    });
    this.#quads.draw(program, 1);
  }
}
