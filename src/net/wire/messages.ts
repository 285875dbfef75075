// What peers say to each other. No message is sent only once: each repeats all that is not acknowledged.
import type { Notice } from "../play/effects.ts";
import type { Code } from "../play/input-form.ts";
import type { Change } from "../play/timeline.ts";

/** A guest asks to come in. Every release must keep `type` and `release`, to refuse the others. */
export interface Hello {
  type: "hello";
  release: string;
  version: string;
  signature: string;
  /** The guest's secret, with which it gets its seat back. */
  token: string;
  /** Counts the guest's attempts, so that messages of an earlier one can be told apart. */
  visit: number;
  plays: boolean;
}

export interface Welcome {
  type: "welcome";
  visit: number;
  /** Tells a host that has started anew from the one that the guest knew. */
  host: string;
  player: number | null;
  maxPrediction: number;
  /** The host sends inputs from this frame on. */
  start: number;
  /** Each seat's input in the frame before. */
  seats: (Code | null)[];
  /** How many confirmed effects there have been. */
  notices: number;
}

/** Which pieces of a save have come: all before `first`, and then those with a "1". */
export type Receipt = readonly [first: number, later: string];

/** A guest's regular message. */
export interface Report {
  type: "report";
  visit: number;
  serial: number;
  /** The guest's time in seconds. */
  sent: number;
  confirmed: number;
  notices: number;
  /** How many saves it has loaded in this visit. */
  saves: number;
  /** Present while it wants one more. */
  receipt: Receipt | null;
  changes: Change[];
  /** Its inputs are decided for the frames before this one. */
  until: number;
}

/** A host's regular message. */
export interface State {
  type: "state";
  visit: number;
  serial: number;
  /** The last report's `sent`, plus the time since that came. */
  echo: number;
  /** The host's time in frames, and whether that stands still. */
  clock: number;
  halted: boolean;
  /** The frame at which the game pauses. */
  stop: number | null;
  started: boolean;
  confirmed: number;
  /** Each seat's inputs from the guest's `confirmed` on, final or not. */
  seats: Change[][];
  /** The frame from which the host needs this guest's inputs, once it has a seat. */
  heard: number | null;
  hash: readonly [frame: number, hash: string] | null;
  firstNotice: number;
  notices: Notice[];
}

export interface Piece {
  type: "piece";
  visit: number;
  /** The `saves` of the report that asked for it. */
  save: number;
  frame: number;
  /** The length of the whole save. */
  length: number;
  index: number;
  bytes: Uint8Array;
}

export type ToHost = Hello | Report | { type: "bye" };

export type ToGuest =
  | Welcome
  | State
  | Piece
  | { type: "bye" }
  /** Every release must keep this one as it is. */
  | { type: "refusal"; reason: string }
  /** The host has given up on this visit, so the guest must say hello again. */
  | { type: "dropped"; visit: number };

export const PIECE_BYTES = 4096;
/** The most pieces that a receipt covers, and so that are under way. */
export const PIECE_WINDOW = 128;
/** A piece starts with a zero byte, as no JSON does, and then has these as words. */
export const PIECE_FIELDS = ["visit", "save", "frame", "length", "index"] as const;
export const PIECE_HEADER = 1 + 4 * PIECE_FIELDS.length;

const encoder = new TextEncoder();

export function encode(message: ToHost | ToGuest): Uint8Array<ArrayBuffer> {
  if (message.type !== "piece") return encoder.encode(JSON.stringify(message));
  const bytes = new Uint8Array(PIECE_HEADER + message.bytes.length);
  const view = new DataView(bytes.buffer);
  PIECE_FIELDS.forEach((field, index) => view.setUint32(1 + 4 * index, message[field]));
  bytes.set(message.bytes, PIECE_HEADER);
  return bytes;
}

/** Sixteen random bytes as text. Unlike `randomUUID`, this works on a page without HTTPS. */
export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
