import { mount as mountGame } from "prall/sketch";
import { mount } from "../dom.ts";
import { files, lineCount, partsOf, sources } from "../examples.ts";
import { loadGame } from "../games.ts";
import { PlaybackControls } from "../playback/controls.ts";
import { Session } from "../playback/session.ts";
import type { Page } from "../router.ts";
import "./page.css";
import markup from "./page.html?raw";

const MISSING = `<div class="missing"><h1></h1><a class="button" href="#/">See all games</a></div>`;
const PART = `<summary></summary><div class="code"></div>`;

/** The text of the level that a link carries. Throws a message for the user if the game cannot play it. */
async function levelIn(link: string, game: string): Promise<string> {
  const [{ unpackLink }, { checkPlayable }, { loadLevel, saveLevel }] = await Promise.all([
    import("../saving/links.ts"),
    import("../levels/games.ts"),
    import("prall/level"),
    // The editor can put a liquid into any game's level.
    import("prall/fluid"),
  ]);
  const { text } = unpackLink(link);
  checkPlayable(game, saveLevel(loadLevel(text)));
  return text;
}

/** `address` is a game's name, and may go on with a full stop and a link that carries a level. */
async function showGame(root: HTMLElement, address: string, left: AbortSignal): Promise<void> {
  const [name] = address.split(".");
  const link = address.slice(name.length + 1);
  const source = sources.get(name);
  if (source === undefined) {
    document.title = "No such game · prall";
    mount(root, MISSING)("h1").textContent = `There is no game called “${name.slice(0, 60)}”.`;
    return;
  }
  const game = await loadGame(name);
  const levelFile = link ? await levelIn(link, name).catch((error: Error) => error) : undefined;
  if (left.aborted) return;
  if (levelFile instanceof Error) {
    mount(root, MISSING)("h1").textContent = levelFile.message;
    return;
  }

  const find = mount(root, markup);
  const { title = name, about = "", controls: howToPlay = "" } = game.options;
  document.title = `${title} · prall`;
  find("h1").textContent = title;
  find(".about").textContent = about;
  find(".how").hidden = !howToPlay;
  find(".how span").textContent = howToPlay;
  find("h2 small").textContent = `examples/${name}.ts, ${lineCount(source)} lines`;
  find<HTMLAnchorElement>("[data-link=edit]").href = `#/edit/${name}`;
  if (link)
    Object.assign(find("[data-link=edit]"), {
      href: `#/levels/${link}`,
      textContent: "Edit this level",
    });
  find("[name=download]").onclick = async (): Promise<void> =>
    (await import("../runner/build.ts")).downloadPage(name, source);

  const [screen, code] = [find(".screen"), find(".code")];
  screen.style.setProperty("--aspect", String(game.options.width / game.options.height));
  const mounted = mountGame(game, screen, { timeline: true, levelFile });
  if (mounted) {
    const session = new Session(mounted, (status) => controls.show(status));
    const focus = (): void => screen.focus({ preventScroll: true });
    const controls = new PlaybackControls(find(".playback"), {
      obey: (command): void => session.obey(command),
      focus,
    });
    left.addEventListener("abort", () => session.end());
    focus();
  }
  const parts = find(".parts");
  const { showListing } = await import("../editor/listing.ts");
  showListing(code, source.trimEnd());
  for (const path of partsOf(name)) {
    const findInPart = mount(parts.appendChild(document.createElement("details")), PART);
    findInPart("summary").textContent = `${path}, ${lineCount(files[path])} lines`;
    showListing(findInPart(".code"), files[path].trimEnd());
  }
}

/** The page at #/play/NAME: a game with its controls and its source. */
export function showPlay(root: HTMLElement, closed: AbortSignal): Page {
  let visit: AbortController | undefined;
  closed.addEventListener("abort", () => visit?.abort());
  return {
    open(name: string): void {
      visit?.abort();
      visit = new AbortController();
      void showGame(root, name, visit.signal);
    },
  };
}
