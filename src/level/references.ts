import { describe } from "../physics/check.ts";
import { type Body, PrallError } from "../physics/index.ts";
import { wrongValue } from "./errors.ts";
import type { BodyReference } from "./format.ts";

/** How a level's joints name their bodies. */
export class References {
  /** The bodies of each entry. An object of the kit has several. */
  readonly #entries: (readonly Body[])[] = [];
  readonly #places = new Map<Body, { position: number; part: number }>();
  readonly #tagged = new Map<string, Body[]>();

  add(bodies: readonly Body[]): void {
    const position = this.#entries.push(bodies) - 1;
    for (const [part, body] of bodies.entries()) {
      this.#places.set(body, { position, part });
      const { tag } = body;
      if (tag === undefined) continue;
      if (!this.#tagged.has(tag)) this.#tagged.set(tag, []);
      this.#tagged.get(tag)?.push(body);
    }
  }

  /** The tag where that is enough, since it stays right when someone reorders the bodies. */
  to(body: Body): BodyReference {
    const { tag } = body;
    const { position, part } = this.#places.get(body) as { position: number; part: number };
    if (part > 0) return { object: position, part };
    const isAlone = this.#entries[position].length === 1;
    return isAlone && tag !== undefined && this.#tagged.get(tag)?.length === 1 ? tag : position;
  }

  positionOf(body: Body): number | undefined {
    return this.#places.get(body)?.position;
  }

  resolve(path: string, reference: unknown): Body {
    if (typeof reference === "string") return this.#withTag(path, reference);
    if (typeof reference === "object" && reference !== null && "object" in reference) {
      const parts = this.#entries[reference.object as number] ?? [];
      const part: unknown = Reflect.get(reference, "part");
      if (Number.isInteger(reference.object) && Number.isInteger(part) && parts[part as number])
        return parts[part as number];
      throw new PrallError(
        "invalid-file",
        `${path}: bodies[${describe(reference.object)}] has no part ${describe(part)}`,
      );
    }
    const body = typeof reference === "number" ? this.#entries[reference]?.[0] : undefined;
    if (body) return body;
    const expected = `a body's tag, or its position among the ${this.#entries.length} bodies, from 0`;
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
