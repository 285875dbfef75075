import { describe } from "../physics/check.ts";
import { type Body, PrallError } from "../physics/index.ts";
import { wrongValue } from "./errors.ts";
import type { BodyReference } from "./format.ts";

/** How a level's joints name their bodies. */
export class References {
  readonly #bodies: readonly Body[];
  readonly #positions = new Map<Body, number>();
  readonly #tagged = new Map<string, Body[]>();

  constructor(bodies: readonly Body[]) {
    this.#bodies = bodies;
    for (const [position, body] of bodies.entries()) {
      this.#positions.set(body, position);
      const { tag } = body;
      if (tag === undefined) continue;
      if (!this.#tagged.has(tag)) this.#tagged.set(tag, []);
      this.#tagged.get(tag)?.push(body);
    }
  }

  /** The tag where that is enough, since it stays right when someone reorders the bodies. */
  to(body: Body): BodyReference {
    const { tag } = body;
    if (tag !== undefined && this.#tagged.get(tag)?.length === 1) return tag;
    return this.#positions.get(body) as number;
  }

  resolve(path: string, reference: unknown): Body {
    if (typeof reference === "string") return this.#withTag(path, reference);
    const body = typeof reference === "number" ? this.#bodies[reference] : undefined;
    if (body) return body;
    const expected = `a body's tag, or its position among the ${this.#bodies.length} bodies, from 0`;
    throw wrongValue(path, expected, reference);
  }

  #withTag(path: string, tag: string): Body {
    const found = this.#tagged.get(tag) ?? [];
    if (found.length === 1) return found[0] as Body;
    const cause =
      found.length === 0
        ? `no body has the tag ${describe(tag)}`
        : `${found.length} bodies have the tag ${describe(tag)}; give one a tag of its own, or use its position in bodies`;
    throw new PrallError("invalid-file", `${path}: ${cause}`);
  }
}
