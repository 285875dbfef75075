// Changes what a page is told of its graphics, whatever the machine has. Call these before it loads.
import type { Page } from "playwright-core";

/** WebGL gives this as its renderer's name. `quadsDrawn` counts what it draws, and `lastGl` is its context. */
export function nameRenderer(page: Page, name: string) {
  return page.addInitScript((name) => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter, drawElementsInstanced } = prototype;
    window.quadsDrawn = 0;
    prototype.getParameter = function (key) {
      return key === this.RENDERER ? name : getParameter.call(this, key);
    };
    prototype.drawElementsInstanced = function (...values) {
      window.lastGl = this;
      quadsDrawn += (values[1] / 6) * values[4];
      drawElementsInstanced.apply(this, values);
    };
  }, name);
}

export function withoutWebGL(page: Page) {
  return page.addInitScript(() => {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, options) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
      };
    }
  });
}
