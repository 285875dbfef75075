import type { Body, Point, World } from "prall";
import type { View } from "prall/draw";

/** Pixels by which a pointer may miss a body: many are smaller than a fingertip. */
const MISS_RADII = [0, 3, 7, 12];
const DIRECTIONS = 8;

type PointerEventName = `pointer${"down" | "move" | "up" | "cancel"}`;

/** What one pointer does until it is lifted. Points are pixels of the canvas. */
interface Drag {
  move(to: Point): void;
  end(): void;
}

function bodyNear(world: World, view: View, at: Point): { body: Body; anchor: Point } | null {
  for (const radius of MISS_RADII) {
    for (let i = 0; i < (radius === 0 ? 1 : DIRECTIONS); i++) {
      const angle = (2 * Math.PI * i) / DIRECTIONS;
      const anchor = view.toWorld({
        x: at.x + radius * Math.cos(angle),
        y: at.y + radius * Math.sin(angle),
      });
      const body = world.bodiesAt(anchor).find(({ type }) => type === "dynamic");
      if (body) return { body, anchor };
    }
  }
  return null;
}

/** A body keeps its speed when it is let go, which is the throw. */
function dragBody(world: World, view: View, body: Body, anchor: Point): Drag {
  const grab = world.grab(body, { anchor });
  return {
    move(to): void {
      // A scene may destroy the body that is held.
      if (body.alive) grab.target = view.toWorld(to);
    },
    end: () => grab.destroy(),
  };
}

function dragCamera(view: View, from: Point): Drag {
  const held = view.toWorld(from);
  return { move: (to) => pin(view, held, to), end(): void {} };
}

/** Moves the camera so that a world point lies under a pixel. */
export function pin(view: View, point: Point, pixel: Point): void {
  const under = view.toWorld(pixel);
  view.setCamera({ x: view.camera.x + point.x - under.x, y: view.camera.y + point.y - under.y });
}

export function pixelOf(event: MouseEvent): Point {
  return { x: event.offsetX, y: event.offsetY };
}

/**
 * Lets each pointer drag a body, or the camera where there is none, until `signal` aborts.
 * An exception goes to `fail`, since a listener has no caller to catch it.
 */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  view: View,
  world: World,
  signal: AbortSignal,
  fail: (error: unknown) => void,
): void {
  const drags = new Map<number, Drag>();
  const start = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const at = pixelOf(event);
    const found = bodyNear(world, view, at);
    // Two fingers on the camera would fight over it.
    if (!found && drags.size > 0) return;
    canvas.setPointerCapture(event.pointerId);
    drags.set(
      event.pointerId,
      found ? dragBody(world, view, found.body, found.anchor) : dragCamera(view, at),
    );
  };
  const move = (event: PointerEvent): void => drags.get(event.pointerId)?.move(pixelOf(event));
  const end = (event: PointerEvent): void => {
    drags.get(event.pointerId)?.end();
    drags.delete(event.pointerId);
  };
  const listen = (type: PointerEventName, handle: (event: PointerEvent) => void): void => {
    const guarded = (event: PointerEvent): void => {
      try {
        handle(event);
      } catch (error) {
        fail(error);
      }
    };
    canvas.addEventListener(type, guarded, { signal });
  };
  listen("pointerdown", start);
  listen("pointermove", move);
  listen("pointerup", end);
  listen("pointercancel", end);
}
