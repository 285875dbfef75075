// Everything that TypeScript may call. It reads and writes plain fields by their generated offsets.

export { createBody, destroyBody, reshapeBody, setPose, setType, updateDrag } from "./bodies/edit";
export { applyForce, applyImpulse, moveTo, rouse, setVelocity } from "./bodies/push";
export { clearEvents, eventAt, eventCount } from "./events/event";
export { createField, destroyField } from "./forces/edit";
export { digestHalf, hashNumber, hashWorld } from "./hash";
export { wakeAll } from "./islands/sleep";
export { createJoint, destroyJoint, refilterJoined, updateJoint } from "./joints/edit";
export { jointForce } from "./joints/lifecycle";
export { atan2, cos, exp, log, pow, sin } from "./math/functions";
export { hasRoom } from "./memory/heap";
export { makeRoomForWorld } from "./memory/space";
export { listContacts } from "./queries/contacts";
export { castOutline, overlapOutline } from "./queries/probe";
export { raycast } from "./queries/raycast";
export { beginQuery, resultAt } from "./queries/result";
export { awakeCount, createWorld } from "./setup";
export { addPiece, createShape, destroyShape, updateShape } from "./shapes/edit";
export { beginOutline } from "./shapes/outline";
export { step } from "./step";
