// Turns the page's pointer events into a session's input.
import type { Point } from "../../physics/index.ts";
import type { PointerChange } from "../input/pointers.ts";
import type { Session } from "../session.ts";
import type { Layout } from "./layout.ts";

const LEFT_BUTTON = 1;

/** Only a press on the picture counts, so that a swipe beside it scrolls the page. */
export function listenToPointers(
  session: Session,
  { stage, canvas }: Layout,
  signal: AbortSignal,
): void {
  const down = new Map<number, Point>();

  function report(action: PointerChange["action"], event: PointerEvent): void {
    const box = canvas.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    const id = event.pointerId;
    const pixel = {
      x: ((event.clientX - box.left) * session.size.width) / box.width,
      y: ((event.clientY - box.top) * session.size.height) / box.height,
    };
    if (action === "up") down.delete(id);
    else if (action === "down" || down.has(id)) down.set(id, pixel);
    session.input.push({ kind: "pointer", action, id, pixel }, event.timeStamp / 1000);
  }

  function cancel(id: number, event: Event): void {
    const pixel = down.get(id);
    if (!pixel) return;
    down.delete(id);
    session.input.push({ kind: "pointer", action: "cancel", id, pixel }, event.timeStamp / 1000);
  }

  /** While another button is down, a browser reports a change of the left one as a move. */
  function follow(event: PointerEvent): void {
    const isDown = (event.buttons & LEFT_BUTTON) !== 0;
    if (down.has(event.pointerId))
      return report(event.button === 0 && !isDown ? "up" : "move", event);
    if (
      event.button === 0 &&
      event.type !== "pointerup" &&
      (isDown || event.type === "pointerdown") &&
      event.target === canvas
    ) {
      canvas.setPointerCapture(event.pointerId);
      canvas.focus({ preventScroll: true });
      report("down", event);
    } else if (event.type === "pointermove" && event.pointerType !== "touch") report("move", event);
  }

  const options = { signal };
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    stage.addEventListener(type, follow, options);
  }
  // This follows a cancelled touch too.
  stage.addEventListener("lostpointercapture", (event) => cancel(event.pointerId, event), options);
  const cancelAll = (event: Event): void => down.forEach((_, id) => cancel(id, event));
  addEventListener("blur", cancelAll, options);
  document.addEventListener("visibilitychange", cancelAll, options);
}
