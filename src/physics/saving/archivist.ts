// Packs a world's memory, and unpacks and checks it. core/archive does the work, on a copy.
import { WASM } from "../generated/archivist.ts";
import { Buffer_size, Buffer_start, WORLD_ADDRESS } from "../generated/layout.ts";
import { assertionImports } from "../runtime/checks.ts";
import { compileModule } from "../runtime/compile.ts";
import { type WorldImage, copyImage, wholeLength } from "../runtime/image.ts";
import { outOfMemory } from "../runtime/space.ts";

interface Archivist {
  memory: WebAssembly.Memory;
  makeRoomForWorld(bytes: number): number;
  parcelOf(bytes: number): number;
  pack(): number;
  digestOf(parcel: number): number;
  unpack(parcel: number, bytes: number): void;
  validate(): void;
}

export interface Packed {
  bytes: Uint8Array;
  /** Of the memory that they stand for. */
  length: number;
  /** Of the bytes. */
  digest: number;
}

/** More than any world's memory. */
export const LONGEST_IMAGE: number = 1 << 30;
/** An instance that has grown past this is let go, since its memory cannot shrink. */
const KEPT_BYTES = 64 << 20;

let compiled: WebAssembly.Module | undefined;
let idle: Archivist | undefined;

function start(): Archivist {
  const env = assertionImports(() => archivist.memory);
  compiled ??= compileModule(WASM);
  const instance = new WebAssembly.Instance(compiled, { env, host: { memoryGrew(): void {} } });
  const archivist = instance.exports as unknown as Archivist;
  return archivist;
}

/** An instance whose work broke off is not used again. */
function withRoomFor<T>(length: number, work: (archivist: Archivist) => T): T {
  const archivist = idle ?? start();
  idle = undefined;
  if (!archivist.makeRoomForWorld(length)) throw outOfMemory();
  const result = work(archivist);
  if (archivist.memory.buffer.byteLength <= KEPT_BYTES) idle = archivist;
  return result;
}

function contentsOf({ memory }: Archivist, parcel: number): Uint8Array {
  const word = (field: number): number =>
    new DataView(memory.buffer).getUint32(parcel + field, true);
  return new Uint8Array(memory.buffer, word(Buffer_start), word(Buffer_size));
}

function imageIn({ memory }: Archivist, length: number): WorldImage {
  return { bytes: new Uint8Array(memory.buffer, WORLD_ADDRESS, length), cut: 0 };
}

/** The result is good until the next call of either function. */
export function packImage(image: WorldImage): Packed {
  const length = wholeLength(image);
  return withRoomFor(length, (archivist) => {
    copyImage(image, imageIn(archivist, length));
    const parcel = archivist.pack();
    return { digest: archivist.digestOf(parcel), bytes: contentsOf(archivist, parcel), length };
  });
}

/** Likewise. It throws unless every list, tree and record of the world is sound. */
export function unpackImage({ bytes, length, digest }: Packed): WorldImage {
  return withRoomFor(length, (archivist) => {
    const parcel = archivist.parcelOf(bytes.length);
    contentsOf(archivist, parcel).set(bytes);
    if (archivist.digestOf(parcel) !== digest) throw new Error("its memory is damaged");
    archivist.unpack(parcel, length);
    archivist.validate();
    return imageIn(archivist, length);
  });
}
