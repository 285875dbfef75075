// The impacts of one substep, as a binary heap by time.
import { Contact } from "../contacts/contact";
import { scratchList } from "../memory/list";

const heap = scratchList<Contact>();

/** @inline */
function place(contact: Contact, index: i32): void {
  heap.put(index, contact);
  contact.queueNumber = index + 1;
}

/** Moves a contact up or down from `start` to where its time belongs. */
function sift(contact: Contact, start: i32): void {
  const time = contact.impactTime;
  let index = start;
  while (index > 0 && heap.at((index - 1) >> 1).impactTime > time) {
    place(heap.at((index - 1) >> 1), index);
    index = (index - 1) >> 1;
  }
  for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
    const right = child + 1;
    if (right < heap.length && heap.at(right).impactTime < heap.at(child).impactTime) child = right;
    if (heap.at(child).impactTime >= time) break;
    place(heap.at(child), index);
    index = child;
  }
  place(contact, index);
}

export function enqueue(contact: Contact, time: f64): void {
  contact.impactTime = time;
  if (contact.queueNumber == 0) {
    heap.push(contact);
    contact.queueNumber = heap.length;
  }
  sift(contact, contact.queueNumber - 1);
}

export function dequeue(contact: Contact): void {
  if (contact.queueNumber == 0) return;
  const last = heap.pop();
  if (last != contact) sift(last, contact.queueNumber - 1);
  contact.queueNumber = 0;
}

export function takeEarliest(): Contact | null {
  if (heap.length == 0) return null;
  const earliest = heap.at(0);
  dequeue(earliest);
  return earliest;
}
