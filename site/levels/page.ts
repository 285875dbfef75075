import { mount } from "../dom.ts";
import { everyFrame } from "../frames.ts";
import type { Page } from "../router.ts";
import { download } from "prall/sketch";
import { isLink, packLink } from "../saving/links.ts";
import { shareLink } from "../saving/share.ts";
import { type Commands, actionOf, commandsOf } from "./commands.ts";
import { LevelEditor } from "./editor.ts";
import { checkPlayable, gameOf } from "./games.ts";
import { Inspector } from "./inspector.ts";
import { BLANK, FIRST, Library, readFile } from "./library.ts";
import "./page.css";
import markup from "./page.html?raw";
import { paint } from "./paint.ts";
import { followPointers } from "./pointer.ts";
import { type Scene, titleOf } from "./scene.ts";
import { showScore } from "./scoreboard.ts";
import { mountToolbox } from "./toolbox.ts";
import { TOOLS } from "./tools.ts";
import { doubtAbout } from "./words.ts";
import { Workbench } from "./workbench.ts";

/** The page at #/levels/NAME. */
export function showLevels(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  const canvas = find<HTMLCanvasElement>("canvas");
  const menu = find<HTMLSelectElement>("[name=level]");
  const chooser = find<HTMLInputElement>("[type=file]");
  const button = (name: string): HTMLButtonElement => find(`button[name=${name}]`);
  const editor = new LevelEditor(BLANK);
  const library = new Library(editor);
  const bench = new Workbench(editor, canvas, { changed, failed });
  const inspector = new Inspector(find("aside"), bench);
  const markTool = mountToolbox(find(".tools"), bench, canvas);
  const abandonDrag = followPointers(canvas, bench);

  /** The level as it was at the last refusal, whose message stays until that changes. */
  let troubled: Scene | undefined;

  function failed(error: unknown): void {
    find(".problem p").textContent = (error as Error).message;
    find(".problem").hidden = false;
    troubled = editor.scene;
  }

  function changed(): void {
    const { playing, tool } = bench;
    const { selection, scene } = editor;
    library.save();
    const { failure, hasDraft, name } = library;
    document.title = `${titleOf(scene.plan) || name} · Level editor · prall`;
    menu.replaceChildren(...library.entries.map(([value, title]) => new Option(title, value)));
    menu.value = name;
    find(".problem").hidden = troubled !== scene;
    // Once a link's level has been edited, a reload must find the edits.
    if (hasDraft && isLink(location.hash.split("/")[2] ?? ""))
      history.replaceState(null, "", `#/levels/${name}`);
    const game = gameOf(scene.plan);
    button("playGame").hidden = button("shareGame").hidden = !game;
    button("playGame").textContent = `Play in ${game?.title}`;
    find(".saved").textContent =
      failure ?? (hasDraft ? "Saved in this browser" : "Saves as you edit");
    find(".saved").classList.toggle("failed", failure !== undefined);
    const resting = tool.make ? undefined : doubtAbout(scene);
    find(".advice").textContent = playing
      ? "Stop goes back to the level as you left it."
      : (resting ?? tool.hint);
    find("aside").inert = playing !== undefined;
    button("play").textContent = playing ? "Stop" : "Play";
    button("undo").disabled = !!playing || !editor.canUndo;
    button("redo").disabled = !!playing || !editor.canRedo;
    button("duplicate").hidden = button("delete").hidden = selection.length === 0;
    button("discard").hidden = selection.length > 0 || !hasDraft;
    markTool();
    inspector.update();
    showScore(find(".score"), playing);
  }

  const mayLeave = (): boolean =>
    !library.failure || confirm("This level is not saved. Leave it anyway?");

  /** Changes to another level. If `opening` throws, the present one stays as it is. */
  function switchLevel(opening: () => void): void {
    bench.act(() => {
      if (!mayLeave()) return;
      opening();
      abandonDrag();
      bench.choose(TOOLS[0]);
      bench.fit();
    });
  }

  function create(source: string | object): void {
    library.create(source);
    history.pushState(null, "", `#/levels/${library.name}`);
  }

  async function openFiles(files: File[]): Promise<void> {
    // A folder's pictures may have been chosen along with its map.
    const texts = files.filter(({ type }) => files.length === 1 || !type.startsWith("image/"));
    let name = texts[0]?.name;
    if (name === undefined) return;
    const refusal = (cause: unknown): Error =>
      new Error(`${name} was not opened: ${(cause as Error).message}`, { cause });
    let source: string | object | undefined;
    try {
      const contents = new Map(
        await Promise.all(texts.map(async (file) => [file.name, await readFile(file)] as const)),
      );
      const { levelFromMap, mapAmong } = await import("./maps.ts");
      const map = mapAmong(contents);
      name = map ?? name;
      source = map ? await levelFromMap(map, contents) : contents.get(name);
    } catch (error) {
      failed(refusal(error));
    }
    if (source === undefined || closed.aborted) return;
    switchLevel(() => {
      try {
        create(source);
      } catch (error) {
        throw refusal(error);
      }
    });
  }

  /** The start of the address at which its game plays the level. */
  function gamePrefix(): string {
    const { plan } = editor.scene;
    const { name } = gameOf(plan)!;
    checkPlayable(name, plan);
    return `play/${name}.`;
  }

  function open(address: string): void {
    switchLevel(() => {
      try {
        library.open(address);
      } catch (error) {
        // With nothing open yet, a level under a new name leaves a damaged draft untouched.
        if (library.name === "") switchLevel(() => library.create(BLANK, false));
        history.replaceState(null, "", `#/levels/${library.name}`);
        throw error;
      }
    });
  }

  const commands: Commands = {
    ...commandsOf(bench),
    new: () => switchLevel(() => create(BLANK)),
    open: () => chooser.click(),
    share: () => bench.act(() => shareLink("levels/", editor.scene.text)),
    playGame: () =>
      bench.act(() => location.assign(`#/${gamePrefix()}${packLink(editor.scene.text)}`)),
    shareGame: () => bench.act(() => shareLink(gamePrefix(), editor.scene.text)),
    download(): void {
      const { plan, text } = editor.scene;
      const name = titleOf(plan)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60);
      download(
        `${name ?? library.name}.json`,
        `${JSON.stringify(JSON.parse(text), null, 2)}\n`,
        "application/json",
      );
    },
    discard(): void {
      if (!confirm("Remove this level from this browser? That cannot be undone.")) return;
      library.drafts.remove(library.name);
      library.name = "";
      history.replaceState(null, "", "#/levels");
      open(FIRST);
    },
    dismiss(): void {
      troubled = undefined;
      bench.act(() => canvas.focus());
    },
    keys: () => find<HTMLDialogElement>("dialog").showModal(),
  };
  for (const each of root.querySelectorAll<HTMLButtonElement>("button[name]"))
    each.onclick = commands[each.name];
  menu.onchange = (): void => location.assign(`#/levels/${menu.value}`);
  find<HTMLSelectElement>("[name=grid]").onchange = ({ target }): void =>
    bench.act(() => (editor.gridMetres = Number((target as HTMLSelectElement).value)));
  chooser.onchange = (): void =>
    void openFiles([...chooser.files!]).then(() => (chooser.value = ""));
  canvas.ondragover = (event): void => event.preventDefault();
  canvas.ondrop = (event): void => {
    event.preventDefault();
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  };

  const onKey = (event: KeyboardEvent): void => {
    const action = actionOf(bench, commands, event);
    if (!action) return;
    event.preventDefault();
    if (!abandonDrag()) action();
  };
  addEventListener("keydown", onKey, { signal: closed });
  const onLeaving = (event: Event): void => {
    inspector.flush();
    if (library.failure) event.preventDefault();
  };
  addEventListener("beforeunload", onLeaving, { signal: closed });
  // Phones close a hidden page with no other warning.
  document.addEventListener("visibilitychange", () => inspector.flush(), { signal: closed });
  // Otherwise the next edit here would overwrite the other tab's work.
  library.drafts.watch((name) => {
    if (name !== library.name || library.failure || !library.hasDraft) return;
    abandonDrag();
    bench.act(() => library.open(name));
  }, closed);

  const resizing = new ResizeObserver(() => (bench.needsPaint = true));
  resizing.observe(canvas);
  closed.addEventListener("abort", () => resizing.disconnect());
  everyFrame((seconds) => {
    try {
      bench.playing?.advance(seconds);
    } catch (error) {
      bench.togglePlay();
      failed(error);
    }
    if (bench.playing) showScore(find(".score"), bench.playing);
    if (bench.playing || bench.needsPaint) paint(bench);
    bench.needsPaint = false;
  }, closed);

  return {
    open,
    mayClose(): boolean {
      inspector.flush();
      return mayLeave();
    },
  };
}
