import * as check from "../../physics/check.ts";
import { renderFrame } from "../render/frame.ts";
import { cardTexts } from "../round/screens.ts";
import { RunningSketch } from "../running.ts";
import type { Session } from "../session.ts";
import type { Mounted } from "../types/host.ts";
import { Display } from "./display.ts";
import { listenForFiles } from "./files.ts";
import { pollGamepads } from "./gamepad.ts";
import { Heartbeat } from "./heartbeat.ts";
import { InviteBar } from "./invite-bar.ts";
import { KeyControls } from "./keys.ts";
import type { Layout } from "./layout.ts";
import { PlotPanel } from "./plot-panel.ts";
import { listenToPointers } from "./pointing.ts";
import type { Speaker } from "./speaker.ts";
import { STYLE, adoptStyle } from "./style.ts";
import { TweakPanel } from "./tweak-panel.ts";

interface Parts {
  session: Session;
  layout: Layout;
  speaker: Speaker;
  report: (error: unknown) => void;
  needsFocus: boolean;
  onFrame: (() => void) | undefined;
}

/** Seconds. A longer gap between frames is a hitch, and is not caught up on. */
const LONGEST_FRAME = 0.25;
/** Milliseconds of stepping in one frame. A game that needs more slows down, and still responds. */
const STEP_BUDGET = 30;
/** The weight of a new measurement in the running average of times. */
const SMOOTHING = 0.1;

/** Drives a session from the display's frames. */
export class MountedSketch extends RunningSketch implements Mounted {
  readonly canvas: HTMLCanvasElement;
  readonly times = { step: 0, draw: 0 };
  readonly #parts: Parts;
  readonly #display: Display;
  readonly #tweakPanel: TweakPanel;
  readonly #plotPanel: PlotPanel;
  readonly #inviteBar: InviteBar;
  readonly #heartbeat = new Heartbeat((seconds) => this.#beat(seconds));
  readonly #life = new AbortController();
  #request: number;
  /** In seconds. Null when the time since then is not to be played. */
  #lastFrame: number | null = null;
  #paused = false;
  /** Whether the pause is for an error, which stops a live sketch too. */
  #failed = false;
  #speed = 1;
  #debug = false;
  /** Set when drawing has thrown, so that the error is not reported in every frame. */
  #cannotDraw = false;

