import type { Body } from "../../physics/index.ts";
import type { Pointer } from "../types/input.ts";
import type { Round } from "./round.ts";

function bodyUnder({ world, progress }: Round, { x, y, reach }: Pointer): Body | undefined {
  const near = { kind: "circle", x, y, radius: reach } as const;
  const isFree = (body: Body): boolean =>
    body.type === "dynamic" && !progress.grabs.some((grab) => grab.body === body);
  return (
    progress.draggable.flatMap((filter) => world.bodiesAt({ x, y }, filter)).findLast(isFree) ??
    progress.draggable.flatMap((filter) => world.bodiesIn(near, filter)).findLast(isFree)
  );
}

/** Takes hold of bodies, moves them, and lets go. A body keeps its speed, which makes a throw. */
export function dragBodies(round: Round, touches: readonly Pointer[]): void {
  const { progress, world } = round;
  if (progress.draggable.length === 0) return;
  progress.grabs = progress.grabs.filter(({ pointer, joint }) => {
    const touch = touches.find(({ id, held, pressed }) => id === pointer && held && !pressed);
    if (touch && joint.alive) joint.target = touch;
    else joint.destroy();
    return joint.alive;
  });
  for (const touch of touches) {
    const body = touch.pressed && touch.held ? bodyUnder(round, touch) : undefined;
    if (!body) continue;
    const joint = world.grab(body, { anchor: touch });
    progress.grabs = [...progress.grabs, { pointer: touch.id, joint, body }];
  }
}
