import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { typeScriptHelp } from "./language.ts";
import "./look.css";
import { tokenClasses } from "./tokens.ts";

const markFailure = StateEffect.define<DecorationSet>();
const failure = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(markFailure))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorHandlers {
  changed(): void;
  /** Ctrl+Enter, or Ctrl+S from habit. */
  run(): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, handlers: EditorHandlers, closed: AbortSignal) {
    const run = (): boolean => (handlers.run(), true);
    this.#extensions = [
      Prec.high(
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Mod-s", run },
          { key: "Tab", run: acceptCompletion },
          indentWithTab,
        ]),
      ),
      basicSetup,
      javascript({ typescript: true }),
      syntaxHighlighting(tokenClasses),
      EditorView.darkTheme.of(true),
      EditorView.lineWrapping,
      typeScriptHelp,
      failure,
      EditorView.contentAttributes.of({ "aria-label": "Code. Escape, then Tab, leaves it." }),
      EditorView.updateListener.of((update) => update.docChanged && handlers.changed()),
    ];
    this.#view = new EditorView({ parent });
    closed.addEventListener("abort", () => this.#view.destroy());
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts on another text, with nothing to undo. */
  open(text: string): void {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  /** An edit like any other, which can be undone. */
  replace(text: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Marks one line as failed, or none. */
  markLine(line: number | undefined): void {
    const mark = Decoration.line({ class: "failed" });
    const marks = Decoration.set(line ? [mark.range(this.#startOf(line))] : []);
    this.#view.dispatch({ effects: markFailure.of(marks) });
  }

  goToLine(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}
