// oxlint-disable-next-line typescript/triple-slash-reference -- ZzFX comes without types
/// <reference path="./zzfx.d.ts" />
import type { Sound } from "../sounds.ts";

/** Milliseconds. The ear hears closer repeats as one, and a pile of balls makes thousands. */
const LEAST_GAP = 40;

export class Speaker {
  muted = false;
  readonly #lastPlayed = new Map<string, number>();

  play({ parameters, volume, pitch }: Sound): void {
    // A browser allows sound only once the player has done something.
    if (this.muted || volume === 0 || !navigator.userActivation?.hasBeenActive) return;
    const now = performance.now();
    for (const [key, time] of this.#lastPlayed) {
      if (now - time >= LEAST_GAP) this.#lastPlayed.delete(key);
    }
    const key = parameters.join();
    if (this.#lastPlayed.has(key)) return;
    this.#lastPlayed.set(key, now);
    // Imported late, because ZzFX opens an audio context as it loads.
    void import("zzfx").then(({ ZZFX }) => {
      void ZZFX.audioContext.resume();
      ZZFX.playSamples([ZZFX.buildSamples(...parameters)], volume, pitch);
    });
  }
}
