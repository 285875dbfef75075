type Find = <T extends HTMLElement = HTMLElement>(selector: string) => T;

/** Fills `root` with our own markup, and gives a function that finds its parts. */
export function mount(root: HTMLElement, markup: string): Find {
  root.innerHTML = markup;
  return <T extends HTMLElement>(selector: string): T => root.querySelector<T>(selector)!;
}
