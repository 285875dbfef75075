import { mount } from "../dom.ts";
import { sources, totalLineCount } from "../examples.ts";
import { loadGame } from "../games.ts";
import type { Page } from "../router.ts";
import "./page.css";
import markup from "./page.html?raw";
import { pictureOf } from "./pictures.ts";

async function fillCards(
  list: HTMLElement,
  cardMarkup: string,
  closed: AbortSignal,
): Promise<void> {
  const loading = [...sources.keys()].map(async (name) => {
    const find = mount(list.appendChild(document.createElement("li")), cardMarkup);
    find<HTMLAnchorElement>("a").href = `#/play/${name}`;
    find("h2").textContent = name;
    find("small").textContent = `${totalLineCount(name)} lines`;
    const game = await loadGame(name);
    find("h2").textContent = game.options.title ?? name;
    find("p").textContent = game.options.about ?? "";
    return { game, place: find(".picture") };
  });
  // One at a time, and one broken example must not cost the others their pictures.
  for (const card of await Promise.allSettled(loading)) {
    if (card.status === "rejected") {
      reportError(card.reason);
      continue;
    }
    const src = await pictureOf(card.value.game, closed);
    if (src) card.value.place.append(Object.assign(new Image(), { src, alt: "" }));
  }
}

/** The page at #/: a card for each example. */
export function showGallery(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  void fillCards(find(".cards"), find("template").innerHTML, closed);
  return { open: () => void (document.title = "prall · 2D game physics for TypeScript") };
}
