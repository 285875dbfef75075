// A Vite plugin that serves the API reference at /api/. TypeDoc takes seconds, so it runs at the
// first visit and not at the start, and in a process of its own, so that the site goes on serving.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const WAITING_PAGE = `<!doctype html>
<meta charset="utf-8" />
<meta name="color-scheme" content="light dark" />
<meta http-equiv="refresh" content="1" />
<title>prall API</title>
<link rel="icon" href="/logo.svg" />
<p style="margin: 20vh 0; font-family: system-ui; text-align: center">
  Making the API reference from the source. This takes a few seconds, once.
</p>`;

export function serveReference() {
  const folder = fromRoot("build/api-reference");
  const serve = sirv(folder, { dev: true });
  /** TypeDoc's run, which gets `done` and perhaps an `error`. */
  let run;

  function generate() {
    const result = {};
    const script = fromRoot("scripts/api-reference.js");
    execFile(process.execPath, [script, folder], (error) => {
      Object.assign(result, { done: true, error });
    });
    return result;
  }

  function answer(request, response, next) {
    // Without the slash, the page would look for its style one folder up.
    if (/^\/api(\?|$)/.test(request.originalUrl)) {
      response.writeHead(301, { Location: "/api/" }).end();
      return;
    }
    run ??= generate();
    if (!run.done) {
      response.writeHead(202, { "Content-Type": "text/html" }).end(WAITING_PAGE);
    } else if (run.error) {
      next(run.error);
      run = undefined;
    } else {
      serve(request, response);
    }
  }

  return {
    name: "prall-serve-reference",
    configureServer({ middlewares }) {
      middlewares.use("/api", answer);
    },
  };
}
