// Adds joints to their bodies' lists, and takes them off.
import { Body } from "../records/body";
import { Link } from "../records/link";

function setPrevious(link: Link | null, end: Body, previous: Link | null): void {
  if (!link) return;
  if (link.bodyA == end) link.previousA = previous;
  else link.previousB = previous;
}

export function linkJoint(link: Link, a: Body, b: Body): void {
  link.bodyA = a;
  link.bodyB = b;
  link.previousA = null;
  link.previousB = null;
  link.nextA = a.firstLink;
  link.nextB = b.firstLink;
  setPrevious(a.firstLink, a, link);
  setPrevious(b.firstLink, b, link);
  a.firstLink = link;
  b.firstLink = link;
}

function bridge(end: Body, previous: Link | null, next: Link | null): void {
  setPrevious(next, end, previous);
  if (!previous) end.firstLink = next;
  else if (previous.bodyA == end) previous.nextA = next;
  else previous.nextB = next;
}

export function unlinkJoint(link: Link): void {
  bridge(link.bodyA, link.previousA, link.nextA);
  bridge(link.bodyB, link.previousB, link.nextB);
}
