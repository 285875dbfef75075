// Everything that TypeScript may call. It reads and writes plain fields by their generated offsets.

export { sortJoints } from "./assemblies/sorting";
export { fallAsleep, rouse, wakeAll } from "./bodies/sleep";
export { checksum, validate } from "./checks/world";
export { shunEachOther } from "./contacts/filter";
export { createBody, destroyBody, reshapeBody, setPose, setType, updateDrag } from "./edits/body";
export { setEnabled } from "./edits/body";
export { addBorders, clearBorders, createField, destroyField } from "./edits/field";
export { refilterBody, setIgnored } from "./edits/filters";
export { createJoint, destroyJoint, moveJoint, refilterJoined, updateJoint } from "./edits/joint";
export { applyForce, applyImpulse, moveTo, setVelocity } from "./edits/push";
export {
  addPiece,
  createShape,
  destroyShape,
  replacePieces,
  setSensor,
  updateShape,
} from "./edits/shape";
export { createWorld } from "./edits/world";
export { clearEvents, eventAt, eventCount } from "./events/log";
export { beginOutline, cornerAt } from "./geometry/outline";
export { jointForce, jointLoad } from "./joints/lifecycle";
export { atan2, cos, sin } from "./math/functions";
export { hasRoom } from "./memory/heap";
export { forgetScratch, makeRoomForWorld } from "./memory/space";
export { distanceBetween, listPairsOf, reachAlong } from "./queries/body";
export { awakeCount, listContacts } from "./queries/contacts";
export { digestHalf, hashNumber, hashWorld } from "./queries/hash";
export { castOutline, overlapOutline } from "./queries/probe";
export { raycast } from "./queries/raycast";
export { beginQuery, resultAt } from "./queries/result";
export { step } from "./step";
