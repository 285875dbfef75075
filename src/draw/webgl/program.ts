import { PrallError } from "../../physics/index.ts";
import type { Gl } from "./context.ts";

const PREAMBLE = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
`;

export class Program {
  readonly #gl: Gl;
  readonly #program: WebGLProgram;
  readonly #uniforms = new Map<string, WebGLUniformLocation | null>();

  constructor(gl: Gl, vertexSource: string, fragmentSource: string) {
    this.#gl = gl;
    const program = (this.#program = gl.createProgram());
    const shaders = [vertexSource, fragmentSource].flatMap((source, index) => {
      const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
      // The context has just been lost.
      if (!shader) return [];
      gl.shaderSource(shader, PREAMBLE + source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return [shader];
    });
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return;
    const logs = [...shaders.map((one) => gl.getShaderInfoLog(one)), gl.getProgramInfoLog(program)];
    throw new PrallError("unsupported", `draw: WebGL refuses a shader: ${logs.join(" ").trim()}`);
  }

  use(): void {
    this.#gl.useProgram(this.#program);
  }

  uniform(name: string): WebGLUniformLocation | null {
    if (!this.#uniforms.has(name))
      this.#uniforms.set(name, this.#gl.getUniformLocation(this.#program, name));
    return this.#uniforms.get(name) ?? null;
  }
}

/** A texture with one level and no repeats, left bound. */
export function createTexture(gl: Gl, filter: GLenum): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