  constructor(parts: Parts) {
    const { session, layout } = parts;
    super(session);
    this.#parts = parts;
    this.canvas = layout.canvas;
    this.#display = new Display(layout.canvas, session.size);
    this.#tweakPanel = new TweakPanel(session.tweaks, layout.panel);
    this.#plotPanel = new PlotPanel(layout.panel);
    this.#inviteBar = new InviteBar(layout);
    const { signal } = this.#life;
    new KeyControls(session, layout, signal, parts.needsFocus);
    listenToPointers(session, layout, signal);
    parts.speaker.listen(signal);
    const { files } = session.game.options;
    if (files)
      listenForFiles(files, layout, signal, (file) => this.#guard(() => session.takeFile(file)));
    document.addEventListener("visibilitychange", () => this.#watchVisibility(), { signal });
    // Other players should hear at once that this one has gone.
    addEventListener("pagehide", () => this.live && session.end(), { signal });
    this.#watchVisibility();
    this.#request = requestAnimationFrame((now) => this.#frame(now / 1000));
  }

  get paused(): boolean {
    return this.live ? this.#failed : this.#paused;
  }

  set paused(value: boolean) {
    if (!check.boolean("paused", value) && this.#paused) this.session.input.forgetPresses();
    this.#paused = value && !this.live;
    if (!value) this.#clearError();
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(value: number) {
    this.#speed = check.between("speed", value, 0.01, 10);
  }

  get debug(): boolean {
    return this.#debug;
  }

  set debug(value: boolean) {
    this.#debug = check.boolean("debug", value);
  }

  get muted(): boolean {
    return this.#parts.speaker.muted;
  }

  set muted(value: boolean) {
    this.#parts.speaker.muted = check.boolean("muted", value);
  }

  step(): void {
    if (this.live) return;
    this.#paused = true;
    this.#clearError();
    this.#guard(() => this.#timed("step", () => this.session.step()));
  }

  restart(): void {
    this.#clearError();
    this.#guard(() => this.session.restart());
  }

  destroy(): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.session.end();
    this.#heartbeat.stop();
    cancelAnimationFrame(this.#request);
    this.#tweakPanel.dispose();
    this.#plotPanel.dispose();
    this.#parts.layout.root.remove();
  }

  protected afterSeek(): void {
    this.#paused = true;
    this.#clearError();
  }

  #frame(now: number): void {
    this.#request = requestAnimationFrame((next) => this.#frame(next / 1000));
    const seconds = document.hidden ? 0 : Math.min(LONGEST_FRAME, now - (this.#lastFrame ?? now));
    this.#lastFrame = now;
    pollGamepads(this.session.input);
    this.#guard(() => (this.paused ? this.#idle() : this.#advance(seconds, now)));
    if (!this.#cannotDraw)
      this.#cannotDraw = !this.#guard(() => this.#timed("draw", () => this.#draw()));
    if (this.#life.signal.aborted) return;
    this.#refreshElements();
    this.#parts.onFrame?.();
  }

  #watchVisibility(): void {
    this.#lastFrame = null;
    if (document.hidden && this.live) this.#heartbeat.start();
    else this.#heartbeat.stop();
  }

  #beat(seconds: number): void {
    if (!this.live || this.paused) return;
    this.#guard(() => this.#advance(Math.min(LONGEST_FRAME, seconds), performance.now() / 1000));
  }

  #idle(): void {
    this.session.input.takeAll();
    this.session.restartIfDue();
  }

  #advance(seconds: number, now: number): void {
    const { session } = this;
    const deadline = performance.now() + STEP_BUDGET;
    const speed = this.live ? 1 : this.#speed;
    session.owed += seconds * speed;
    while (session.claimStep()) {
      session.round.assisted ||= speed < 1 && session.round.progress.screen === "play";
      const endOfStep = now - session.owed / speed;
      this.#timed("step", () => session.step(endOfStep));
      if (performance.now() > deadline) session.owed %= this.world.timeStep;
    }
  }

  #draw(): void {
    const { session, canvas } = this;
    // It may have been moved into a shadow tree since it was mounted.
    adoptStyle(canvas, STYLE);
    session.reshape(canvas.clientWidth, canvas.clientHeight);
    session.scale = this.#display.scale;
    this.#display.beginFrame();
    const debug = this.#debug ? this.#debugText() : undefined;
    renderFrame(session, this.#display, { paused: this.paused, debug });
  }

  #debugText(): string {
    const { bodies, awake, contacts } = this.world.stats();
    const { step, draw } = this.times;
    const counts = `${bodies} bodies · ${awake} awake · ${contacts} contacts`;
    return `${counts} · step ${step.toFixed(2)} ms · draw ${draw.toFixed(2)} ms`;
  }

  #refreshElements(): void {
    const { round } = this.session;
    const { progress } = round;
    this.#parts.layout.paused.hidden = !this.paused || this.#failed;
    // A game with a menu takes its files there.
    const isInPlay = progress.screen === "play" && this.session.firstScreen !== "play";
    this.#parts.layout.root.classList.toggle("prall-playing", isInPlay);
    this.#tweakPanel.refresh(round.tweakNames);
    this.#plotPanel.refresh(progress.plots);
    this.#inviteBar.refresh(this.invite);
    const { status } = this.#parts.layout;
    const said = Object.values(cardTexts(round, this.paused) ?? {}).join("\n");
    if (status.textContent !== said) status.textContent = said;
  }

  #timed(kind: "step" | "draw", action: () => void): void {
    const start = performance.now();
    action();
    this.times[kind] += SMOOTHING * (performance.now() - start - this.times[kind]);
  }

  /** Runs the sketch's code, and tells whether it ran to its end. */
  #guard(action: () => void): boolean {
    if (this.#life.signal.aborted) return false;
    try {
      action();
      return true;
    } catch (error) {
      this.#paused = true;
      this.#failed = true;
      this.session.owed = 0;
      this.#parts.report(error);
      return false;
    }
  }

  #clearError(): void {
    this.#cannotDraw = false;
    this.#failed = false;
    this.#parts.layout.error.textContent = "";
  }
}
