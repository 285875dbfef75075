// The impacts of one substep, as a binary heap by time.
import { Contact } from "../contacts/contact";
import { scratchTable } from "../memory/list";

@unmanaged
export class Impact {
  /** The share of the substep at which it is due. */
  time: f64;
  contact: Contact;
  unused: i32;
}

const heap = scratchTable<Impact>();

/** @inline */
function place(contact: Contact, time: f64, index: i32): void {
  heap.at(index).time = time;
  heap.at(index).contact = contact;
  contact.queueNumber = index + 1;
}

/** Moves an impact up or down from `start` to where its time belongs. */
function sift(contact: Contact, time: f64, start: i32): void {
  const count = heap.length;
  let index = start;
  while (index > 0) {
    const parent = heap.at((index - 1) >> 1);
    if (parent.time <= time) break;
    place(parent.contact, parent.time, index);
    index = (index - 1) >> 1;
  }
  for (let child = 2 * index + 1; child < count; child = 2 * index + 1) {
    if (child + 1 < count) child += i32(heap.at(child + 1).time < heap.at(child).time);
    const earlier = heap.at(child);
    if (earlier.time >= time) break;
    place(earlier.contact, earlier.time, index);
    index = child;
  }
  place(contact, time, index);
}

export function enqueue(contact: Contact, time: f64): void {
  if (contact.queueNumber == 0) {
    heap.add();
    contact.queueNumber = heap.length;
  }
  sift(contact, time, contact.queueNumber - 1);
}

/** @inline */
export function dequeue(contact: Contact): void {
  if (contact.queueNumber == 0) return;
  const last = heap.pop();
  if (last.contact != contact) sift(last.contact, last.time, contact.queueNumber - 1);
  contact.queueNumber = 0;
}

/** Valid until the queue changes. @inline */
export function earliestImpact(): Impact | null {
  return heap.size > 0 ? heap.at(0) : null;
}
