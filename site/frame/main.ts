// Runs inside the sandboxed frame. Its origin is opaque, so a static server would refuse it any
// module: prall and the sketch arrive as text.
import type { Game } from "prall/sketch";
import { Session } from "../playback/session.ts";
import { importMap } from "../runner/imports.ts";
import { createLoopGuard } from "./loop-guard.ts";
import {
  type FromFrame,
  type Library,
  LOOP_GUARD,
  type Program,
  THROW_NOTE,
  type ToFrame,
} from "./protocol.ts";

const PULSE_MILLISECONDS = 500;
const NO_SKETCH =
  'The code ran, and made no sketch. To see a world, import { sketch } from "prall/sketch" and call sketch({}, (s) => { … }).';

let session: Session | undefined;
let mainUrl = "";
/** What is not an Error has no stack to tell its line. */
let lastThrown: { value: unknown; line: number } | undefined;
let hasSpoken = false;
let hasHinted = false;

const tell = (message: FromFrame): void => parent.postMessage(message, "*");
const urlOf = (code: string): string =>
  URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

/** Reports the innermost line of the sketch itself, also when prall threw. */
function report(error: unknown, fallbackLine?: number): void {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const noted = lastThrown?.value === error ? lastThrown?.line : undefined;
  const line = parseInt(stack.split(`${mainUrl}:`)[1]) || noted || fallbackLine;
  hasSpoken = true;
  const message = error instanceof Error ? error.message : String(error);
  tell({ kind: "problem", problem: { message, line } });
}

function addScript(properties: Partial<HTMLScriptElement>): void {
  document.head.append(Object.assign(document.createElement("script"), properties));
}

async function run(program: Program, library: Library): Promise<void> {
  mainUrl = urlOf(program.main);
  addScript({ type: "importmap", textContent: importMap(program, library, urlOf) });
  const entry = "prall/sketch"; // In a variable, so that the bundler leaves it to the import map.
  const { interceptSketches, mount }: typeof import("prall/sketch") = await import(entry);
  interceptSketches((game: Game) => {
    if (hasHinted) tell({ kind: "problem", problem: undefined });
    hasSpoken = true;
    session?.end();
    const mounted = mount(game, document.body, { timeline: true, onError: report });
    session = mounted
      ? new Session(mounted, (status) => tell({ kind: "status", status }))
      : undefined;
    if (session) tell({ kind: "started" });
  });
  // Unlike import(), a script element tells the line of an import that does not exist.
  addScript({ type: "module", src: mainUrl, onload: loaded });
}

function loaded(): void {
  tell({ kind: "started" });
  hasHinted = !hasSpoken;
  if (hasHinted) tell({ kind: "problem", problem: { message: NO_SKETCH } });
}

function noteThrow(line: number, value: unknown): unknown {
  lastThrown = { value, line };
  return value;
}

// With the usual ten, a stack can end inside prall, before the line that called it.
Object.assign(Error, { stackTraceLimit: 100 });
Object.assign(globalThis, { [LOOP_GUARD]: createLoopGuard(), [THROW_NOTE]: noteThrow });
setInterval(() => tell({ kind: "alive" }), PULSE_MILLISECONDS);

addEventListener("error", (event) => {
  event.preventDefault();
  report(event.error ?? event.message, event.filename === mainUrl ? event.lineno : undefined);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
addEventListener("message", ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  if (data.kind === "run") void run(data.program, data.library);
  else session?.obey(data.command);
});
