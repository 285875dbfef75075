// Reads what another peer sent, trusting none of it. Each function throws for a malformed message.
import { check } from "../../physics/helpers.ts";
import { release } from "../../save/index.ts";
import { netLimits } from "../limits.ts";
import type { InputForm } from "../play/input-form.ts";
import { PIECE_BYTES, PIECE_FIELDS, PIECE_HEADER, PIECE_WINDOW } from "./messages.ts";
import type { Piece, ToGuest, ToHost } from "./messages.ts";

type Rule = (value: unknown, form: InputForm) => boolean;
type Rules = Record<string, Record<string, Rule>>;

const LARGEST_COUNT = 2 ** 32 - 1;
/** More than a peer can have under way, and few enough to check quickly. */
const MOST_CHANGES = 2 * (netLimits.prediction + netLimits.inputDelay);

const whole =
  (least: number, most: number): Rule =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const text =
  (longest: number): Rule =>
  (value) =>
    typeof value === "string" && value.length <= longest;
const orNull =
  (rule: Rule): Rule =>
  (value, form) =>
    value === null || rule(value, form);
const listOf =
  (rule: Rule, most: number): Rule =>
  (value, form) =>
    Array.isArray(value) && value.length <= most && value.every((item) => rule(item, form));
const startsWith =
  (...rules: Rule[]): Rule =>
  (value, form) =>
    Array.isArray(value) && rules.every((rule, index) => rule(value[index], form));

const count = whole(0, LARGEST_COUNT);
const flag: Rule = (value) => typeof value === "boolean";
const time: Rule = (value) => typeof value === "number" && value >= 0 && value <= LARGEST_COUNT;
const code: Rule = (value, form) =>
  text(netLimits.inputBytes)(value, form) && form.decode(value as string) !== undefined;
const effectValue: Rule = (value) => JSON.stringify(value ?? null).length <= netLimits.effectBytes;
const changesOf =
  (input: Rule, most: number): Rule =>
  (value, form) =>
    listOf(startsWith(count, input), most)(value, form) &&
    (value as number[][]).length > 0 &&
    (value as number[][]).every(([frame], index, all) => index === 0 || frame > all[index - 1][0]);

const TO_HOST: Rules = {
  hello: {
    release: text(100),
    version: text(100),
    signature: text(netLimits.messageBytes),
    token: text(100),
    visit: count,
    plays: flag,
  },
  report: {
    visit: count,
    serial: count,
    sent: time,
    confirmed: count,
    notices: count,
    saves: count,
    receipt: orNull(startsWith(count, text(PIECE_WINDOW))),
    changes: changesOf(code, MOST_CHANGES),
    until: count,
  },
  bye: {},
};

const TO_GUEST: Rules = {
  welcome: {
    visit: count,
    host: text(100),
    player: orNull(whole(0, netLimits.players - 1)),
    maxPrediction: whole(2, netLimits.prediction),
    start: count,
    seats: listOf(orNull(code), netLimits.players),
    notices: count,
  },
  state: {
    visit: count,
    serial: count,
    echo: time,
    clock: time,
    halted: flag,
    stop: orNull(count),
    started: flag,
    confirmed: count,
    seats: listOf(changesOf(orNull(code), netLimits.messageBytes), netLimits.players),
    heard: orNull(count),
    hash: orNull(startsWith(count, text(16))),
    firstNotice: count,
    notices: listOf(
      startsWith(count, text(netLimits.effectBytes), effectValue),
      netLimits.keptEffects,
    ),
  },
  refusal: { reason: text(1000) },
  dropped: { visit: count },
  bye: {},
};

const decoder = new TextDecoder();

function parse(bytes: Uint8Array): check.Unchecked {
  return check.object("a message", JSON.parse(decoder.decode(bytes)));
}

function follow(rules: Rules, message: check.Unchecked, form: InputForm): unknown {
  const type = check.oneOf("a message's type", message.type, Object.keys(rules));
  for (const [field, rule] of Object.entries(rules[type])) {
    if (!rule(message[field], form)) throw check.invalid(field, "well formed", message[field]);
  }
  return message;
}

function decodePiece(bytes: Uint8Array): Piece {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const words = PIECE_FIELDS.map((field, index) => [field, view.getUint32(1 + 4 * index)]);
  const piece: Piece = {
    ...Object.fromEntries(words),
    type: "piece",
    bytes: bytes.subarray(PIECE_HEADER),
  };
  check.integer("a save's length", piece.length, 1, netLimits.saveBytes);
  const due = Math.min(PIECE_BYTES, piece.length - piece.index * PIECE_BYTES);
  check.integer("a piece's length", piece.bytes.length, Math.max(due, 1), due);
  return piece;
}

export function decodeToHost(bytes: Uint8Array, form: InputForm): ToHost {
  const message = parse(bytes);
  // Another release may say hello in other words, and must still learn why it is refused.
  const isForeign =
    message.type === "hello" && text(100)(message.release, form) && message.release !== release;
  return (isForeign ? message : follow(TO_HOST, message, form)) as ToHost;
}

export function decodeToGuest(bytes: Uint8Array, form: InputForm): ToGuest {
  return bytes[0] === 0 ? decodePiece(bytes) : (follow(TO_GUEST, parse(bytes), form) as ToGuest);
}
