import type { RacerName } from "../../bench/engines/index.ts";

export const titles: Record<RacerName, string> = {
  prall: "prall",
  box2d: "Box2D v3",
  rapier: "Rapier",
  planck: "planck",
  matter: "matter-js",
  liquidfun: "LiquidFun",
};
