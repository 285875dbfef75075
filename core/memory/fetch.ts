// WebAssembly has no prefetch. A plain read does the job, as long as its value seems to be needed.

const sink = memory.data(4, 4);

/** @inline */
export function firstWord<T>(record: T): i32 {
  return load<i32>(changetype<usize>(record));
}

/** @inline */
export function keepRead(value: i32): void {
  store<i32>(sink, value);
}
