import type { Size } from "../camera.ts";
import type { SpriteImage } from "../dom.ts";
import type { SpriteFrame } from "../sprites.ts";
import { faded } from "./colors.ts";
import type { Gl } from "./context.ts";
import { createTexture, Program } from "./program.ts";
import { Quads, Records } from "./quads.ts";
import { Form, MOST_IMAGES, shapeFragment, shapeVertex } from "./shape-shaders.ts";
import { Textures } from "./textures.ts";

/** Of a quad: the three texels that the vertex shader reads. */
const WORDS = 12;
const MOST_QUADS = 16384;
const CORNER_ROOM = 65536;
const CORNER_UNIT = MOST_IMAGES;
const RECORD_UNIT = MOST_IMAGES + 1;
/** Of one polygon. */
export const MOST_CORNERS = 256;
const OPAQUE = 255 << 24;

/** Collects quads in the order in which they are painted, and draws them in as few calls as it can. */
export class Batch {
  // Where the next quad goes, and how it is painted. As arguments, these numbers would be boxed.
  x = 0;
  y = 0;
  /** Its own x axis on the picture. */
  cos = 1;
  sin = 0;
  halfWidth = 0;
  halfHeight = 0;
  radius = 0;
  fill = 0;
  stroke = 0;
  strokeWidth = 0;

  readonly #gl: Gl;
  readonly #program: Program;
  readonly #quads: Quads;
  readonly #records: Records;
  readonly #cornerRecords: Records;
  readonly #blank: WebGLTexture;
  readonly #textures: Textures;
  readonly #singles = new Float32Array(WORDS * MOST_QUADS);
  readonly #words = new Int32Array(this.#singles.buffer);
  readonly #corners = new Float32Array(2 * CORNER_ROOM);
  readonly #images: SpriteImage[] = [];
  #count = 0;
  #cornerCount = 0;

  constructor(gl: Gl) {
    this.#gl = gl;
    this.#textures = new Textures(gl);
    const program = (this.#program = new Program(gl, shapeVertex(), shapeFragment()));
    program.use();
    gl.uniform1iv(program.uniform("images"), [...Array(MOST_IMAGES).keys()]);
    gl.uniform1i(program.uniform("corners"), CORNER_UNIT);
    gl.uniform1i(program.uniform("records"), RECORD_UNIT);
    this.#quads = new Quads(gl);
    this.#records = new Records(gl, 4);
    this.#cornerRecords = new Records(gl, 2);
    this.#blank = createTexture(gl, gl.NEAREST);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 1, 1);
  }

  beginPicture({ width, height }: Size): void {
    const gl = this.#gl;
    const program = this.#program;
    // A picture may have been broken off by an exception.
    this.#empty();
    this.#textures.beginPicture();
    program.use();
    gl.uniform2f(program.uniform("picture"), width, height);
    const density = [gl.drawingBufferWidth / width, gl.drawingBufferHeight / height];
    gl.uniform2fv(program.uniform("density"), density);
  }

  /** `flags` are those of `Form`. */
  addBox(flags: number): void {
    this.#add(Form.box | flags, this.stroke, 0);
  }

  /** From `first` on, `corners` are x, y, x, y, … about its middle. They are scaled to pixels. */
  addPolygon(
    corners: Float64Array,
    first: number,
    count: number,
    scaleX: number,
    scaleY: number,
  ): void {
    const room = this.#corners;
    if (this.#count === MOST_QUADS || 2 * (this.#cornerCount + count) > room.length) this.flush();
    const start = 2 * this.#cornerCount;
    for (let at = 0; at < 2 * count; at += 2) {
      room[start + at] = scaleX * corners[first + at];
      room[start + at + 1] = scaleY * corners[first + at + 1];
    }
    this.#add(Form.polygon | (count << 8), this.stroke, this.#cornerCount);
    this.#cornerCount += count;
  }

  /** Three indices into `points` for each. Their edges are not smoothed, so that they leave no seams. */
  addTriangles(points: ArrayLike<number>, indices: ArrayLike<number>): void {
    for (let at = 0; at < indices.length; at += 3) {
      this.x = points[2 * indices[at]];
      this.y = points[2 * indices[at] + 1];
      this.cos = points[2 * indices[at + 1]];
      this.sin = points[2 * indices[at + 1] + 1];
      this.halfWidth = points[2 * indices[at + 2]];
      this.halfHeight = points[2 * indices[at + 2] + 1];
      this.#add(Form.triangle, 0, 0);
    }
  }

  addSprite(
    image: SpriteImage,
    { x, y, width, height }: SpriteFrame,
    opacity: number,
    pixelated: boolean,
  ): void {
    const images = this.#images;
    const isFull = images.length === MOST_IMAGES && !images.includes(image);
    if (isFull || this.#count === MOST_QUADS) this.flush();
    const known = images.indexOf(image);
    const unit = known < 0 ? images.push(image) - 1 : known;
    this.fill = faded(OPAQUE, opacity);
    this.radius = this.strokeWidth = 0;
    const form = Form.sprite | (pixelated ? Form.pixelated : 0) | (unit << 8);
    this.#add(form, x | (y << 16), width | (height << 16));
  }

  /** Draws what has been added. */
  flush(): void {
    if (this.#count === 0) return;
    const gl = this.#gl;
    this.#program.use();
    for (let unit = 0; unit < MOST_IMAGES; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      if (unit < this.#images.length) this.#textures.bind(this.#images[unit]);
      else gl.bindTexture(gl.TEXTURE_2D, this.#blank);
    }
    this.#cornerRecords.upload(CORNER_UNIT, this.#corners.buffer, this.#cornerCount);
    this.#records.upload(RECORD_UNIT, this.#singles.buffer, (WORDS / 4) * this.#count);
    this.#quads.draw(this.#program, this.#count);
    this.#empty();
  }

  #empty(): void {
    this.#count = this.#cornerCount = this.#images.length = 0;
  }

  #add(form: number, stroke: number, extra: number): void {
    if (this.#count === MOST_QUADS) this.flush();
    const singles = this.#singles;
    const words = this.#words;
    const at = WORDS * this.#count++;
    singles[at] = this.x;
    singles[at + 1] = this.y;
    singles[at + 2] = this.cos;
    singles[at + 3] = this.sin;
    singles[at + 4] = this.halfWidth;
    singles[at + 5] = this.halfHeight;
    singles[at + 6] = this.radius;
    singles[at + 7] = this.strokeWidth;
    words[at + 8] = this.fill;
    words[at + 9] = stroke;
    words[at + 10] = form;
    words[at + 11] = extra;
  }
}
