// The impacts of one substep, as a binary heap by time.
import { Agenda, Impact } from "../records/agenda";
import { Contact } from "../records/contact";

/** @inline */
function place(contact: Contact, time: f64, index: i32, agenda: Agenda): void {
  agenda.impacts.at(index).time = time;
  agenda.impacts.at(index).contact = contact;
  contact.queueNumber = index + 1;
}

/** Moves an impact up or down from `start` to where its time belongs. */
function sift(contact: Contact, time: f64, start: i32, agenda: Agenda): void {
  const count = agenda.impacts.length;
  let index = start;
  while (index > 0) {
    const parent = agenda.impacts.at((index - 1) >> 1);
    if (parent.time <= time) break;
    place(parent.contact, parent.time, index, agenda);
    index = (index - 1) >> 1;
  }
  for (let child = 2 * index + 1; child < count; child = 2 * index + 1) {
    if (child + 1 < count)
      child += i32(agenda.impacts.at(child + 1).time < agenda.impacts.at(child).time);
    const earlier = agenda.impacts.at(child);
    if (earlier.time >= time) break;
    place(earlier.contact, earlier.time, index, agenda);
    index = child;
  }
  place(contact, time, index, agenda);
}

export function enqueue(contact: Contact, time: f64, agenda: Agenda): void {
  if (contact.queueNumber == 0) {
    agenda.impacts.add();
    contact.queueNumber = agenda.impacts.length;
  }
  sift(contact, time, contact.queueNumber - 1, agenda);
}

export function dequeue(contact: Contact, agenda: Agenda): void {
  if (contact.queueNumber == 0) return;
  const last = agenda.impacts.pop();
  if (last.contact != contact) sift(last.contact, last.time, contact.queueNumber - 1, agenda);
  contact.queueNumber = 0;
}

/** Valid until the queue changes. @inline */
export function earliestImpact(agenda: Agenda): Impact | null {
  return agenda.impacts.size > 0 ? agenda.impacts.at(0) : null;
}
