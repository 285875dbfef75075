// Every check stands behind `if (CHECKED)`, so the release build has none of them.

export const CHECKED = !ASC_NO_ASSERT;

/** @inline */
export function checkIndex(index: i32, length: i32): void {
  if (CHECKED) assert((index as u32) < (length as u32), "an index is out of bounds");
}
