// A browser restores the scroll of Back before a page that is built by a script is long enough.
import { everyFrame } from "./frames.ts";

/** Seconds after which a page that has not changed its length counts as finished. */
const PATIENCE = 2;

function keepAt(place: number, attempt: AbortController): void {
  let length = 0;
  let unchangedFor = 0;
  everyFrame((seconds) => {
    scrollTo(0, place);
    const { scrollHeight } = document.documentElement;
    unchangedFor = scrollHeight === length ? unchangedFor + seconds : 0;
    length = scrollHeight;
    if (unchangedFor > PATIENCE) attempt.abort();
  }, attempt.signal);
}

/** Gives a function to call after each change of address. It goes back to where that entry of the history was left. */
export function watchScroll(): () => void {
  const places = new Map<string, number>();
  let entry = "";
  let restoring: AbortController | undefined;
  history.scrollRestoration = "manual";
  // The old page is still there, as the router listens later. Its last scroll event may not have come yet.
  addEventListener("hashchange", () => {
    if (restoring?.signal.aborted !== false) places.set(entry, scrollY);
  });
  const { style } = document.documentElement;
  const letGo = (): void => {
    restoring?.abort();
    style.overflowAnchor = "";
  };
  // Only the visitor takes over: the gallery presses keys too, to play its games for their pictures.
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, (event) => event.isTrusted && letGo());
  }

  return () => {
    letGo();
    entry = history.state?.entry ?? `${Date.now()} ${places.size}`;
    history.replaceState({ entry }, "");
    const place = places.get(entry);
    if (!place) return void places.set(entry, 0);
    // The place is one in the finished page, so what comes late above it must not move it on.
    style.overflowAnchor = "none";
    restoring = new AbortController();
    keepAt(place, restoring);
  };
}
