// Packs a world's memory line by line, far faster than a general compressor could. Records of one kind
// lie side by side, so a line is mostly zero, or mostly like one of those just before it.
//
// A code below ZERO_RUNS stands for that many lines of zeros, plus one. Any other is ZERO_RUNS plus the
// distance in lines to a model, with 0 for zeros. Then come a bit for each word that differs, and those words.
import { FIRST_BLOCK, LINE, heap } from "../memory/heap";
import { Buffer, copyChosen } from "../memory/list";
import { localList } from "../memory/locals";
import { WORLD_ADDRESS } from "../memory/space";
import { clearUnused } from "./unused";

const ZERO_RUNS: usize = 128;
const FURTHEST_MODEL: usize = 4;
const LONGEST_CODE: usize = 3 + LINE;
const ZEROS = memory.data(LINE as i32, 16);

/** Room for so many packed bytes. */
export function parcelOf(bytes: usize): Buffer {
  const parcel = localList<u8>();
  parcel.append(bytes + LONGEST_CODE);
  parcel.size = bytes;
  return parcel;
}

/** A bit for each word in which two lines differ. @inline */
function differences(line: usize, model: usize): i32 {
  const low = i16x8.narrow_i32x4_s(differs(line, model, 0), differs(line, model, 16));
  const high = i16x8.narrow_i32x4_s(differs(line, model, 32), differs(line, model, 48));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

/** @inline */
function differs(line: usize, model: usize, offset: usize): v128 {
  return i32x4.ne(v128.load(line + offset), v128.load(model + offset));
}

/** Writes the code of a line that is not all zero, and returns its end. @inline */
function packLine(line: usize, nonZero: i32, to: usize): usize {
  let words = nonZero;
  let best: usize = 0;
  const furthest = min(FURTHEST_MODEL, (line - WORLD_ADDRESS) / LINE);
  for (let distance: usize = 1; distance <= furthest; distance++) {
    const others = differences(line, line - distance * LINE);
    const isBetter = popcnt(others) < popcnt(words);
    words = select(others, words, isBetter);
    best = select(distance, best, isBetter);
  }
  store<u8>(to, ZERO_RUNS + best);
  store<u16>(to + 1, words);
  let end = to + 3;
  for (let at = line; at < line + LINE; at += 16, words >>= 4)
    end = copyChosen(end, v128.load(at), words & 15);
  return end;
}

export function pack(): Buffer {
  clearUnused();
  const parcel = parcelOf(((heap.end - WORLD_ADDRESS) / LINE) * LONGEST_CODE);
  let to = parcel.start;
  let run = ZERO_RUNS;
  for (let line = WORLD_ADDRESS, end = heap.end; line < end; line += LINE) {
    const nonZero = differences(line, ZEROS);
    if (nonZero != 0) {
      to = packLine(line, nonZero, to);
      run = ZERO_RUNS;
      continue;
    }
    if (run == ZERO_RUNS) {
      run = 0;
      to++;
    }
    store<u8>(to - 1, run++);
  }
  parcel.size = to - parcel.start;
  return parcel;
}

/** Fills a world of so many bytes, for which room has been made. */
export function unpack(parcel: Buffer, bytes: usize): void {
  const end = WORLD_ADDRESS + bytes;
  let line = WORLD_ADDRESS;
  let from = parcel.start;
  while (from < parcel.end) {
    const code = load<u8>(from++) as usize;
    const length = code < ZERO_RUNS ? (code + 1) * LINE : LINE;
    assert(length <= end - line, "it is longer than it says");
    if (code < ZERO_RUNS) memory.fill(line, 0, length);
    else from = unpackLine(line, (code - ZERO_RUNS) * LINE, from);
    line += length;
  }
  assert(from == parcel.end && line == end, "it is shorter than it says");
  assert(end > FIRST_BLOCK && heap.end == end, "its heap ends elsewhere");
}

/** @inline */
function unpackLine(line: usize, back: usize, code: usize): usize {
  assert(back <= line - WORLD_ADDRESS, "a line has no model");
  const model = back == 0 ? ZEROS : line - back;
  for (let offset: usize = 0; offset < LINE; offset += 16)
    v128.store(line + offset, v128.load(model + offset));
  let from = code + 2;
  for (let words = load<u16>(code) as u32; words != 0; words &= words - 1, from += 4)
    store<u32>(line + (ctz(words) << 2), load<u32>(from));
  return from;
}

/** Each round can be undone, so a change of any one word changes the result. It pads the parcel with zeros. */
export function digestOf(parcel: Buffer): i32 {
  const factor = i32x4.splat(0x2c1b3c6d);
  let lanes = i32x4.splat(parcel.size as i32);
  memory.fill(parcel.end, 0, 16);
  for (let at = parcel.start, end = parcel.end; at < end; at += 16) {
    const product = i32x4.mul(v128.xor(lanes, v128.load(at)), factor);
    lanes = v128.xor(product, i32x4.shr_u(product, 15));
  }
  const low = i32x4.extract_lane(lanes, 0) + 3 * i32x4.extract_lane(lanes, 1);
  return low + 5 * i32x4.extract_lane(lanes, 2) + 7 * i32x4.extract_lane(lanes, 3);
}
