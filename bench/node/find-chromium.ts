import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM || onPath;
  if (!path) throw new Error("Install Chromium, or set CHROMIUM to the path of its program.");
  return path;
}
