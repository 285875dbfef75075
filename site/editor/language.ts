// Completion, help on hover and type warnings, from the language worker.
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { type Diagnostic, linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { type Remote, wrap } from "comlink";
import type { Explanation, Language } from "./language-worker.ts";

let remote: Remote<Language> | undefined;

/** The worker starts when it is first needed, so that the game does not wait for it. */
function language(): Remote<Language> {
  remote ??= wrap<Language>(
    new Worker(new URL("./language-worker.ts", import.meta.url), { type: "module" }),
  );
  return remote;
}

function render(explanation: Explanation | undefined): HTMLElement | null {
  if (!explanation) return null;
  const box = document.createElement("div");
  box.className = "explanation";
  box.appendChild(document.createElement("code")).textContent = explanation.signature;
  box.appendChild(document.createElement("p")).textContent = explanation.documentation;
  return box;
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const word = context.matchBefore(/[\w$]*/)!;
  const afterOpener = context.matchBefore(/(\D\.|[(:,=]\s*["'])/);
  if (!context.explicit && !afterOpener && !/^\D/.test(word.text)) return null;
  const source = context.state.doc.toString();
  const entries = await language().complete(source, context.pos);
  return {
    from: word.from,
    validFor: /^[\w$]*$/,
    options: entries.map(({ name, sortText }) => ({
      label: name,
      // TypeScript ranks from 10, for what is nearest, upwards.
      boost: 10 - parseInt(sortText),
      info: async () => render(await language().explainCompletion(source, context.pos, name)),
    })),
  };
}

async function explain(view: EditorView, at: number): Promise<Tooltip | null> {
  const dom = render(await language().explain(view.state.doc.toString(), at));
  return dom && { pos: at, above: true, create: () => ({ dom }) };
}

async function check(view: EditorView): Promise<Diagnostic[]> {
  if (!remote && !view.hasFocus) return [];
  const remarks = await language().check(view.state.doc.toString());
  return remarks.map((remark) => ({ ...remark, severity: "warning" }));
}

export const typeScriptHelp: Extension = [
  autocompletion({ override: [complete], icons: false }),
  hoverTooltip(explain),
  linter(check, { needsRefresh: (update) => update.focusChanged }),
];
