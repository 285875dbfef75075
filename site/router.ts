// An address is #/PAGE/NAME. With the route in the hash, any static server and sub-path will do.

/** A page that is on show. It stays while only the name changes, so that it keeps the focus. */
export interface Page {
  /** `name` is empty if the address has none. */
  open(name: string): void;
}

/** Fills `root` with a page, which stops all that it started once `closed` is aborted. */
export type ShowPage = (root: HTMLElement, closed: AbortSignal) => Page;

/** An address without a known page leads to `home`. */
export function startRouter(
  root: HTMLElement,
  pages: Record<string, ShowPage>,
  home: string,
): void {
  let current: { key: string; page: Page; closer: AbortController } | undefined;
  const follow = (): void => {
    const [, asked, name = ""] = location.hash.split("/");
    const key = Object.hasOwn(pages, asked) ? asked : home;
    if (current?.key !== key) {
      current?.closer.abort();
      const closer = new AbortController();
      current = { key, closer, page: pages[key](root, closer.signal) };
    }
    current.page.open(key === asked ? name : "");
  };
  addEventListener("hashchange", follow);
  follow();
}
