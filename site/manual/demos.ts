// A paragraph such as "Live demo: [Joints](../examples/demos/joints.ts)" becomes that sketch, running.
import { mount as mountGame } from "prall/sketch";
import { mount } from "../dom.ts";
import { loadGame } from "../games.ts";

const MARKUP = `<div class="screen"></div><figcaption><span></span><a class="button">Open in the playground</a></figcaption>`;

async function run(paragraph: Element, name: string, left: AbortSignal): Promise<void> {
  const figure = Object.assign(document.createElement("figure"), { className: "demo" });
  const find = mount(figure, MARKUP);
  find<HTMLAnchorElement>("a").href = `#/edit/${name}`;
  paragraph.replaceWith(figure);
  const game = await loadGame(name.replace(/^demo-/, "demos/"));
  if (left.aborted) return;
  find("span").textContent = game.options.controls ?? "";
  const mounted = mountGame(game, find(".screen"), { needsFocus: true });
  // It stands still while the reader is elsewhere on the page.
  const observer = new IntersectionObserver((entries) => {
    if (mounted) mounted.paused = !entries[entries.length - 1].isIntersecting;
  });
  observer.observe(figure);
  left.addEventListener("abort", () => {
    observer.disconnect();
    mounted?.destroy();
  });
}

export function runDemos(article: HTMLElement, left: AbortSignal): void {
  for (const paragraph of article.querySelectorAll("p")) {
    if (!paragraph.textContent.startsWith("Live demo:")) continue;
    void run(paragraph, paragraph.querySelector("a")!.hash.split("/")[2], left);
  }
}
