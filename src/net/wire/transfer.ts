// A save travels in pieces. The guest's reports say which have come, and the host repeats the others.
import { PIECE_BYTES, PIECE_WINDOW, type Piece, type Receipt } from "./messages.ts";

/** At 30 sendings a second, this is 2 MB/s at most. */
const PIECES_AT_ONCE = 16;
/** Seconds before a piece is first repeated. Later waits grow, so that a slow link is not flooded. */
const FIRST_WAIT = 0.5;

const piecesIn = (length: number): number => Math.ceil(length / PIECE_BYTES);

export class Upload {
  readonly #label: Pick<Piece, "visit" | "save" | "frame">;
  readonly #bytes: Uint8Array;
  readonly #sent = new Map<number, { times: number; again: number }>();

  constructor(label: Pick<Piece, "visit" | "save" | "frame">, bytes: Uint8Array) {
    this.#label = label;
    this.#bytes = bytes;
  }

  due([first, later]: Receipt, now: number): Piece[] {
    const { length } = this.#bytes;
    const end = Math.min(first + PIECE_WINDOW, piecesIn(length));
    const pieces: Piece[] = [];
    for (let index = first; index < end && pieces.length < PIECES_AT_ONCE; index++) {
      const { times, again } = this.#sent.get(index) ?? { times: 0, again: now };
      if (later[index - first] === "1" || now < again) continue;
      this.#sent.set(index, { times: times + 1, again: now + FIRST_WAIT * (1 + times / 2) });
      const bytes = this.#bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
      pieces.push({ type: "piece", ...this.#label, length, index, bytes });
    }
    return pieces;
  }
}

export class Download {
  frame = 0;
  bytes = new Uint8Array(0);
  /** 1 for each piece that has come. */
  #has = new Uint8Array(0);

  get complete(): boolean {
    return this.#has.length > 0 && !this.#has.includes(0);
  }

  get receipt(): Receipt {
    const first = Math.max(0, this.#has.indexOf(0));
    return [first, this.#has.subarray(first, first + PIECE_WINDOW).join("")];
  }

  add({ frame, length, index, bytes }: Piece): void {
    if (this.bytes.length === 0) {
      this.frame = frame;
      this.bytes = new Uint8Array(length);
      this.#has = new Uint8Array(piecesIn(length));
    }
    if (frame !== this.frame || length !== this.bytes.length) return;
    this.bytes.set(bytes, index * PIECE_BYTES);
    this.#has[index] = 1;
  }
}
