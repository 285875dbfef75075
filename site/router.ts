// An address is #/PAGE/NAME. With the route in the hash, any static server and sub-path will do.
// What follows a ? in the hash is for the game: it holds the code of an invitation.

import { watchScroll } from "./scroll.ts";

/** A page that is on show. It stays while only the name changes, so that it keeps the focus. */
export interface Page {
  /** `name` is empty if the address has none. */
  open(name: string): void;
  /** Asked before another page takes its place. It may ask the user. */
  mayClose?(): boolean;
}

/** Fills `root` with a page, which stops all that it started once `closed` is aborted. */
export type ShowPage = (root: HTMLElement, closed: AbortSignal) => Page;

/** A page whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ShowPage>): ShowPage {
  return (root, closed) => {
    root.replaceChildren();
    let loaded: Page | undefined;
    const page = load().then(
      (show) => (loaded = closed.aborted ? undefined : show(root, closed)),
      (error: unknown) => {
        if (!closed.aborted) root.textContent = "This page could not be loaded. Please reload.";
        throw error;
      },
    );
    return {
      open: (name) => void page.then((shown) => closed.aborted || shown?.open(name)),
      mayClose: () => loaded?.mayClose?.() ?? true,
    };
  };
}

function markInNavigation(key: string): void {
  for (const link of document.querySelectorAll<HTMLElement>("[data-pages]")) {
    link.ariaCurrent = link.dataset.pages!.split(" ").includes(key) ? "true" : null;
  }
}

/** An address without a known page leads to `home`. */
export function startRouter(
  root: HTMLElement,
  pages: Record<string, ShowPage>,
  home: string,
): void {
  let current: { key: string; page: Page; closer: AbortController } | undefined;
  const restoreScroll = watchScroll();
  const follow = (event?: HashChangeEvent): void => {
    const [, asked, name = ""] = location.hash.split("?")[0].split("/");
    const key = Object.hasOwn(pages, asked) ? asked : home;
    if (current?.key !== key) {
      if (current?.page.mayClose?.() === false) return history.pushState(null, "", event?.oldURL);
      current?.closer.abort();
      const closer = new AbortController();
      current = { key, closer, page: pages[key](root, closer.signal) };
      markInNavigation(key);
      scrollTo(0, 0);
    }
    current.page.open(key === asked ? name : "");
    restoreScroll();
  };
  addEventListener("hashchange", follow);
  follow();
}
