import { startRouter } from "./router.ts";
import { showScenes } from "./scenes/page.ts";

startRouter(document.querySelector("main")!, { scenes: showScenes }, "scenes");
