import { PrallError } from "../../physics/index.ts";
import type { SpriteImage } from "../dom.ts";
import { wholeFrameOf } from "../sprites.ts";
import type { Gl } from "./context.ts";
import { createTexture } from "./program.ts";

/** A texture that has not been shown in so many pictures is let go. */
const IDLE_PICTURES = 300;

interface Entry {
  texture: WebGLTexture;
  lastUsed: number;
  /** What was uploaded. */
  version: string | number | undefined;
}

/** The copies of images that the graphics processor holds. */
export class Textures {
  readonly #gl: Gl;
  readonly #largest: number;
  readonly #entries = new Map<SpriteImage, Entry>();
  #picture = 0;

  constructor(gl: Gl) {
    this.#gl = gl;
    this.#largest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  }

  beginPicture(): void {
    this.#picture++;
    for (const [image, { texture, lastUsed }] of this.#entries) {
      if (this.#picture - lastUsed < IDLE_PICTURES) continue;
      this.#gl.deleteTexture(texture);
      this.#entries.delete(image);
    }
  }

  /** Binds it to the active unit. */
  bind(image: SpriteImage): void {
    const gl = this.#gl;
    let entry = this.#entries.get(image);
    if (entry) {
      gl.bindTexture(gl.TEXTURE_2D, entry.texture);
    } else {
      entry = { texture: createTexture(gl, gl.LINEAR), lastUsed: 0, version: undefined };
      this.#entries.set(image, entry);
    }
    entry.lastUsed = this.#picture;
    // Nothing tells when a canvas has been drawn on, so it is uploaded for each picture.
    const version = "getContext" in image ? this.#picture : "src" in image ? image.currentSrc : "";
    if (version !== entry.version) this.#upload(image);
    entry.version = version;
  }

  #upload(image: SpriteImage): void {
    const gl = this.#gl;
    const { width = 1, height = 1 } = wholeFrameOf(image) ?? {};
    if (Math.max(width, height) > this.#largest && !gl.isContextLost()) {
      const message = `draw: a sprite's image is ${width} × ${height}, and WebGL here takes ${this.#largest} pixels a side`;
      throw new PrallError("limit", message);
    }
    // By way of a 2D canvas, an SVG image has its natural size, and a bitmap is surely premultiplied.
    const source = "getContext" in image ? image : new OffscreenCanvas(width, height);
    if (source !== image)
      (source as OffscreenCanvas).getContext("2d")?.drawImage(image, 0, 0, width, height);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    try {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
    } catch (cause) {
      const message =
        "draw: WebGL may not read a sprite's image; load one from another origin with crossOrigin set";
      throw new PrallError("invalid-argument", message, { cause });
    } finally {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
  }
}
