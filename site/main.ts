import { showRollback } from "./rollback/page.ts";
import { startRouter } from "./router.ts";
import { showScenes } from "./scenes/page.ts";

startRouter(
  document.querySelector("main")!,
  { scenes: showScenes, rollback: showRollback },
  "scenes",
);
