// Keeps the ghost of the best lap over a reload.
import {
  type Car,
  type Ghost,
  type LapTimer,
  type Track,
  createLapTimer,
  loadGhost,
  saveGhost,
} from "prall/racing";
import type { Graphics, Sketch } from "prall/sketch";

function storedGhost(s: Sketch, name: string, track: Track): Ghost | undefined {
  const text = s.recall(name);
  try {
    return text === null ? undefined : loadGhost(text, track);
  } catch {
    // It is damaged, or of another track with the same name. The next lap replaces it.
    return undefined;
  }
}

/** A lap timer whose record is the ghost that is remembered under this name. */
export function timeAgainstGhost(s: Sketch, car: Car, name: string): LapTimer {
  const timer = createLapTimer(car, { best: storedGhost(s, name, car.track as Track) });
  timer.on("best", (ghost) => {
    if (!s.assisted) s.remember(name, JSON.stringify(saveGhost(ghost)));
  });
  return timer;
}

export function drawGhost(g: Graphics, car: Car, timer: LapTimer): void {
  if (!timer.best || !timer.running) return;
  // The cars are drawn between two steps, and so is the ghost.
  const time = timer.time - (1 - g.blend) * car.world.timeStep;
  const { x, y, rotation } = timer.best.poseAt(time);
  g.box(x, y, car.spec.length, car.spec.width, { fill: "white", angle: rotation, opacity: 0.3 });
}
