// The first screen: a track, a car, and a way to start.
import type { Sketch } from "prall/sketch";
import type { TrackMap } from "./map.ts";

export interface Menu {
  map: TrackMap;
  /** What the rows for the track and for the car say. */
  rows: string[];
  /** Whether there is nothing else to choose. */
  isFixed: boolean;
  /** A line under the map, such as the best lap or what is wrong with a file. */
  note(): string;
  /** `way` is 1 for the next choice in a row, and −1 for the one before. */
  change(row: number, way: number): void;
}

const ROW = { width: 330, height: 42, spacing: 48 }; // pixels
const START_ROW = 2;

export function showMenu(s: Sketch, menu: Menu): void {
  const { keys, pointer } = s;
  const labels = [...menu.rows, "Race"];
  /** The rows stand above the button for files, at any shape of the picture. */
  const rowY = (row: number): number => s.height - 92 - (START_ROW - row) * ROW.spacing;
  if (s.screen === "title") s.show("title", null);

  s.update("title", () => {
    const tapped = labels.findIndex(
      (_, row) => pointer.released && Math.abs(pointer.pixel.y - rowY(row)) < ROW.spacing / 2,
    );
    if (keys.pressed("Space", "Enter", "ArrowUp", "KeyW") || tapped === START_ROW) s.show("play");
    else if (menu.isFixed) return;
    else if (tapped >= 0) menu.change(tapped, pointer.pixel.x < s.width / 2 - 60 ? -1 : 1);
    else if (keys.pressed("ArrowLeft", "KeyA")) menu.change(0, -1);
    else if (keys.pressed("ArrowRight", "KeyD")) menu.change(0, 1);
    else if (keys.pressed("ArrowDown", "KeyS")) menu.change(1, 1);
  });

  s.draw(({ screen }) => {
    if (s.screen !== "title") return;
    const x = s.width / 2;
    screen.box(x, s.height / 2, s.width, s.height, { fill: "#0b0d14", opacity: 0.88 });
    const note = menu.note();
    const noteY = rowY(0) - 22 - 19 * note.split("\n").length;
    const room = noteY - 36;
    menu.map.draw(screen, { x, y: 16 + room / 2, width: ROW.width, height: room });
    screen.text(note, x, noteY, { size: 15, color: "#9aa3bf" });
    for (const [row, label] of labels.entries()) {
      const isStart = row === START_ROW;
      screen.box(x, rowY(row), ROW.width, ROW.height, isStart ? "#ff7a59" : "#2a3045");
      screen.text(label, x, rowY(row), { color: isStart ? "#0b0d14" : "#ffffff" });
      if (isStart || menu.isFixed) continue;
      screen.text("‹", x - ROW.width / 2 + 20, rowY(row), { size: 28 });
      screen.text("›", x + ROW.width / 2 - 20, rowY(row), { size: 28 });
    }
  });
}
