// oxlint-disable-next-line typescript/triple-slash-reference -- ZzFX comes without types
/// <reference path="./zzfx.d.ts" />
import type { Sound } from "../sounds.ts";

/** Milliseconds. The ear hears closer repeats as one, and a pile of balls makes thousands. */
const LEAST_GAP = 40;

/** One for the page, since a browser allows only a few. */
let context: AudioContext | undefined;

export class Speaker {
  muted = false;
  readonly #lastPlayed = new Map<string, number>();

  /** Safari starts audio only from within the handler of a tap or a key, and a step is never there. */
  listen(signal: AbortSignal): void {
    const unlock = ({ isTrusted }: Event): void => {
      if (isTrusted && context?.state !== "running") void (context ??= new AudioContext()).resume();
    };
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(type, unlock, { signal, capture: true });
    }
  }

  play({ parameters, volume, pitch }: Sound): void {
    // A browser allows sound only once the player has done something.
    if (this.muted || volume === 0 || !(context || navigator.userActivation?.hasBeenActive)) return;
    const now = performance.now();
    for (const [key, time] of this.#lastPlayed) {
      if (now - time >= LEAST_GAP) this.#lastPlayed.delete(key);
    }
    const key = parameters.join();
    if (this.#lastPlayed.has(key)) return;
    this.#lastPlayed.set(key, now);
    // Imported late, because ZzFX opens an audio context as it loads.
    void import("zzfx").then(({ ZZFX }) => {
      context ??= ZZFX.audioContext;
      if (ZZFX.audioContext !== context) void ZZFX.audioContext.close();
      ZZFX.audioContext = context;
      void context.resume();
      ZZFX.playSamples([ZZFX.buildSamples(...parameters)], volume, pitch);
    });
  }
}
