import assert from "node:assert/strict";

/** Kept from call to call, since a large world takes megabytes. One for each call that is under way. */
const spares = [];

function bytesOf(world) {
  // A snapshot would do, but it is one of the calls that are being checked.
  const { space } = world.engine;
  const spare = spares.pop();
  const fits = spare && spare.byteLength >= space.byteLength;
  return space.copy(fits ? spare : new ArrayBuffer(2 * space.byteLength)).bytes;
}

/** Makes a call that must leave every byte of the world as it was. */
export function assertReadOnly(world, call) {
  const before = bytesOf(world);
  const result = call();
  const after = bytesOf(world);
  if (Buffer.compare(before, after) !== 0) {
    const first = before.findIndex((byte, index) => byte !== after[index]);
    assert.fail(`a read-only call changed the world, first at byte ${first} of ${before.length}`);
  }
  spares.push(before.buffer, after.buffer);
  return result;
}
