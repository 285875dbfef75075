import { check, checkBody, distance } from "../../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type GeometryOptions,
  type Hinge,
  type Point,
  type World,
  createActor,
  math,
} from "../../physics/index.ts";
import { Breakable, living } from "./assembly.ts";
import { Order, type PartOptions, createParts, downOf } from "./parts.ts";

/** What holds an end: a body, the world itself, or nothing. */
export type ChainEnd = Body | "fixed" | "free";

/** The options of `createChain` and `createBridge`. */
export interface ChainOptions extends PartOptions {
  /** Its first end, as a point of the world. */
  from: Point;
  /** Its second end. */
  to: Point;
  /** What holds it at `from`. Default `"fixed"`. */
  a?: ChainEnd | undefined;
  /** What holds it at `to`. Default `"free"` for a chain, and `"fixed"` for a bridge. */
  b?: ChainEnd | undefined;
  /** More than the distance makes it sag. Default: the distance, and 2% more for a bridge. */
  length?: number | undefined;
  /** How many links it has. Default 12. */
  links?: number | undefined;
  /** Of a link. Default: a quarter of a link's length. */
  thickness?: number | undefined;
  /** It snaps in one place at this force. Default `null`, for never. */
  breakForce?: number | null | undefined;
}

const NAMES = ["from", "to", "a", "b", "length", "links", "thickness", "breakForce"];
const MOST_LINKS = 1000;
/** A straight bridge would need an endless tension to carry its own weight. */
const BRIDGE_SLACK = 1.02;

interface Parts {
  links: readonly Body[];
  hinges: readonly Hinge[];
  /** The static body that holds its fixed ends, if it has any. */
  posts: readonly Body[];
  breakForce: number;
  recipe: object;
  isBridge: boolean;
}

/** Links on hinges, in a row. */
export class Chain extends Breakable {
  /** @internal */
  static readonly kind = "prall/chain";
  /** @internal */
  declare readonly setup: Parts;

  /** The links, starting at `from`. */
  get bodies(): Body[] {
    return living(this.setup.links);
  }

  /** The hinges in the same order, with those that hold its ends. Destroy one to cut it. */
  get joints(): Hinge[] {
    return living(this.setup.hinges);
  }

  /** The options that it was made with. */
  toOptions(): ChainOptions {
    return { ...this.setup.recipe, data: this.bodies[0]?.data } as ChainOptions;
  }

  /** @internal */
  override afterStep(): void {
    if (this.setup.links.some((link) => link.alive))
      this.breakWorst(this.joints, this.setup.breakForce);
    else this.destroy();
  }

  /** @internal */
  override start(): void {
    this.own(...this.setup.links, ...this.setup.posts);
  }
}

/** The angle between neighbours at which equal links on an arc span this many links' lengths. */
function bendToSpan(links: number, span: number): number {
  if (span >= links * (1 - 1e-12)) return 0;
  let [low, high] = [0, (2 * Math.PI) / links];
  for (let round = 0; round < 60; round++) {
    const bend = (low + high) / 2;
    if (math.sin((links * bend) / 2) > span * math.sin(bend / 2)) low = bend;
    else high = bend;
  }
  return low;
}

function checkEnd(order: Order, key: string, usual: ChainEnd): ChainEnd {
  const name = `${order.call}: ${key}`;
  const end = check.or(order.given[key], usual);
  if (end === "fixed" || end === "free") return end;
  if (typeof end === "object" && end !== null) return checkBody(name, end, order.world.engine);
  throw check.invalid(name, 'a body, "fixed" or "free"', end);
}

function build(
  order: Order,
  slack: number,
  usualEnd: ChainEnd,
  formOf: (length: number, thickness: number) => GeometryOptions,
): Chain {
  const { world, call, given } = order;
  const [from, to] = [order.point("from"), order.point("to")];
  const [a, b] = [checkEnd(order, "a", "fixed"), checkEnd(order, "b", usualEnd)];
  const count = check.integer(`${call}: links`, check.or(given.links, 12), 2, MOST_LINKS);
  const span = distance(from, to);
  if (span === 0) throw check.invalid(`${call}: to`, "another point than from", given.to);
  const length = order.length("length", slack * span);
  if (length < span * (1 - 1e-9)) {
    throw check.invalid(
      `${call}: length`,
      `at least the distance between its ends (${span})`,
      length,
    );
  }
  const pitch = length / count;
  const thickness = order.length("thickness", pitch / 4);
  if (thickness >= pitch) {
    throw check.invalid(`${call}: thickness`, `less than a link's length (${pitch})`, thickness);
  }
  const breakForce = order.bound("breakForce");

  const down = downOf(world);
  const sagSide = (to.x - from.x) * down.y - (to.y - from.y) * down.x < 0 ? -1 : 1;
  const bend = sagSide * bendToSpan(count, span / pitch);
  const heading = math.atan2(to.y - from.y, to.x - from.x);
  const shapes = [{ ...formOf(pitch, thickness), ...order.surface }];
  let pin = from;
  const pins = [pin];
  const plan = Array.from({ length: count }, (_, index): BodyOptions => {
    const angle = heading + bend * ((count - 1) / 2 - index);
    const [dx, dy] = [pitch * math.cos(angle), pitch * math.sin(angle)];
    pin = { x: pin.x + dx, y: pin.y + dy };
    pins.push(pin);
    return { ...order.common, x: pin.x - dx / 2, y: pin.y - dy / 2, angle, shapes };
  });
  if (a === "fixed" || b === "fixed") plan.push({ type: "static", ...from });

  const links = createParts(order, plan, count + 1);
  const posts = links.splice(count);
  const holder = (end: ChainEnd): Body | undefined =>
    end === "fixed" ? posts[0] : end === "free" ? undefined : end;
  const row = [holder(a), ...links, holder(b)];
  const hinges = pins.flatMap((anchor, index) => {
    const [before, after] = [row[index], row[index + 1]];
    return before && after ? world.hinge(before, after, { anchor }) : [];
  });
  return createActor(world, Chain, {
    links,
    hinges,
    posts,
    breakForce,
    recipe: order.recipe,
    isBridge: call === "createBridge",
  });
}

/** Round links that drape over things. By default it hangs from its first end. */
export function createChain(world: World, options: ChainOptions): Chain {
  return build(new Order("createChain", world, options, NAMES), 1, "free", (length, thickness) => ({
    kind: "capsule",
    from: { x: -length / 2, y: 0 },
    to: { x: length / 2, y: 0 },
    radius: thickness / 2,
  }));
}

/** Flat planks. By default it is fixed at both ends. */
export function createBridge(world: World, options: ChainOptions): Chain {
  const order = new Order("createBridge", world, options, NAMES);
  return build(order, BRIDGE_SLACK, "fixed", (width, height) => ({ kind: "box", width, height }));
}
