import * as check from "../../physics/check.ts";
import { claimGame } from "../game.ts";
import { codeIn, pageAddress } from "../invitations.ts";
import { RUN_OPTIONS, Session } from "../session.ts";
import type { MountOptions, Mounted } from "../types/host.ts";
import type { Game } from "../types/sketch.ts";
import { buildLayout } from "./layout.ts";
import { MountedSketch } from "./mounted.ts";
import { Speaker } from "./speaker.ts";

const OWN_OPTIONS = ["paused", "muted", "needsFocus", "onError", "onFrame"];

/** Plays a sketch in an element, which it fills. If its set-up throws, the result is null. */
export function mount(
  game: Game,
  container: HTMLElement,
  options: MountOptions = {},
): Mounted | null {
  const given = check.options("mount: ", options, [...RUN_OPTIONS, ...OWN_OPTIONS]);
  if (typeof container?.appendChild !== "function") {
    throw check.invalid("mount: container", "an element", container);
  }
  const paused = check.boolean("mount: paused", check.or(given.paused, false));
  const needsFocus = check.boolean("mount: needsFocus", check.or(given.needsFocus, false));
  const { onError, onFrame } = options;
  if (onError !== undefined) check.callable("mount: onError", onError);
  if (onFrame !== undefined) check.callable("mount: onFrame", onFrame);
  const speaker = new Speaker();
  speaker.muted = check.boolean("mount: muted", check.or(given.muted, false));
  const session = new Session(claimGame("mount: game", game), given, {
    call: "mount",
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    invitation: codeIn(pageAddress()),
    storage: (): Storage => localStorage,
    play: (sound): void => speaker.play(sound),
  });

  const layout = buildLayout(container, game.options);
  const report =
    onError ??
    ((error: unknown): void => {
      layout.error.textContent = String(error);
      reportError(error);
    });
  session.reshape(layout.canvas.clientWidth, layout.canvas.clientHeight);
  try {
    session.start();
  } catch (error) {
    if (onError) layout.root.remove();
    report(error);
    return null;
  }
  const mounted = new MountedSketch({ session, layout, speaker, report, onFrame, needsFocus });
  mounted.paused = paused;
  return mounted;
}
