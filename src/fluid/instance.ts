// One copy of the kernel, with views of its memory.
import {
  type Engine,
  type Region,
  Survey,
  type SurveyForm,
  type Surveyor,
  compileModule,
} from "../physics/helpers.ts";
import type { Point } from "../physics/index.ts";
import { Contents, RECORD_BYTES } from "./contents.ts";
import * as kernel from "./generated/fluid.ts";

let compiled: WebAssembly.Module | undefined;

function formOf(exports: kernel.Exports): SurveyForm {
  const at = (field: number): number => (exports.addressOf(kernel.Address_Report) + field) / 8;
  return {
    id: at(kernel.Report_id),
    address: at(kernel.Report_address),
    isAsleep: at(kernel.Report_isAsleep),
    x: at(kernel.Report_x),
    y: at(kernel.Report_y),
    angle: at(kernel.Report_angle),
    previousX: at(kernel.Report_previousX),
    previousY: at(kernel.Report_previousY),
    previousAngle: at(kernel.Report_previousAngle),
    centerX: at(kernel.Report_centerX),
    centerY: at(kernel.Report_centerY),
    vx: at(kernel.Report_vx),
    vy: at(kernel.Report_vy),
    spin: at(kernel.Report_spin),
    inverseMassX: at(kernel.Report_inverseMassX),
    inverseMassY: at(kernel.Report_inverseMassY),
    inverseInertia: at(kernel.Report_inverseInertia),
    gravityScale: at(kernel.Report_gravityScale),
    middleX: at(kernel.Report_middleX),
    middleY: at(kernel.Report_middleY),
    radius: at(kernel.Report_radius),
    count: at(kernel.Report_count),
    box: exports.addressOf(kernel.Address_Box) / 8,
    corners: exports.addressOf(kernel.Address_Corners) / 8,
  };
}

/** A region as convex outlines, which are cheap to report again and again. */
export type Outlines = readonly (readonly Point[])[];

export function outlinesOf({ area: { x, y, width, height }, parts }: Region): Outlines {
  const corner = (across: number, down: number): Point => ({
    x: x + (across * width) / 2,
    y: y + (down * height) / 2,
  });
  return parts ?? [[corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]];
}

export class Instance implements Surveyor {
  readonly exports: kernel.Exports;
  /** The place of the kernel's `Setup` in `numbers`. */
  readonly setup: number;
  /** Whether the tiles and spots are those of the particles as they are now. */
  hasSpots = false;
  readonly #form: SurveyForm;
  readonly #survey: Survey;
  #numbers = new Float64Array();
  #singles = new Float32Array();

  constructor() {
    compiled ??= compileModule(kernel.WASM);
    this.exports = new WebAssembly.Instance(compiled).exports as unknown as kernel.Exports;
    this.setup = this.exports.addressOf(kernel.Address_Setup) / 8;
    this.#form = formOf(this.exports);
    this.#survey = new Survey(this, this.#form);
  }

  /** A view is emptied when the memory grows, which any call may make it do. */
  get numbers(): Float64Array {
    if (this.#numbers.length === 0) this.#numbers = new Float64Array(this.exports.memory.buffer);
    return this.#numbers;
  }

  get singles(): Float32Array {
    if (this.#singles.length === 0) this.#singles = new Float32Array(this.exports.memory.buffer);
    return this.#singles;
  }

  get count(): number {
    return this.exports.lengthOfPart(kernel.Part_Particles);
  }

  /** The address of one of the lasting tables. */
  startOf(part: number): number {
    return this.exports.resizePart(part, this.exports.lengthOfPart(part));
  }

  /** Drops particles from the end, or adds some whose records are yet to be written. */
  resize(count: number): void {
    this.exports.resizePart(kernel.Part_Particles, count);
    this.exports.resizePart(kernel.Part_Tints, count);
    this.hasSpots = false;
  }

  locate(): void {
    this.exports.locateParticles();
    this.hasSpots = true;
  }

  isNear(): boolean {
    return this.exports.isNear() !== 0;
  }

  take(): void {
    this.exports.addPiece();
  }

  /** Tells the kernel of the pieces near its particles. */
  reportSolids(engine: Engine, layer: number, collidesWith: number, isAfterStep: boolean): void {
    this.exports.beginReports(Number(isAfterStep));
    do this.#survey.run(engine, layer, collidesWith);
    while (this.exports.needsWiderReports());
  }

  /** Tells it of a region instead, as the pieces of a body at the origin. */
  reportRegion(outlines: Outlines): void {
    const form = this.#form;
    this.exports.beginReports(0);
    for (let part = 0; part < outlines.length; part++) {
      const { numbers } = this;
      const corners = outlines[part];
      numbers.fill(0, form.id, form.count);
      numbers[form.middleX] = corners[0].x;
      numbers[form.middleY] = corners[0].y;
      numbers[form.count] = corners.length;
      for (let corner = 0; corner < corners.length; corner++) {
        numbers[form.corners + 2 * corner] = corners[corner].x - corners[0].x;
        numbers[form.corners + 2 * corner + 1] = corners[corner].y - corners[0].y;
      }
      this.take();
    }
  }

  copyOut(): Contents {
    return new Contents(
      RECORD_BYTES.map((bytes, part) => {
        const start = this.startOf(part);
        return new Uint8Array(
          this.exports.memory.buffer,
          start,
          bytes * this.exports.lengthOfPart(part),
        ).slice();
      }),
    );
  }

  copyIn({ parts }: Contents): void {
    for (const [part, bytes] of parts.entries()) {
      const start = this.exports.resizePart(part, bytes.length / RECORD_BYTES[part]);
      new Uint8Array(this.exports.memory.buffer).set(bytes, start);
    }
    this.hasSpots = false;
  }
}
