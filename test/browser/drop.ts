import type { Page } from "playwright-core";

export const OVAL = "x;y;width\n0;0;14\n60;0;14\n100;40;14\n60;80;14\n0;80;14\n-40;40;14";

/** Drops a file on the page, as from the desktop. */
export function drop(page: Page, selector: string, name: string, text: string) {
  return page
    .locator(selector)
    .first()
    .evaluate(
      (target, [name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        target.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, text],
    );
}
