// What TypeScript asks of the checked build after each call. In the release build both do nothing.
import { CHECKED } from "../checked";
import { heap } from "../memory/heap";
import { localList } from "../memory/locals";
import { HEAP_ADDRESS, SHELF, WORLD_ADDRESS } from "../memory/space";
import { Phase, world } from "../records/world";
import { checkBodies } from "./bodies";
import { checkContacts } from "./contacts";
import { checkLanes } from "./lanes";
import { Ledger } from "./ledger";
import { checkTrees } from "./trees";

/** Traps unless the whole world is sound. It may be called only between edits and steps. */
export function validate(): void {
  if (CHECKED) checkWorld();
}

function checkWorld(): void {
  assert(world.phase == Phase.Idle && !world.agenda, "a step has not ended");
  const ledger = changetype<Ledger>(localList<usize>());
  ledger.open();
  ledger.claim(world);
  ledger.claimBuffer(world.fields);
  for (let index = 0; index < world.fields.length; index++) {
    ledger.claim(world.fields.at(index));
    ledger.claimBuffer(world.fields.at(index).borders);
  }
  checkBodies(ledger);
  checkTrees(ledger);
  checkLanes(ledger);
  checkContacts(ledger);
  ledger.close();
}

/** A checksum of every byte of the world, to show that a query has changed none. */
export function checksum(): i32 {
  if (!CHECKED) return 0;
  const used = min(SHELF, heap.freshCell - WORLD_ADDRESS);
  let sum = sumOf(HEAP_ADDRESS, heap.end, i32x4.splat(0));
  for (let shelf = WORLD_ADDRESS; shelf < HEAP_ADDRESS; shelf += SHELF)
    sum = sumOf(shelf, shelf + used, sum);
  return (
    i32x4.extract_lane(sum, 0) +
    3 * i32x4.extract_lane(sum, 1) +
    5 * i32x4.extract_lane(sum, 2) +
    7 * i32x4.extract_lane(sum, 3)
  );
}

/** Each word counts with an odd weight of its own, so a change of any one word changes the sum. */
function sumOf(start: usize, end: usize, before: v128): v128 {
  let sum = before;
  for (let at = start; at < end; at += 16)
    sum = i32x4.add(sum, i32x4.mul(v128.load(at), i32x4.splat((at + 1) as i32)));
  return sum;
}
