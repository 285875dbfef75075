// Files that the player drops on the page, or picks with a button.
import { PrallError } from "../../physics/index.ts";
import { LARGEST_FILE } from "../session.ts";
import type { SketchFile } from "../types/sketch.ts";
import { type Layout, append } from "./layout.ts";

export function listenForFiles(
  label: string,
  layout: Layout,
  signal: AbortSignal,
  take: (file: SketchFile) => void,
): void {
  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE)
        throw new PrallError("limit", `it is over ${LARGEST_FILE / 1e6} MB`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      layout.error.textContent = "";
      layout.canvas.focus({ preventScroll: true });
      take({ name: file.name, bytes });
    } catch (error) {
      layout.error.textContent = `${file.name} could not be read: ${(error as Error).message}`;
    }
  }

  const chooser = append(layout.root, "input");
  Object.assign(chooser, { type: "file", hidden: true });
  chooser.onchange = (): void => {
    void read(chooser.files?.[0]);
    chooser.value = "";
  };
  const button = append(layout.stage, "button", "open");
  Object.assign(button, { type: "button", textContent: label, onclick: () => chooser.click() });

  const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    void read(event.dataTransfer?.files[0]);
  };
  addEventListener("drop", drop, { signal });
}
