// Quads are drawn in instances of 64, and each reads its record from a texture. An instance for each would
// leave most of a graphics processor's lanes idle, and takes software WebGL ten times as long.
import type { Gl } from "./context.ts";
import { createTexture, type Program } from "./program.ts";

const IN_INSTANCE = 64;
/** Texels. */
const ROW = 1024;

/** For shaders that read a `Records`. */
export function recordSource(): string {
  return `ivec2 texelAt(int index) { return ivec2(index % ${ROW}, index / ${ROW}); }`;
}

/** For a vertex shader. A corner goes from (−1, −1) to (1, 1). The last instance's spare quads must get no area. */
export function quadSource(): string {
  return `${recordSource()}
uniform int quads;
int quadIndex() { return gl_InstanceID * ${IN_INSTANCE} + (gl_VertexID >> 2); }
vec2 quadCorner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }`;
}

export class Quads {
  readonly #gl: Gl;
  readonly #layout: WebGLVertexArrayObject;

  constructor(gl: Gl) {
    this.#gl = gl;
    const indices = Uint16Array.from(
      { length: 6 * IN_INSTANCE },
      (_, at) => 4 * Math.floor(at / 6) + [0, 1, 2, 2, 1, 3][at % 6],
    );
    gl.bindVertexArray((this.#layout = gl.createVertexArray()));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  }

  /** With the program in use. */
  draw(program: Program, count: number): void {
    const gl = this.#gl;
    const vertices = 6 * Math.min(count, IN_INSTANCE);
    gl.uniform1i(program.uniform("quads"), count);
    gl.bindVertexArray(this.#layout);
    gl.drawElementsInstanced(
      gl.TRIANGLES,
      vertices,
      gl.UNSIGNED_SHORT,
      0,
      Math.ceil(count / IN_INSTANCE),
    );
  }
}

/** A list that shaders read by index, of one, two or four words to a texel. Floats go as their bits. */
export class Records {
  readonly #gl: Gl;
  readonly #texture: WebGLTexture;
  readonly #words: 1 | 2 | 4;
  readonly #stored: GLenum;
  readonly #format: GLenum;
  #rows = 0;

  constructor(gl: Gl, words: 1 | 2 | 4) {
    this.#gl = gl;
    this.#texture = createTexture(gl, gl.NEAREST);
    this.#words = words;
    this.#stored = { 1: gl.R32UI, 2: gl.RG32UI, 4: gl.RGBA32UI }[words];
    this.#format = { 1: gl.RED_INTEGER, 2: gl.RG_INTEGER, 4: gl.RGBA_INTEGER }[words];
  }

  /** Uploads so many texels from the start of a buffer, and leaves them bound to a unit. */
  upload(unit: number, buffer: ArrayBuffer, texels: number): void {
    const gl = this.#gl;
    const { TEXTURE_2D: target, UNSIGNED_INT: type } = gl;
    const format = this.#format;
    const words = new Uint32Array(buffer);
    const rows = Math.floor(texels / ROW);
    const rest = texels % ROW;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(target, this.#texture);
    if (rows >= this.#rows) {
      this.#rows = 2 * rows + 1;
      gl.texImage2D(target, 0, this.#stored, ROW, this.#rows, 0, format, type, null);
    }
    if (rows > 0) gl.texSubImage2D(target, 0, 0, 0, ROW, rows, format, type, words, 0);
    if (rest > 0)
      gl.texSubImage2D(target, 0, 0, rows, rest, 1, format, type, words, rows * ROW * this.#words);
  }
}
