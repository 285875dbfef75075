import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { netLimits } from "../limits.ts";
import { byteLength } from "./input-form.ts";

/** A confirmed effect, as the host sends it. An effect without a value has none in the list. */
export type Notice = readonly [frame: number, name: string, value?: unknown];

interface Played {
  name: string;
  key: unknown;
  frame: number;
  /** False from a rewind that undid it until a replay causes it again. */
  stands: boolean;
}

/** A replay may move an effect by this many seconds, and it still counts as the same one. */
const SAME_EFFECT_SECONDS = 0.1;

/** Remembers which predicted effects have played, so that a replay does not play them again. */
export class PredictedEffects {
  #played: Played[] = [];
  readonly #reach: number;

  constructor(timeStep: number) {
    this.#reach = Math.max(1, Math.round(SAME_EFFECT_SECONDS / timeStep));
  }

  /** Each played effect excuses one repeat, so two real ones in quick succession both play. */
  isNew(name: string, key: unknown, frame: number): boolean {
    const gapTo = (played: Played): number => Math.abs(played.frame - frame);
    let nearest: Played | undefined;
    for (const played of this.#played) {
      if (played.stands || played.name !== name || played.key !== key) continue;
      if (gapTo(played) <= this.#reach && (!nearest || gapTo(played) < gapTo(nearest))) {
        nearest = played;
      }
    }
    if (nearest) Object.assign(nearest, { frame, stands: true });
    else this.#played.push({ name, key, frame, stands: true });
    return !nearest;
  }

  rewind(frame: number): void {
    for (const played of this.#played) if (played.frame >= frame) played.stands = false;
  }

  forgetBefore(frame: number): void {
    const oldest = frame - this.#reach;
    if (this.#played[0]?.frame < oldest) {
      this.#played = this.#played.filter((played) => played.frame >= oldest);
    }
  }
}

function checkPlain(name: string, value: unknown, depth = 0): void {
  if (value === null || typeof value === "string" || typeof value === "boolean") return;
  if (Number.isFinite(value)) return;
  const isPlain =
    Array.isArray(value) ||
    (typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain || depth > 8) throw check.invalid(name, "plain data (for a body, its id)", value);
  for (const [key, item] of Object.entries(value as object)) {
    if (item !== undefined) checkPlain(`${name}.${key}`, item, depth + 1);
  }
}

/** Copies the value as the network would, so that the host's handler gets what the guests' do. */
export function noticeOf(frame: number, name: string, value: unknown): Notice {
  if (value === undefined) return [frame, name];
  const subject = `the confirmed effect "${name}": its value`;
  checkPlain(subject, value);
  const text = JSON.stringify(value);
  const length = byteLength(name + text);
  if (length <= netLimits.effectBytes) return [frame, name, JSON.parse(text)];
  const message = `${subject} and name can take ${netLimits.effectBytes} bytes as JSON, got ${length}`;
  throw new PrallError("limit", message);
}
