// Clears what a world has freed or not yet used, which would only take room in a save.
import { LARGEST_RECORD, LINE, freeListOf, heap } from "../memory/heap";
import { HEAP_ADDRESS, SHELF, WORLD_ADDRESS } from "../memory/space";
import { Lanes } from "../records/lanes";
import { Partner } from "../records/partners";
import { world } from "../records/world";

export function clearUnused(): void {
  clearFreeBlocks();
  const used = min(SHELF, heap.freshCell - WORLD_ADDRESS);
  for (let shelf = WORLD_ADDRESS; shelf < HEAP_ADDRESS; shelf += SHELF)
    memory.fill(shelf + used, 0, SHELF - used);
  clearEndsOfLanes();
  clearEndsOfPartners();
}

/** A free block starts with the address of the next, and a large one also with its size. */
function clearFreeBlocks(): void {
  const word = sizeof<usize>();
  for (let size = LINE; size <= LARGEST_RECORD; size += LINE) {
    for (let free = load<usize>(freeListOf(size)); free != 0; free = load<usize>(free))
      memory.fill(free + word, 0, size - word);
  }
  for (let block = heap.spare; block; block = block!.next)
    memory.fill(changetype<usize>(block) + 2 * word, 0, block.size - 2 * word);
}

function clearEndsOfLanes(): void {
  for (let zone = 0; zone < world.watched.length; zone++) clearEndOf(world.watched.at(zone));
  for (let level = 0; level < world.graphs.length; level++) {
    const table = world.graphs.at(level).table;
    for (let entry = 0; entry < table.length; entry++) clearEndOf(table.at(entry));
  }
}

function clearEndOf(lanes: Lanes | null): void {
  if (!lanes) return;
  memory.fill(lanes.end, 0, lanes.capacity - lanes.size);
  clearEndOf(lanes.annex);
}

function clearEndsOfPartners(): void {
  for (let index = 0; index < world.bodies.length; index++) {
    for (let piece = world.bodies.at(index).firstPiece; piece; piece = piece!.next) {
      const partners = piece.partners;
      const used = ((partners.count + 1) as usize) * offsetof<Partner>();
      memory.fill(changetype<usize>(partners) + used, 0, partners.bytes - used);
    }
  }
}
