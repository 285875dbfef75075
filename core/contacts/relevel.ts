// Moves a solved contact to the level that its bodies now have.
import { enterGraph, leaveGraph, substepAt } from "../graph/graph";
import { copyLane } from "../graph/lanes";
import { localRecord } from "../memory/locals";
import { Contact } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Lane } from "../records/lanes";

/** @inline */
function scaleField(lane: Lane, field: usize, factor: f64): void {
  lane.write(field, factor * lane.read(field));
}

/** It keeps its points, since a whole heap changes level at once, and the share `kept` of its load. Not for a link's contact. */
export function moveToLevel(contact: Contact, kept: f64): void {
  const from = contact.lanes!;
  const points = localRecord<TwoPointBlock>().lane(0);
  const annex = localRecord<AnnexBlock>().lane(0);
  copyLane(points, contact.lane, from.blockSize);
  copyLane(annex, contact.annexLane, offsetof<AnnexBlock>());
  leaveGraph(contact);
  const lane = enterGraph(contact, from.kind, from.blockSize, false);
  const to = contact.lanes!;
  const factor = (kept * substepAt(to.level)) / substepAt(from.level);
  scaleField(points, offsetof<PointBlock>("impulse"), factor);
  scaleField(points, offsetof<PointBlock>("slideImpulse"), factor);
  scaleField(points, offsetof<TwoPointBlock>("secondImpulse"), factor);
  scaleField(annex, offsetof<AnnexBlock>("rollImpulse"), factor);
  scaleField(annex, offsetof<AnnexBlock>("openingLoad"), factor);
  copyLane(lane, points, from.blockSize);
  copyLane(contact.annexLane, annex, offsetof<AnnexBlock>());
  if (from.hasDepthLimit) to.hasDepthLimit = true;
  if (from.hasRareFriction) to.hasRareFriction = true;
}
