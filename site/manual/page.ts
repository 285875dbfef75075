import { group } from "d3-array";
import { mount } from "../dom.ts";
import { showListing } from "../editor/listing.ts";
import "../playback/controls.css";
import type { Page } from "../router.ts";
import { runDemos } from "./demos.ts";
import { htmlOf } from "./markdown.ts";
import "./page.css";
import markup from "./page.html?raw";
import { type Topic, addressOf, topics } from "./pages.ts";
import { createSearch } from "./search.ts";

function element(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function link(href: string, ...parts: (string | Node)[]): HTMLAnchorElement {
  const anchor = Object.assign(document.createElement("a"), { href });
  anchor.append(...parts);
  return anchor;
}

function entry(href: string, title: string, text: string): HTMLElement {
  const card = link(href, element("strong", title), element("span", text.replaceAll("`", "")));
  return Object.assign(card, { className: "entry" });
}

/** A heading for each group, and under it what `show` makes of each topic. */
function contents(show: (topic: Topic) => HTMLElement): HTMLElement[] {
  return [...group(topics, (topic) => topic.group)].flatMap(([name, own]) => [
    element("h2", name),
    ...own.map(show),
  ]);
}

function fillArticle(article: HTMLElement, topic: Topic, left: AbortSignal): void {
  article.innerHTML = htmlOf(topic);
  for (const code of article.querySelectorAll(".language-ts, .language-js")) {
    const listing = Object.assign(document.createElement("div"), { className: "code" });
    code.parentElement!.replaceWith(listing);
    showListing(listing, code.textContent.trimEnd());
  }
  runDemos(article, left);
  const next = topics[topics.indexOf(topic) + 1];
  if (next) article.append(entry(addressOf(next.name), `Next: ${next.title}`, next.summary));
  article.append(entry(addressOf(""), "All topics", ""));
}

/** The page at #/manual/TOPIC.HEADING. */
export function showManual(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  const [article, findings, field] = [
    find("article"),
    find(".findings"),
    find<HTMLInputElement>("input"),
  ];
  find("nav").append(...contents(({ name, title }) => link(addressOf(name), title)));
  let search: ReturnType<typeof createSearch> | undefined;
  let shown: { name: string; visit: AbortController } | undefined;
  closed.addEventListener("abort", () => shown?.visit.abort());

  function showFindings(): void {
    const query = field.value.trim();
    findings.hidden = query === "";
    article.hidden = !findings.hidden;
    if (query === "") return;
    const entries = (search ??= createSearch())(query).map(({ topic, heading, anchor, excerpt }) =>
      entry(addressOf(topic.name, anchor), `${topic.title} › ${heading}`, excerpt),
    );
    findings.replaceChildren(
      ...(entries.length > 0 ? entries : [element("p", `Nothing was found for “${query}”.`)]),
    );
  }

  function endSearch(): void {
    field.value = "";
    showFindings();
  }

  function showTopic(name: string): void {
    shown?.visit.abort();
    shown = { name, visit: new AbortController() };
    const topic = topics.find((each) => each.name === name);
    document.title = `${topic?.title ?? "Manual"} · prall`;
    for (const each of find("nav").querySelectorAll("a"))
      each.ariaCurrent = each.hash === addressOf(name) ? "page" : null;
    if (topic) return fillArticle(article, topic, shown.visit.signal);
    const entries = contents((each) => entry(addressOf(each.name), each.title, each.summary));
    article.replaceChildren(element("h1", "The manual"), ...entries);
  }

  field.oninput = showFindings;
  field.onkeydown = ({ key }): void =>
    void (key === "Enter" && findings.querySelector("a")?.click());
  // A finding may lead to the address that is open already, which the router does not hear of.
  findings.onclick = endSearch;
  return {
    open(address): void {
      const [name, anchor] = address.split(".");
      endSearch();
      if (shown?.name !== name) showTopic(name);
      const heading = anchor && article.querySelector(`#${CSS.escape(anchor)}`);
      if (heading) heading.scrollIntoView();
      else scrollTo(0, 0);
    },
  };
}
