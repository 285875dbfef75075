// AssemblyScript has no records on the stack. Each place that calls one of these gets storage of its
// own outside the world, as a static local in C does. It is declared in the function that owns it,
// passed on as an argument, and dead once that function returns. Such a function must not recurse.
import { List, Table } from "./list";
import { ScratchHeader } from "./space";

/** Its fields hold whatever its last use left there. @inline */
export function localRecord<T>(): T {
  return changetype<T>(memory.data(offsetof<T>() as i32, 16));
}

/** @inline */
function localBuffer<T>(): T {
  const buffer = localRecord<ScratchHeader>();
  buffer.size = 0;
  return changetype<T>(buffer);
}

/** An empty list, whose contents lie in scratch. @inline */
export function localList<T>(): List<T> {
  return localBuffer<List<T>>();
}

/** @inline */
export function localTable<T>(): Table<T> {
  return localBuffer<Table<T>>();
}
