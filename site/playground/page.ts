import { mount } from "../dom.ts";
import { Editor } from "../editor/editor.ts";
import type { Problem } from "../frame/protocol.ts";
import { PlaybackControls } from "../playback/controls.ts";
import type { Page } from "../router.ts";
import { compileForSandbox, downloadPage } from "../runner/build.ts";
import { Sandbox } from "../runner/sandbox.ts";
import { shareLink } from "../saving/share.ts";
import { documentAt, drafts, fillMenu, type SketchDocument } from "./documents.ts";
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
    const edited = editor.text !== current.original;
    unsaved = failure !== undefined;
    find(".saved").textContent = failure ?? (edited ? "Saved in this browser" : "Runs as you type");
    find(".saved").classList.toggle("failed", unsaved);
    find<HTMLButtonElement>("[name=reset]").disabled = !edited;
    fillMenu(menu, current.name);
  }

  /** Saves at once, so that whatever the code then does, the draft is safe. */
  function changed(): void {
    try {
      if (editor.text === current.original) drafts.remove(current.name);
      else drafts.save(current.name, editor.text);
      showSaved();
    } catch (error) {
      showSaved((error as Error).message);
    }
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

  const storedText = (): string => drafts.load(current.name) ?? current.original;

  function open(address: string): void {
    clearTimeout(typing);
    sandbox.stop();
    current = documentAt(address);
    document.title = `${current.name} · Playground · prall`;
    editor.open(storedText());
    showSaved();
    if (trial.hasFailed(current.name)) showProblem({ message: HUNG });
    else run();
    if (current.notice) showProblem({ message: current.notice });
  }

  menu.onchange = (): void => location.assign(`#/edit/${menu.value}`);
  find("[name=run]").onclick = run;
  find("[name=reset]").onclick = (): void => {
    editor.replace(current.original);
    editor.focus();
  };
  find("[name=share]").onclick = (): void => attempt(() => shareLink("edit/", editor.text));
  find("[name=download]").onclick = (): void =>
    attempt(() => downloadPage(current.name, editor.text));

  // Otherwise the next key pressed here would overwrite the other tab's work.
  drafts.watch((name) => {
    if (name !== current.name || unsaved) return;
    editor.open(storedText());
    showSaved();
  }, closed);
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault(), {
    signal: closed,
  });
  closed.addEventListener("abort", () => clearTimeout(typing));

  return { open };
}
