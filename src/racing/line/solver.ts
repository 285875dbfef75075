// Hands a mesh to the solver in kernels/line, and fetches its answer.
import { compileModule } from "../../physics/helpers.ts";
import * as kernel from "../generated/line.ts";
import type { Mesh } from "./mesh.ts";
import type { LineSettings } from "./options.ts";
import { Path } from "./path.ts";
import { gripAt, reachByPower, squaredSpeeds } from "./speeds.ts";
import type { LineGoal } from "./types.ts";

/** The solve starts from this share of the squared speeds that the guide line allows. */
const CAUTION = 0.8;

let compiled: WebAssembly.Module | undefined;
/** Its memory cannot shrink, so it is not kept for good. */
let idle: WeakRef<kernel.Exports> | undefined;

function instance(): kernel.Exports {
  const kept = idle?.deref();
  if (kept) return kept;
  compiled ??= compileModule(kernel.WASM);
  const made = new WebAssembly.Instance(compiled).exports as unknown as kernel.Exports;
  idle = new WeakRef(made);
  return made;
}

/** Finds the offsets on a mesh. Making one ends the one before. */
export class LineSolver {
  readonly #kernel = instance();
  readonly #mesh: Mesh;
  readonly #address: number;

  /** `barrier` is about the share by which the first answer may miss the best. */
  constructor(mesh: Mesh, goal: LineGoal, car: LineSettings, barrier: number) {
    const { spokes, closed, spacing } = mesh;
    this.#mesh = mesh;
    this.#address = this.#kernel.layMesh(spokes.length, Number(closed), spacing);
    this.#column(kernel.Column_X).set(spokes.map(({ x }) => x));
    this.#column(kernel.Column_Y).set(spokes.map(({ y }) => y));
    this.#column(kernel.Column_DirectionX).set(spokes.map(({ dx }) => dx));
    this.#column(kernel.Column_DirectionY).set(spokes.map(({ dy }) => dy));
    this.#giveBounds();
    if (goal === "time") this.#poseTime(car, barrier);
    else this.#kernel.poseShape(barrier, Number(goal === "length"));
  }

  /** Goes on within the mesh's present bounds, until the barrier is down to this one. */
  converge(barrier: number, mostSteps: number): Float64Array {
    this.#giveBounds();
    this.#kernel.converge(barrier, mostSteps);
    return this.#column(kernel.Column_Offset).slice();
  }

  #poseTime(car: LineSettings, barrier: number): void {
    const { spokes, closed, spacing } = this.#mesh;
    const { grip, engine, topSpeed, airDrag, downforce, power, brakes, startSpeed, endSpeed } = car;
    const guide = new Path(spokes, closed);
    const squares = squaredSpeeds(guide, car);
    const first = this.#column(kernel.Column_Square);
    for (let i = 0; i < spokes.length; i++) {
      // The last speed of an open line belongs to no chord, and needs only to be inside its bounds.
      first[i] = CAUTION * ((squares[i] + squares[guide.after(i)]) / 2 || topSpeed * topSpeed);
    }
    const start = startSpeed * startSpeed;
    const byPower = (reachByPower(start, spacing / 2, { power, airDrag: 0 }) - start) / spacing;
    const drive = Math.min(engine, gripAt(car, start), byPower);
    const braking = Math.min(brakes, gripAt(car, endSpeed * endSpeed));
    const limits = [grip, engine, topSpeed, airDrag, downforce, power, brakes] as const;
    this.#kernel.poseTime(barrier, ...limits, startSpeed, endSpeed, drive, braking);
  }

  #giveBounds(): void {
    this.#column(kernel.Column_Lower).set(this.#mesh.lower);
    this.#column(kernel.Column_Upper).set(this.#mesh.upper);
  }

  /** Good until the kernel's memory grows. */
  #column(column: number): Float64Array {
    const count = this.#mesh.spokes.length;
    const start = this.#address + column * count * Float64Array.BYTES_PER_ELEMENT;
    return new Float64Array(this.#kernel.memory.buffer, start, count);
  }
}
