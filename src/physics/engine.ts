import type { Body } from "./bodies/body.ts";
import type { Field } from "./forces/kinds.ts";
import type { Joint } from "./joints/kinds.ts";
import { Runtime } from "./runtime/runtime.ts";
import type { Shape } from "./shapes/shape.ts";

export interface Handles {
  body: Body;
  shape: Shape;
  joint: Joint;
  field: Field;
}

/** The inside of a `World`: a runtime that holds the public kinds of handle. */
export class Engine extends Runtime<Handles> {}
