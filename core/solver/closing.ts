// Ends a step by closing the joints that it has left open. A strike sends links off along tangents, and a hold or a
// shift moves one link alone. Closing gives no speed, and goes by Newton's method.
import { extendBoxes, furthestMove } from "../broadphase/boxes";
import { outdatePoints } from "../contacts/lifecycle";
import { findClosingShift } from "../direct/closing-shift";
import { assemblyLedAt } from "../direct/passes";
import { refreshRows } from "../joints/refresh";
import { greater, lesser } from "../math/scalar";
import { add, scale, zero } from "../math/wide";
import { Assembly } from "../records/assembly";
import { world } from "../records/world";
import { LEAST_CLOSING, MOST_ROUNDS, SAFE_DEPTH, SWEEP_TOLERANCE } from "../tuning";

export function closeJoints(): void {
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = graph.length - 1; index >= 0 && graph.at(index).isDirect; index--) {
      for (let slot = 0; slot < graph.at(index).count; slot++) {
        const assembly = assemblyLedAt(graph.at(index), slot);
        if (assembly) close(assembly);
      }
    }
  }
}

function close(assembly: Assembly): void {
  let opening = openingOf(assembly);
  for (let round = 0; round < MOST_ROUNDS && opening > SWEEP_TOLERANCE * assembly.size; round++) {
    findClosingShift(assembly);
    const share = safeShare(assembly);
    shiftLinks(assembly, share);
    const left = openingOf(assembly);
    if (left > opening * (1 - LEAST_CLOSING * share)) {
      shiftLinks(assembly, -share);
      return;
    }
    opening = left;
  }
}

/** The widest gap in its joints. */
function openingOf(assembly: Assembly): f64 {
  let widest: f64 = 0;
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    for (let each = 0; each < joint.rowCount; each++) {
      if (joint.row(each).slides) widest = greater(widest, Math.abs(joint.errorOf(each)));
    }
  }
  return widest;
}

/** A shift is not swept. So no link goes as far as its size before it looks again at what is in its way. */
function safeShare(assembly: Assembly): f64 {
  let share: f64 = 1;
  for (let index = 0; index < assembly.bodies.length; index++) {
    const link = assembly.bodies.at(index);
    const way = furthestMove(link, link.settings.member!.change.rounded);
    share = lesser(share, (SAFE_DEPTH * link.size) / way);
  }
  return share;
}

function shiftLinks(assembly: Assembly, share: f64): void {
  for (let index = 0; index < assembly.bodies.length; index++) {
    const link = assembly.bodies.at(index);
    link.path.delta = add(link.path.delta, scale(link.settings.member!.change.rounded, share));
    extendBoxes(link, zero(), zero());
    for (let piece = link.firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece))
        if (contact.isSolved) outdatePoints(contact);
    }
  }
  for (let index = 0; index < assembly.joints.length; index++)
    refreshRows(assembly.joints.at(index));
}
