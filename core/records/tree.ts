import { checkIndex } from "../checked";
import { emptyBox } from "../math/box";
import { leastOfEach } from "../math/wide";

/** A node or a piece: something that hangs in a slot of a node. */
@unmanaged
export class TreeItem {
  parent: Node | null;
  slot: u16;
}

/** @inline */
function bitOf(slot: i32): u16 {
  return (1 as u16) << (slot as u16);
}

/** Four children with their boxes, so that one comparison tests them all. */
@unmanaged
export class Node extends TreeItem {
  /** One bit for each slot in use, and for each that holds a piece. */
  used: u16;
  leaves: u16;
  children: v128;
  minX: v128;
  minY: v128;
  negatedMaxX: v128;
  negatedMaxY: v128;

  @inline child(slot: i32): TreeItem {
    return changetype<TreeItem>(load<usize>(this.lane(slot), offsetof<Node>("children")));
  }

  @inline holdsLeaf(slot: i32): bool {
    return (this.leaves & bitOf(slot)) != 0;
  }

  @inline boxAt(slot: i32): v128 {
    const lane = this.lane(slot);
    return f32x4(
      load<f32>(lane, offsetof<Node>("minX")),
      load<f32>(lane, offsetof<Node>("minY")),
      load<f32>(lane, offsetof<Node>("negatedMaxX")),
      load<f32>(lane, offsetof<Node>("negatedMaxY")),
    );
  }

  @inline setBox(slot: i32, box: v128): void {
    const lane = this.lane(slot);
    store<f32>(lane, f32x4.extract_lane(box, 0), offsetof<Node>("minX"));
    store<f32>(lane, f32x4.extract_lane(box, 1), offsetof<Node>("minY"));
    store<f32>(lane, f32x4.extract_lane(box, 2), offsetof<Node>("negatedMaxX"));
    store<f32>(lane, f32x4.extract_lane(box, 3), offsetof<Node>("negatedMaxY"));
  }

  @inline get bounds(): v128 {
    return leastOfEach(this.minX, this.minY, this.negatedMaxX, this.negatedMaxY);
  }

  /** Hangs an item in the first free slot. */
  adopt(item: TreeItem, box: v128, isLeaf: bool): void {
    const slot = ctz(~(this.used as i32));
    store<usize>(this.lane(slot), changetype<usize>(item), offsetof<Node>("children"));
    this.setBox(slot, box);
    this.used |= bitOf(slot);
    if (isLeaf) this.leaves |= bitOf(slot);
    item.parent = this;
    item.slot = slot as u16;
  }

  vacate(slot: i32): void {
    this.setBox(slot, emptyBox());
    this.used &= ~bitOf(slot);
    this.leaves &= ~bitOf(slot);
  }

  @inline private lane(slot: i32): usize {
    checkIndex(slot, 4);
    return changetype<usize>(this) + ((slot as usize) << 2);
  }
}

@unmanaged
export class Tree {
  root: Node;
  count: i32;
  /** Work done on it since it was last built, in nodes visited. */
  wear: i32;
}
