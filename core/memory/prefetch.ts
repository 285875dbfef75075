// WebAssembly has no prefetch. A plain read does the job, as long as its value seems to be needed.

/** Records that are read ahead together. Their lines fit the first-level cache. */
export const FETCH_BATCH = 32;

const sink = memory.data(4, 4);

/** @inline */
export function firstWord<T>(record: T): i32 {
  return load<i32>(changetype<usize>(record));
}

/** @inline */
export function wordAt<T>(record: T, offset: usize): i32 {
  return load<i32>(changetype<usize>(record) + offset);
}

/** @inline */
export function keepRead(value: i32): void {
  store<i32>(sink, value);
}

/** @inline */
export function secondLine<T>(record: T): i32 {
  return load<i32>(changetype<usize>(record), 64);
}
