// Two bodies of several pieces that are made on one spot can be hooked through each other, so that each
// overlap is eased out only by deepening another. Such bodies are drawn apart through each other.
import { motion, project } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { localList } from "../memory/locals";
import { Contact, Overlap } from "../records/contact";
import { BURIED_DEPTH } from "../tuning";
import { isWithinAssembly } from "./filter";
import { normalOf } from "./readings";
import { listAlongside } from "./twins";

/** Whether one of its bodies' overlaps is known to be a hook, or opposes this contact with much to take out between them. */
export function isHooked(contact: Contact): bool {
  const pieces = min(contact.bodyA.pieceCount, contact.bodyB.pieceCount);
  if (pieces < 2 || !contact.isBetweenDynamic || isWithinAssembly(contact)) return false;
  const others = localList<Contact>();
  listAlongside(contact, i32.MAX_VALUE, others);
  while (others.length > 0) {
    const other = others.pop();
    if (other.overlap == Overlap.Hooked) return true;
    if (!contact.isSolved || contact.ignoredDepth + other.ignoredDepth < BURIED_DEPTH * other.size)
      continue;
    const cosine = project(normalOf(contact), normalOf(other));
    if ((other.bodyA == contact.bodyA ? cosine : -cosine) < 0) return true;
  }
  return false;
}

/** From A's centre towards B's. */
export function wayOutOfHook(contact: Contact): v128 {
  const x = contact.bodyB.sim.x - contact.bodyA.sim.x;
  const y = contact.bodyB.sim.y - contact.bodyA.sim.y;
  const length = lengthOf(x, y);
  return length > 0 ? motion(x / length, y / length, 0) : motion(1, 0, 0);
}
