import type { RacerName } from "../../bench/engines/index.ts";
import type { Scene } from "../../bench/scenes/types.ts";

export const titles: Record<RacerName, string> = {
  prall: "prall",
  box2d: "Box2D v3",
  rapier: "Rapier",
  planck: "planck",
  matter: "matter-js",
  liquidfun: "LiquidFun",
};

/** LiquidFun is the one peer with liquids, and races on those alone. */
export function runs(engine: RacerName, { liquid }: Scene): boolean {
  return engine === "prall" || (engine === "liquidfun") === (liquid !== undefined);
}
