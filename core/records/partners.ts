// Each piece lists its contacts in an array, with the other piece of each. Pairing up a piece that
// has moved then reads one short stretch of memory, and none of the contacts themselves.
import { checkIndex } from "../checked";
import { Contact } from "./contact";
import { Piece } from "./shape";

@unmanaged
export class Partner {
  piece: Piece;
  /** The contact's address, plus one if the list's owner is its B. */
  tagged: usize;

  @inline get contact(): Contact {
    return changetype<Contact>(this.tagged & ~1);
  }
}

/** The entries follow this header. */
@unmanaged
export class Partners {
  count: i32;
  bytes: usize;

  @inline at(index: i32): Partner {
    checkIndex(index, this.count);
    return changetype<Partner>(changetype<usize>(this) + (((index + 1) as usize) << 3));
  }
}
