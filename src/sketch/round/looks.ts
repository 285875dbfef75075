import * as check from "../../physics/check.ts";
import type { Body } from "../../physics/index.ts";
import { checkPicture } from "../render/styles.ts";
import type { Look } from "../types/graphics.ts";

/** Fewer looks than this are not worth searching for those of destroyed bodies. */
const LEAST_PRUNED = 64;

export function checkLook(value: unknown): Look {
  if (typeof value === "string") return { color: value };
  const look = check.options("look: ", value, ["color", "image", "hidden", "draw"]);
  if (look.color !== undefined) check.text("look: color", look.color);
  if (look.image !== undefined) checkPicture("look: image", look.image);
  if (look.hidden !== undefined) check.boolean("look: hidden", look.hidden);
  if (look.draw !== undefined) check.callable("look: draw", look.draw);
  return { ...look };
}

/** The looks of bodies and of tags. Once a moment has saved it, a change makes a copy. */
export class Looks {
  saved = false;
  /** Whether any look is more than a colour. */
  decorated = false;
  readonly #looks: Map<Body | string, Look>;
  readonly #pruneAt: number;

  constructor(entries: [Body | string, Look][] = []) {
    this.#looks = new Map(entries);
    this.#pruneAt = Math.max(LEAST_PRUNED, 2 * entries.length);
  }

  of(body: Body): Look | undefined {
    return this.#looks.get(body) ?? this.#looks.get(body.tag as string);
  }

  with(target: Body | string, look: Look): Looks {
    const looks = this.saved || this.#looks.size >= this.#pruneAt ? this.#copyOfLiving() : this;
    looks.#looks.set(target, look);
    looks.decorated = this.decorated || look.image !== undefined || look.draw !== undefined;
    return looks;
  }

  #copyOfLiving(): Looks {
    return new Looks([...this.#looks].filter(([key]) => typeof key === "string" || key.alive));
  }
}
