import type { State } from "../wire/messages.ts";

/** The weight of each new measurement. At 30 a second, jitter averages out in a third of a second. */
const WEIGHT = 0.1;
/** A measurement that is this many seconds off is no jitter: one of the two has stood still. */
const JUMP_SECONDS = 0.5;
/** The pace changes by this much for each frame of error, up to a tenth, which players do not notice. */
const PACE = { perFrame: 0.05, most: 0.1 };
/** With an error of more frames than this, the guest hurries or waits. */
const LARGE_ERROR = 8;
/** The most frames that one `advance` catches up on. */
const MOST_HURRIED = 30;

const clamp = (value: number, most: number): number => Math.min(Math.max(value, -most), most);

/** A guest's estimate of the host's time, by which it sets its own pace. */
export class HostClock {
  /** Seconds to the host and back. */
  ping = 0;
  /** The game's time on the host less the guest's own time, in seconds. */
  #offset: number | undefined = undefined;
  #wasHalted = false;

  measure({ echo, clock, halted }: State, now: number, timeStep: number): void {
    const ping = Math.max(0, now - echo);
    this.ping += (this.#offset === undefined ? 1 : WEIGHT) * (ping - this.ping);
    const offset = clock * timeStep + this.ping / 2 - now;
    const change = offset - (this.#offset ?? Infinity);
    const isSteady = !halted && !this.#wasHalted && Math.abs(change) < JUMP_SECONDS;
    this.#offset = isSteady ? this.#offset! + WEIGHT * change : offset;
    this.#wasHalted = halted;
  }

  /** The host's time in frames, or undefined before it is first heard. */
  frameAt(now: number, timeStep: number): number | undefined {
    return this.#offset === undefined ? undefined : (now + this.#offset) / timeStep;
  }

  /** Moves a clock, in frames, on by about `seconds`, and towards the host's. */
  follow(clock: number, seconds: number, now: number, timeStep: number): number {
    const target = this.frameAt(now, timeStep);
    if (target === undefined) return clock;
    const frames = seconds / timeStep;
    const error = target - (clock + frames);
    if (error < -LARGE_ERROR) return clock;
    if (error > LARGE_ERROR) return clock + frames + Math.min(error, MOST_HURRIED);
    return clock + frames * (1 + clamp(PACE.perFrame * error, PACE.most));
  }
}
