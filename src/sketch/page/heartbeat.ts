// A hidden tab gets no frames, and its timers are slowed to one a second. A worker's timers are not.
const BEAT_MILLISECONDS = 16;
const SCRIPT = `setInterval(() => postMessage(null), ${BEAT_MILLISECONDS});`;

/** Keeps a live sketch going in a hidden tab, since other players depend on it. */
export class Heartbeat {
  readonly #beat: (seconds: number) => void;
  #worker: Worker | null = null;

  /** `beat` gets the seconds since the one before. */
  constructor(beat: (seconds: number) => void) {
    this.#beat = beat;
  }

  start(): void {
    if (this.#worker) return;
    let last = performance.now();
    this.#worker = new Worker(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
    this.#worker.onmessage = (): void => {
      const now = performance.now();
      const seconds = (now - last) / 1000;
      last = now;
      this.#beat(seconds);
    };
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }
}
