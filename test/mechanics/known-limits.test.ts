// The bounds that docs/known-limits.md states. In each scene, rigid mechanics gives zero.
import { test } from "vitest";
import { expectNear } from "../support/measure.ts";
import { box, circle } from "../support/stage.ts";
import * as scenes from "./approximations.ts";

test.each([
  ["a tower of 60 crates of 1 m sags", 0.001, () => scenes.towerSag(60, 1)],
  ["a tower of 20 crates of 2 cm sags", 0.001, () => scenes.towerSag(20, 0.02)],
  ["a pyramid of 60 rows sags", 0.005, () => scenes.pyramidSag(60)],
  ["a 1 m crate under 1,000 times its mass gives", 0.005, () => scenes.crush(1000, 1)],
  ["a 1 m crate under 100,000 times its mass gives", 0.12, () => scenes.crush(100_000, 1)],
  ["a 10 cm crate under 1,000 times its mass gives", 0.01, () => scenes.crush(1000, 0.1)],
  ["a chain of 50 cm links under 10,000 stretches", 1e-5, () => scenes.chainStretch(10_000, 0.5)],
  ["a chain of 5 cm links under 10,000 stretches", 2e-5, () => scenes.chainStretch(10_000, 0.05)],
  ["crates that are driven into a wall at 5 m/s give", 0.05, () => scenes.pressedDepth(5)],
  ["crates that are driven into a wall at 20 m/s give", 0.2, () => scenes.pressedDepth(20)],
  ["one dead crate rebounds", 0.001, () => scenes.stackRebound(1)],
  ["a stack of 3 dead crates rebounds", 0.01, () => scenes.stackRebound(3)],
  ["a stack of 12 dead crates rebounds", 0.02, () => scenes.stackRebound(12)],
  ["a gas of discs changes its energy", 1e-4, () => scenes.gasLoss(circle(0.5))],
  ["a gas of boxes changes its energy", 1e-4, () => scenes.gasLoss(box(1))],
  ["a blow through 1,000 balls fades", 1e-4, () => scenes.cradleLoss(1000)],
  ["an elastic bounce of 5 mm fades", 1e-4, () => 1 - scenes.heightKept(0.005)],
])("%s by a share of less than %s", (_, bound, measure) => expectNear(measure(), 0, bound));
