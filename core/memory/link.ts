// Contacts join two pieces and joints join two bodies. Each sits in a list at both of its ends.

@unmanaged
export class LinkEnd {
  firstLink: Link | null;
}

@unmanaged
export class Link {
  endA: LinkEnd;
  endB: LinkEnd;
  nextA: Link | null;
  nextB: Link | null;
  previousA: Link | null;
  previousB: Link | null;

  @inline nextAt(end: LinkEnd): Link | null {
    return select<Link | null>(this.nextA, this.nextB, this.endA == end);
  }

  @inline otherEnd(end: LinkEnd): LinkEnd {
    return select<LinkEnd>(this.endB, this.endA, this.endA == end);
  }
}

/** @inline */
function setPrevious(link: Link | null, end: LinkEnd, previous: Link | null): void {
  if (!link) return;
  if (link.endA == end) link.previousA = previous;
  else link.previousB = previous;
}

export function connect(link: Link, a: LinkEnd, b: LinkEnd): void {
  link.endA = a;
  link.endB = b;
  link.nextA = a.firstLink;
  link.nextB = b.firstLink;
  setPrevious(a.firstLink, a, link);
  setPrevious(b.firstLink, b, link);
  a.firstLink = link;
  b.firstLink = link;
}

function bridge(end: LinkEnd, previous: Link | null, next: Link | null): void {
  setPrevious(next, end, previous);
  if (!previous) end.firstLink = next;
  else if (previous.endA == end) previous.nextA = next;
  else previous.nextB = next;
}

export function disconnect(link: Link): void {
  bridge(link.endA, link.previousA, link.nextA);
  bridge(link.endB, link.previousB, link.nextB);
}
