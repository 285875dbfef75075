// Puts contacts on the lists that later stages of the step work through.
import { isHeard } from "../events/touches";
import { Agenda } from "../records/agenda";
import { Contact, Listed } from "../records/contact";

/** For a pair that is known to be `gap` apart along an axis as the substep begins. */
export function makeHotBeyond(
  contact: Contact,
  gap: f64,
  axisX: f64,
  axisY: f64,
  agenda: Agenda,
): void {
  makeHot(contact, agenda);
  setClearance(contact, gap, axisX, axisY);
}

/** @inline */
export function setClearance(contact: Contact, gap: f64, axisX: f64, axisY: f64): void {
  contact.clearance = gap as f32;
  contact.axisX = axisX as f32;
  contact.axisY = axisY as f32;
}

export function makeHot(contact: Contact, agenda: Agenda): void {
  if (contact.isListed(Listed.Hot)) return;
  contact.setListed(Listed.Hot, true);
  contact.clearance = -Infinity;
  agenda.hot.pushInline(contact);
}

export function coolContacts(agenda: Agenda): void {
  while (agenda.hot.length > 0) agenda.hot.pop().setListed(Listed.Hot, false);
}

export function senseLater(contact: Contact, agenda: Agenda): void {
  if (contact.isListed(Listed.Sensing) || contact.touchNumber > 0 || !isHeard(contact)) return;
  contact.setListed(Listed.Sensing, true);
  agenda.sensing.pushInline(contact);
}

/** Has the pair handed to the solver at the end of the substep, if it touches then. */
export function stick(contact: Contact, agenda: Agenda): void {
  if (contact.isListed(Listed.Stuck)) return;
  contact.setListed(Listed.Stuck, true);
  agenda.stuck.pushInline(contact);
}
