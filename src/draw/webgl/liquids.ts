import type { Size } from "../camera.ts";
import { cellFor } from "../liquid/grid.ts";
import { liquidsOf, VisibleParticles } from "../liquid/particles.ts";
import type { Scene } from "../painting.ts";
import { aimAtCanvas, type Gl } from "./context.ts";
import { SUM_FRAGMENT, SUM_VERTEX, SURFACE_FRAGMENT, SURFACE_VERTEX } from "./liquid-shaders.ts";
import { createTexture, Program } from "./program.ts";

/** The grid has a node more than it has cells, and one beyond each edge. */
const EXTRA_NODES = 3;
/** Pixels. A finer grid than the canvas can afford makes small drops rounder. */
const LARGEST_CELL = 1.5;

export class LiquidPainter {
  readonly #gl: Gl;
  readonly #sum: Program;
  readonly #surface: Program;
  readonly #layout: WebGLVertexArrayObject;
  readonly #places: WebGLBuffer;
  readonly #tints: WebGLBuffer;
  readonly #grid: WebGLFramebuffer;
  /** The sums of weights, and of weighted colours. */
  readonly #sums: WebGLTexture[];
  readonly #particles = new VisibleParticles();
  /** The size of the sums. It only grows, or each step of a zoom would make new ones. */
  #columns = 0;
  #rows = 0;

  constructor(gl: Gl) {
    this.#gl = gl;
    this.#sum = new Program(gl, SUM_VERTEX, SUM_FRAGMENT);
    this.#surface = new Program(gl, SURFACE_VERTEX, SURFACE_FRAGMENT);
    this.#surface.use();
    gl.uniform1i(this.#surface.uniform("colors"), 1);
    this.#sums = [createTexture(gl, gl.LINEAR), createTexture(gl, gl.LINEAR)];
    this.#grid = gl.createFramebuffer();

    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#places = gl.createBuffer()));
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#tints = gl.createBuffer()));
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, 0, 0);
    for (const attribute of [0, 1]) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }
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
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#places);
    gl.bufferData(gl.ARRAY_BUFFER, places, gl.STREAM_DRAW, 0, 2 * count);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#tints);
    gl.bufferData(gl.ARRAY_BUFFER, colors, gl.STREAM_DRAW, 0, count);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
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
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
