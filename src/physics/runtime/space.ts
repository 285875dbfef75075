import { PrallError } from "../error.ts";
import { type CoreExports, Heap_end, Heap_freshCell } from "../generated/layout.ts";
import { SHELF, SHELVES, WORLD_ADDRESS } from "../generated/layout.ts";
import { type WorldImage, copyImage, offsetInImage, wholeLength } from "./image.ts";
import type { Instance, Tenant } from "./instance.ts";
import { discardInstance, vacantInstance } from "./pool.ts";

const HEAP = WORLD_ADDRESS + SHELVES * SHELF;
const NOTHING = new ArrayBuffer(0);
const NO_NUMBERS = new Float64Array(NOTHING);
let uses = 0;

export function outOfMemory(): PrallError {
  return new PrallError("limit", "the world has run out of memory; destroy some of its bodies");
}

function internalError(cause: unknown): PrallError {
  const message =
    "a fault in prall has broken this world. Restore an earlier snapshot or make a new world, and " +
    `please report the fault with the calls that led to it (${String(cause)})`;
  return new PrallError("internal", message, { cause });
}

/**
 * A world's memory. Its views start at the world's first byte, wherever that is just now, so reading
 * and writing fields never needs an instance. Calling the core does.
 */
export class Space implements Tenant {
  f64: Float64Array = NO_NUMBERS;
  f32: Float32Array = new Float32Array(NOTHING);
  u32: Uint32Array = new Uint32Array(NOTHING);
  u8: Uint8Array = new Uint8Array(NOTHING);
  /** `f64` for readers that skip `offsetOf`. It is empty while the world is cut. */
  wholeF64: Float64Array = NO_NUMBERS;
  openEdits = 0;
  lastUsed = 0;
  beforeSubstep: () => void = () => {};
  beforeHit: (event: number) => void = () => {};
  stageEnded: (stage: number) => void = () => {};
  /** As in a `WorldImage`. It is zero while the world is in an instance. */
  private cut: number = SHELF;
  private instance: Instance | undefined;
  private moves = 0;
  /** What broke the world, while it is retired. */
  private fault: { cause: unknown } | undefined = undefined;

  /** For the gate alone: the core, with this world in it. Entering another may move this one out. */
  enter(): CoreExports {
    this.lastUsed = ++uses;
    if (this.instance) return this.instance.core;
    this.refuseIfRetired();
    return this.moveIn({ bytes: this.u8, cut: this.cut }).core;
  }

  get retired(): boolean {
    return this.fault !== undefined;
  }

  refuseIfRetired(): void {
    if (this.fault) throw internalError(this.fault.cause);
  }

  /**
   * Gives up the world's memory unread, and returns the error to throw. A call that broke off leaves
   * its scratch lists behind, so no world may use that instance again.
   */
  retire(cause: unknown): PrallError {
    this.fault ??= { cause };
    if (this.instance) discardInstance(this.instance);
    this.vacate(NOTHING, SHELF);
    return internalError(this.fault.cause);
  }

  /** The size of a copy. */
  get byteLength(): number {
    const end = this.word(HEAP, Heap_end);
    if (end < HEAP || this.offsetOf(end, 0) > this.u8.length) {
      throw this.retire(new RangeError("the heap ends outside the world's memory"));
    }
    return end - WORLD_ADDRESS - SHELVES * this.unusedOfShelf;
  }

  private get unusedOfShelf(): number {
    return Math.max(0, WORLD_ADDRESS + SHELF - this.word(HEAP, Heap_freshCell));
  }

  /** Copies the whole world to the start of a buffer of at least `byteLength`. */
  copy(buffer: ArrayBufferLike = new ArrayBuffer(this.byteLength)): WorldImage {
    const image = { bytes: new Uint8Array(buffer, 0, this.byteLength), cut: this.unusedOfShelf };
    copyImage(this.image, image);
    return image;
  }

  /** The world where it lies, good until the next call into any core. */
  get image(): WorldImage {
    const end = this.offsetOf(this.word(HEAP, Heap_end), 0);
    return { bytes: this.u8.subarray(0, end), cut: this.cut };
  }

  /** Replaces the whole world. */
  load(image: WorldImage): void {
    if (!this.instance) {
      this.moveIn(image);
      return;
    }
    this.makeRoom(this.instance, image);
    this.fill(image);
  }

  private makeRoom(instance: Instance, image: WorldImage): void {
    try {
      if (instance.core.makeRoomForWorld(wholeLength(image))) return;
    } catch (cause) {
      this.instance = instance;
      throw this.retire(cause);
    }
    throw outOfMemory();
  }

  private moveIn(image: WorldImage): Instance {
    const instance = vacantInstance(this.moves++);
    this.makeRoom(instance, image);
    this.instance = instance;
    this.fault = undefined;
    this.lastUsed = ++uses;
    instance.tenant = this;
    this.memoryGrew();
    this.fill(image);
    return instance;
  }

  private fill(image: WorldImage): void {
    copyImage(image, { bytes: this.u8, cut: 0 });
  }

  moveOut(): void {
    try {
      const { bytes, cut } = this.copy();
      this.vacate(bytes.buffer, cut);
    } catch (error) {
      // The call under way is another world's, and this one's fault must not stop it.
      if (!this.retired) throw error;
    }
  }

  private vacate(buffer: ArrayBufferLike, cut: number): void {
    this.view(buffer, 0, cut);
    if (this.instance) this.instance.tenant = undefined;
    this.instance = undefined;
  }

  memoryGrew(): void {
    if (this.instance) this.view(this.instance.core.memory.buffer, WORLD_ADDRESS, 0);
  }

  private view(buffer: ArrayBufferLike, start: number, cut: number): void {
    this.cut = cut;
    this.f64 = new Float64Array(buffer, start);
    this.wholeF64 = cut === 0 ? this.f64 : NO_NUMBERS;
    this.f32 = new Float32Array(buffer, start);
    this.u32 = new Uint32Array(buffer, start);
    this.u8 = new Uint8Array(buffer, start);
  }

  /** Where a field is in the views. */
  offsetOf(record: number, field: number): number {
    return offsetInImage(record - WORLD_ADDRESS + field, this.cut);
  }

  number(record: number, field: number): number {
    return this.f64[this.offsetOf(record, field) >> 3] ?? this.missing();
  }

  single(record: number, field: number): number {
    return this.f32[this.offsetOf(record, field) >> 2] ?? this.missing();
  }

  setNumber(record: number, field: number, value: number): void {
    this.f64[this.offsetOf(record, field) >> 3] = value;
  }

  word(record: number, field: number): number {
    return this.u32[this.offsetOf(record, field) >> 2] ?? this.missing();
  }

  setWord(record: number, field: number, value: number): void {
    this.u32[this.offsetOf(record, field) >> 2] = value;
  }

  byte(record: number, field: number): number {
    return this.u8[this.offsetOf(record, field)] ?? this.missing();
  }

  setByte(record: number, field: number, value: number): void {
    this.u8[this.offsetOf(record, field)] = value;
  }

  flag(record: number, field: number): boolean {
    return this.byte(record, field) === 1;
  }

  setFlag(record: number, field: number, value: boolean): void {
    this.u8[this.offsetOf(record, field)] = Number(value);
  }

  /** A retired world's views are empty, so a read needs no test of its own. */
  private missing(): never {
    throw this.retire(new RangeError("a read outside the world's memory"));
  }
}
