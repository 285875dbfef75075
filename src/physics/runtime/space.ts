import { PrallError } from "../error.ts";
import { type CoreExports, Heap_end } from "../generated/layout.ts";
import type { Instance, Tenant } from "./instance.ts";
import { anyCore, discardInstance, vacantInstance } from "./pool.ts";

const NOTHING = new ArrayBuffer(0);
let uses = 0;

export function outOfMemory(): PrallError {
  return new PrallError("limit", "the world has run out of memory; destroy some of its bodies");
}

/**
 * A world's memory. Its views start at the world's first byte, wherever that is just now, so reading
 * and writing fields never needs an instance. Calling the core does.
 */
export class Space implements Tenant {
  /** The address in an instance at which every world starts. */
  readonly base: number = anyCore().worldAddress();
  f64: Float64Array = new Float64Array(NOTHING);
  f32: Float32Array = new Float32Array(NOTHING);
  u32: Uint32Array = new Uint32Array(NOTHING);
  u8: Uint8Array = new Uint8Array(NOTHING);
  pins = 0;
  lastUsed = 0;
  beforeSubstep: () => void = () => {};
  stageEnded: (stage: number) => void = () => {};
  private instance: Instance | undefined;

  /** The core, with this world in it. Calling anything of another world may move this one out. */
  get core(): CoreExports {
    this.lastUsed = ++uses;
    return (this.instance ?? this.moveIn(this.bytes)).core;
  }

  get byteLength(): number {
    return this.u8.length === 0 ? 0 : this.word(this.base, Heap_end) - this.base;
  }

  /** A view of the whole world, valid until the next call. */
  get bytes(): Uint8Array {
    return this.u8.subarray(0, this.byteLength);
  }

  /** Replaces the whole world. */
  load(bytes: Uint8Array): void {
    if (!this.instance) this.moveIn(bytes);
    else if (this.core.makeRoomForWorld(bytes.length)) this.u8.set(bytes);
    else throw outOfMemory();
  }

  private moveIn(bytes: Uint8Array): Instance {
    const instance = vacantInstance();
    if (!instance.core.makeRoomForWorld(bytes.length)) throw outOfMemory();
    this.instance = instance;
    this.lastUsed = ++uses;
    instance.tenant = this;
    this.memoryGrew();
    this.u8.set(bytes);
    return instance;
  }

  moveOut(): void {
    this.view(this.bytes.slice().buffer, 0);
    if (this.instance) this.instance.tenant = undefined;
    this.instance = undefined;
  }

  /** A call that broke off leaves its scratch lists behind, so no world may use that instance again. */
  abandonInstance(): void {
    if (this.instance) discardInstance(this.instance);
    this.moveOut();
  }

  memoryGrew(): void {
    if (this.instance) this.view(this.instance.core.memory.buffer, this.base);
  }

  private view(buffer: ArrayBufferLike, start: number): void {
    this.f64 = new Float64Array(buffer, start);
    this.f32 = new Float32Array(buffer, start);
    this.u32 = new Uint32Array(buffer, start);
    this.u8 = new Uint8Array(buffer, start);
  }

  number(record: number, field: number): number {
    return this.f64[(record - this.base + field) >> 3] as number;
  }

  setNumber(record: number, field: number, value: number): void {
    this.f64[(record - this.base + field) >> 3] = value;
  }

  word(record: number, field: number): number {
    return this.u32[(record - this.base + field) >> 2] as number;
  }

  setWord(record: number, field: number, value: number): void {
    this.u32[(record - this.base + field) >> 2] = value;
  }

  flag(record: number, field: number): boolean {
    return this.u8[record - this.base + field] === 1;
  }

  setFlag(record: number, field: number, value: boolean): void {
    this.u8[record - this.base + field] = Number(value);
  }
}
