// Everything that TypeScript may call. It reads and writes plain fields by their generated offsets.

export { rouse, wakeAll } from "./bodies/sleep";
export { checksum, validate } from "./checks/world";
export { createBody, destroyBody, reshapeBody, setPose, setType, updateDrag } from "./edits/body";
export { createField, destroyField } from "./edits/field";
export { createJoint, destroyJoint, refilterJoined, updateJoint } from "./edits/joint";
export { applyForce, applyImpulse, moveTo, setVelocity } from "./edits/push";
export { addPiece, createShape, destroyShape, updateShape } from "./edits/shape";
export { createWorld } from "./edits/world";
export { clearEvents, eventAt, eventCount } from "./events/log";
export { beginOutline, cornerAt } from "./geometry/outline";
export { jointForce } from "./joints/lifecycle";
export { atan2, cos, exp, log, pow, sin } from "./math/functions";
export { hasRoom } from "./memory/heap";
export { makeRoomForWorld } from "./memory/space";
export { awakeCount, listContacts } from "./queries/contacts";
export { digestHalf, hashNumber, hashWorld } from "./queries/hash";
export { castOutline, overlapOutline } from "./queries/probe";
export { raycast } from "./queries/raycast";
export { beginQuery, resultAt } from "./queries/result";
export { step } from "./step";
