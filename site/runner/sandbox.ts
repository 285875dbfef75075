import font from "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?inline";
import frameScript from "virtual:prall/frame";
import library from "virtual:prall/library";
import type { FromFrame, Problem, Program, ToFrame } from "../frame/protocol.ts";
import type { Command, Status } from "../playback/session.ts";
import { scriptText } from "./standalone.ts";

/** A frame that is silent for this long is stuck somewhere that the loop guard does not see. */
const SILENT_SECONDS = 8;

const PAGE = `<!doctype html>
<html lang="en">
<style>
  @font-face { font-family: "Outfit Variable"; font-weight: 100 900; src: url(${font}) }
  html, body { height: 100%; margin: 0; color-scheme: dark }
</style>
<body><script>${scriptText(frameScript)}</script></body>
</html>`;

export interface SandboxListener {
  started(): void;
  status(status: Status): void;
  problem(problem: Problem | undefined): void;
  /** The frame stopped answering, and was removed. */
  hung(): void;
}

/** Runs programs, each in a new frame without access to this site's page or storage. */
export class Sandbox {
  readonly #parent: HTMLElement;
  readonly #listener: SandboxListener;
  #frame: HTMLIFrameElement | undefined;
  #silentSeconds = 0;

  constructor(parent: HTMLElement, listener: SandboxListener, closed: AbortSignal) {
    this.#parent = parent;
    this.#listener = listener;
    addEventListener("message", (event) => this.#hear(event), { signal: closed });
    // Counts ticks, not the clock, so that a computer's sleep is not taken for a hang.
    const watchdog = setInterval(() => {
      if (!this.#frame || document.hidden || ++this.#silentSeconds < SILENT_SECONDS) return;
      this.stop();
      listener.hung();
    }, 1000);
    closed.addEventListener("abort", () => clearInterval(watchdog));
  }

  /** The last program stays on show until this one has started, so that typing does not flicker. */
  run(program: Program): void {
    if (this.#frame?.className === "loading") this.#frame.remove();
    const frame = (this.#frame = document.createElement("iframe"));
    frame.title = "The running sketch";
    frame.className = "loading";
    frame.sandbox.add("allow-scripts");
    frame.allow = "gamepad *; autoplay *";
    frame.srcdoc = PAGE;
    const start = (): void => post(frame, { kind: "run", program, library });
    frame.addEventListener("load", start, { once: true });
    this.#silentSeconds = 0;
    this.#parent.append(frame);
  }

  stop(): void {
    this.#frame = undefined;
    this.#parent.replaceChildren();
  }

  obey(command: Command): void {
    if (this.#frame) post(this.#frame, { kind: "command", command });
  }

  focus(): void {
    this.#frame?.focus();
  }

  /** The sketch can post what it likes, so nothing here may be used as more than text or a number. */
  #hear({ source, data }: MessageEvent<FromFrame | undefined>): void {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow) return;
    this.#silentSeconds = 0;
    if (data?.kind === "started" && frame.className === "loading") {
      while (frame.previousSibling) frame.previousSibling.remove();
      frame.className = "";
    }
    if (data?.kind === "started") this.#listener.started();
    if (data?.kind === "status") this.#listener.status(data.status);
    if (data?.kind === "problem") this.#listener.problem(data.problem);
  }
}

function post(frame: HTMLIFrameElement, message: ToFrame): void {
  frame.contentWindow?.postMessage(message, "*");
}
