const sheets = new Map<string, CSSStyleSheet>();

/** A strict Content Security Policy blocks style elements, and allows sheets that a script makes. */
export function adoptStyle(element: Element, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheets.set(css, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(css);
  }
  const root = element.getRootNode();
  const { adoptedStyleSheets } = root instanceof ShadowRoot ? root : document;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

/** The sketch's elements, with what Tweakpane and uPlot need to match them. */
export const STYLE = `
.prall { container-type: size; width: 100%; height: 100%; aspect-ratio: var(--prall-aspect);
  background: #0b0d14; color: #f2e9dc; color-scheme: dark;
  font: 14px/1.35 "Outfit Variable", system-ui, sans-serif; }
.prall-parts { display: flex; height: 100%; }
.prall-game { position: relative; flex: 1; display: flex; flex-direction: column; min-width: 0; min-height: 0; }
.prall-stage { container-type: size; position: relative; flex: 1; display: grid; place-items: center; min-height: 0;
  user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; }
.prall-stage > canvas { display: block; outline: none; touch-action: none;
  width: min(100cqw, 100cqh * var(--prall-aspect)); height: min(100cqh, 100cqw / var(--prall-aspect)); }
.prall-responsive .prall-stage > canvas { width: 100cqw; height: 100cqh; }
.prall-paused, .prall-open { position: absolute; margin: 0; padding: 6px 14px; border: 1px solid #2a3045; border-radius: 10px;
  background: #1d2232e6; color: inherit; font: inherit; font-weight: 600; }
.prall-paused { top: 44px; color: #ffc15e; pointer-events: none; }
.prall-playing .prall-open { display: none; }
.prall-open { right: 8px; bottom: 8px; min-height: 40px; cursor: pointer; }
.prall-buttons { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; padding: 6px; }
.prall-buttons > div { display: contents; }
.prall-buttons:not(:has(button)), .prall-invite:empty, .prall-error:empty, .prall-panel:empty { display: none; }
.prall-buttons button { flex: 1 1 0; min-width: max-content; max-width: 140px; min-height: 48px; padding: 0 8px;
  border: 1px solid #2a3045; border-radius: 10px; background: #1d2232; color: inherit; font: inherit; font-size: 16px;
  font-weight: 600; cursor: pointer; touch-action: none; user-select: none; -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent; }
.prall-buttons .prall-down { background: #ff7a59; color: #0b0d14; }
.prall-invite { display: flex; justify-content: center; gap: 8px; padding: 8px 8px 0; }
.prall-invite > * { box-sizing: border-box; min-height: 48px; padding: 0 14px; border: 1px solid #2a3045;
  border-radius: 10px; font: inherit; font-size: 16px; }
.prall-invite input { flex: 0 1 480px; min-width: 0; background: #1d2232; color: inherit; }
.prall-invite button { flex: none; background: #ffc15e; color: #0b0d14; font-weight: 600; cursor: pointer; }
.prall-error { position: absolute; inset: auto 0 0; margin: 0; padding: 12px; background: #3a1420; white-space: pre-wrap; }
.prall-status { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.prall-panel { flex: none; box-sizing: border-box; width: 264px; padding: 8px; overflow: hidden auto; background: #12151f;
  --tp-base-background-color: transparent; --tp-base-shadow-color: transparent;
  --tp-container-unit-size: 30px; --tp-container-unit-spacing: 6px; --tp-blade-value-width: 60%;
  --tp-blade-border-radius: 6px; --tp-label-foreground-color: #9aa3bf; --tp-input-foreground-color: #f2e9dc;
  --tp-input-background-color: #2a3045; --tp-button-background-color: #ffc15e; --tp-button-foreground-color: #0b0d14; }
.prall-panel .tp-rotv { font-family: inherit; font-size: 13px; }
.prall-panel .tp-lblv_l { padding-right: 4px; }
.prall-panel .tp-sldv_t { touch-action: none; }
.prall-panel :focus-visible { outline: 2px solid #ffc15e; }
.prall-plot { margin: 8px 0 0; }
.prall-plot figcaption { display: flex; flex-wrap: wrap; align-items: center; gap: 0 10px; padding: 0 8px; color: #9aa3bf; font-size: 13px; }
.prall-plot figcaption span { font-variant-numeric: tabular-nums; }
.prall-plot button { min-height: 28px; margin-left: auto; padding: 0 8px; border: 1px solid #2a3045; border-radius: 6px;
  background: #1d2232; color: inherit; font: inherit; cursor: pointer; }
.prall-plot .u-wrap { position: relative; }
.prall-plot :is(.u-over, .u-under, .u-axis) { position: absolute; }
.prall-plot canvas { display: block; width: 100%; height: 100%; }
@container (max-aspect-ratio: 4/3) {
  .prall-parts { flex-direction: column; }
  .prall-panel { flex: 1 0 auto; width: auto; max-height: 40%; padding-inline: max(8px, 50cqw - 240px); }
  /* The panel takes what the picture leaves, so that a plot which comes later moves nothing under a thumb. */
  .prall:not(.prall-responsive) .prall-game:has(+ :not(:empty)) { flex: 0 1 auto;
    > .prall-stage { flex: 0 1 auto; height: calc(100cqw / var(--prall-aspect)); }
    + .prall-panel { max-height: max(40%, 100cqh - 100cqw / var(--prall-aspect) - 60px); } }
}
@container (min-aspect-ratio: 7/4) and (max-height: 420px) {
  .prall-parts { position: relative; display: grid; grid-template: minmax(0, 1fr) auto auto / auto minmax(0, 1fr) auto; }
  .prall-game, .prall-buttons { display: contents; }
  .prall-stage { grid-area: 1 / 2 / 3; }
  .prall-invite { grid-area: 3 / 2; }
  .prall-buttons > div { grid-area: 1 / 1 / 3; align-self: end; display: flex; flex-wrap: wrap-reverse; align-content: flex-start; gap: 6px; margin: 6px; width: 84px; }
  .prall-buttons > div:has(button + button) { width: 134px; }
  .prall-buttons > div + div { grid-area: 2 / 3; min-width: calc(100% - 12px); }
  .prall-buttons > div:empty { display: none; }
  .prall-buttons button { flex: 1 1 64px; min-width: 0; height: 80px; padding: 0 2px; }
  .prall-panel { grid-area: 1 / 3; width: 220px; --tp-blade-value-width: 56%; }
  .prall-panel .tp-sldtxtv_t { flex: 0 0 52px; }
  .prall-game:has(.prall-buttons > div + div:empty) + .prall-panel { grid-row-end: 3; }
}`;
