import { PrallError } from "../error.ts";
import { SURFACE_NAMES } from "../shapes/blueprint.ts";

/** Without types, `ball.friction = 0` would add a property to the body and change nothing. */
export function refuseMisplacedWrites(prototype: object): void {
  const refuse = (name: string, instead: string): void => {
    Object.defineProperty(prototype, name, {
      set(): never {
        throw new PrallError("unknown-option", `body.${name}: a body has none; set ${instead}`);
      },
    });
  };
  for (const name of SURFACE_NAMES) refuse(name, `it on a shape, as in body.shapes[0].${name}`);
  refuse("position", "body.x and body.y");
  refuse("velocity", "body.vx and body.vy");
  refuse("isStatic", "body.type");
}
