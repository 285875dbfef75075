// Changes which bodies a body meets.
import { ignores } from "../contacts/filter";
import { create } from "../memory/heap";
import { List, discardBuffer } from "../memory/list";
import { Body } from "../records/body";
import { refilter } from "./upkeep";

export function noteFilters(body: Body): void {
  body.filtered = body.disabled || body.options.group != 0 || body.options.ignored != null;
}

/** Takes up a change of `group` or `seesStatic`. */
export function refilterBody(body: Body): void {
  noteFilters(body);
  for (let piece = body.firstPiece; piece; piece = piece!.next) refilter(piece);
}

export function setIgnored(a: Body, b: Body, ignored: bool): void {
  if (ignores(a, b) == ignored) return;
  if (ignored) {
    addIgnored(a, b);
    addIgnored(b, a);
  } else {
    removeIgnored(a, b);
    removeIgnored(b, a);
  }
  refilterBody(a.pieceCount < b.pieceCount ? a : b);
}

/** For a body that is being destroyed. */
export function forgetIgnored(body: Body): void {
  while (body.options.ignored) {
    const list = body.options.ignored!;
    const other = list.at(list.length - 1);
    removeIgnored(other, body);
    removeIgnored(body, other);
  }
}

function addIgnored(body: Body, other: Body): void {
  if (!body.options.ignored) body.options.ignored = create<List<Body>>();
  body.options.ignored!.push(other);
  noteFilters(body);
}

function removeIgnored(body: Body, other: Body): void {
  const list = body.options.ignored!;
  list.removeAt(list.indexOf(other));
  if (list.length > 0) return;
  discardBuffer(list);
  body.options.ignored = null;
  noteFilters(body);
}
