import { download } from "prall/sketch";
import { mount } from "../dom.ts";
import { Editor } from "../editor/editor.ts";
import type { Problem } from "../frame/protocol.ts";
import { PlaybackControls } from "../playback/controls.ts";
import type { Page } from "../router.ts";
import { compileForSandbox, downloadPage } from "../runner/build.ts";
import { Sandbox } from "../runner/sandbox.ts";
import { shareLink } from "../saving/share.ts";
import {
  type SketchDocument,
  createSketch,
  documentAt,
  drafts,
  fillMenu,
  forget,
  rename,
  store,
} from "./documents.ts";
import "./page.css";
import markup from "./page.html?raw";
import { Trial } from "./trial.ts";

/** The pause in typing after which the sketch runs again. */
const TYPING_MILLISECONDS = 500;
const HUNG = "This sketch stopped responding, so it is not running. Change it, or press Run.";

/** The page at #/edit/NAME: an editor beside the running sketch. */
export function showPlayground(root: HTMLElement, closed: AbortSignal): Page {
  const find = mount(root, markup);
  const menu = find<HTMLSelectElement>("[name=sketch]");
  const trial = new Trial(closed);
  const editor = new Editor(find(".code"), { changed, run }, closed);
  const sandbox = new Sandbox(
    find(".screen"),
    {
      started: (): void => controls.sendSettings(),
      status: (status): void => controls.show(status),
      problem: showProblem,
      hung(): void {
        trial.fail(current.name);
        showProblem({ message: HUNG });
      },
    },
    closed,
  );
  const controls = new PlaybackControls(find(".playback"), sandbox);
  let current: SketchDocument;
  let typing: ReturnType<typeof setTimeout> | undefined;
  let unsaved = false;
  let shownAddress = "";

  function showProblem(problem: Problem | undefined): void {
    const line = Math.trunc(Number(problem?.line)) || undefined;
    find(".problem").hidden = !problem;
    find(".problem p").textContent = problem?.message ?? "";
    find("[name=line]").hidden = !line;
    find("[name=line]").textContent = line ? `Line ${line}` : "";
    find("[name=line]").onclick = (): void => editor.goToLine(line!);
    editor.markLine(line);
  }

  function attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      showProblem(error as Problem);
    }
  }

  function showSaved(failure?: string): void {
    const isStored = drafts.load(current.name) !== undefined;
    unsaved = failure !== undefined;
    find(".saved").textContent =
      failure ?? (isStored ? "Saved in this browser" : "Runs as you type");
    find(".saved").classList.toggle("failed", unsaved);
    find<HTMLButtonElement>("[name=reset]").disabled =
      (current.original ?? editor.text) === editor.text;
    find<HTMLButtonElement>("[name=delete]").disabled = !isStored;
    fillMenu(menu, current.name);
  }

  /** Saves at once, so that whatever the code then does, the draft is safe. */
  function changed(): void {
    try {
      store(current, editor.text);
      showSaved();
    } catch (error) {
      showSaved((error as Error).message);
    }
    runSoon();
  }

  function runSoon(): void {
    clearTimeout(typing);
    typing = setTimeout(run, TYPING_MILLISECONDS);
  }

  function run(): void {
    clearTimeout(typing);
    attempt(() => {
      const program = compileForSandbox(editor.text);
      showProblem(undefined);
      trial.begin(current.name);
      sandbox.run(program);
    });
  }

  const storedText = (): string => drafts.load(current.name) ?? current.original ?? "";
  const mayLeave = (): boolean =>
    !unsaved || confirm("This sketch is not saved. Leave it anyway? Download keeps it.");

  function open(given: string): void {
    if (!mayLeave()) {
      history.pushState(null, "", `#/edit/${shownAddress}`);
      return fillMenu(menu, current.name);
    }
    shownAddress = given;
    clearTimeout(typing);
    sandbox.stop();
    // A browser escapes the letters of other alphabets in an address.
    current = documentAt(new URLSearchParams(`name=${given}`).get("name") as string);
    document.title = `${current.name} · Playground · prall`;
    editor.open(storedText());
    showSaved();
    if (trial.hasFailed(current.name)) showProblem({ message: HUNG });
    else run();
    if (current.notice) showProblem({ message: current.notice });
  }

  /** Opens another sketch in the place of one that is gone. */
  function replaceWith(name: string): void {
    unsaved = false;
    history.replaceState(null, "", `#/edit/${name}`);
    open(name);
  }

  menu.onchange = (): void => location.assign(`#/edit/${menu.value}`);
  find("[name=run]").onclick = run;
  find("[name=reset]").onclick = (): void => {
    if (!confirm("Go back to the original, and drop your changes?")) return;
    editor.replace(current.original as string);
    editor.focus();
  };
  find("[name=new]").onclick = (): void =>
    attempt(() => location.assign(`#/edit/${createSketch()}`));
  find("[name=rename]").onclick = (): void =>
    attempt(() => {
      const wanted = prompt("A new name for this sketch:", current.name);
      if (wanted !== null) replaceWith(rename(current, editor.text, wanted));
    });
  find("[name=delete]").onclick = (): void => {
    if (!confirm(`Delete “${current.name}” from this browser? That cannot be undone.`)) return;
    forget(current.name);
    replaceWith("new");
  };
  find("[name=share]").onclick = (): void => attempt(() => shareLink("edit/", editor.text));
  find("[name=download]").onclick = (): void => {
    try {
      downloadPage(current.name, editor.text);
    } catch {
      // Code that does not compile makes no page, and is still somebody's work.
      download(`${current.name}.ts`, editor.text, "text/plain");
    }
  };

  // Otherwise the next key pressed here would overwrite the other tab's work.
  drafts.watch((name) => {
    if (name !== current.name || unsaved) return;
    editor.open(storedText());
    showSaved();
    runSoon();
  }, closed);
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault(), {
    signal: closed,
  });
  closed.addEventListener("abort", () => clearTimeout(typing));

  return { open, mayClose: mayLeave };
}
