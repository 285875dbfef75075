import { showRollback } from "./rollback/page.ts";
import { lazy, startRouter } from "./router.ts";
import { showScenes } from "./scenes/page.ts";

startRouter(
  document.querySelector("main")!,
  {
    gallery: lazy(async () => (await import("./gallery/page.ts")).showGallery),
    play: lazy(async () => (await import("./play/page.ts")).showPlay),
    edit: lazy(async () => (await import("./playground/page.ts")).showPlayground),
    levels: lazy(async () => (await import("./levels/page.ts")).showLevels),
    line: lazy(async () => (await import("./line/page.ts")).showLine),
    manual: lazy(async () => (await import("./manual/page.ts")).showManual),
    scenes: showScenes,
    race: lazy(async () => (await import("./race/page.ts")).showRace),
    rollback: showRollback,
  },
  "gallery",
);
