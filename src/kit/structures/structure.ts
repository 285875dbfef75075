import { check, checkBody, distance } from "../../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type Point,
  PrallError,
  type Spring,
  type World,
  createActor,
} from "../../physics/index.ts";
import { Breakable } from "./assembly.ts";
import { Order, type PartOptions, checkParts } from "./parts.ts";

/** The options of `createStructure`. */
export interface StructureOptions extends PartOptions {
  /** Of a node. Default 0.2 m. */
  radius?: number | undefined;
  /** The longest strut that `grow` makes. Default: ten radii. */
  reach?: number | undefined;
  /** Of one node on one strut: more is stiffer. Default 8. */
  frequency?: number | undefined;
  /** 0 swings for ever, and 1 just does not overshoot. Default 0.5. */
  dampingRatio?: number | undefined;
  /** A strut breaks when it is stretched or squeezed by this share. Default 0.2; `null` for never. */
  breakStrain?: number | null | undefined;
}

interface Settings {
  /** The options of a node's body, whose `data` is the structure's. */
  node: BodyOptions;
  radius: number;
  reach: number;
  spring: { stiffness: number; damping: number };
  breakStrain: number;
}

/** By id. */
interface Members {
  nodes: number[];
  struts: number[];
}

const NAMES = ["radius", "reach", "frequency", "dampingRatio", "breakStrain"];
/** Two struts fix a node in the plane, and a third lets one of them fail. */
const FEWEST_SUPPORTS = 2;
const MOST_SUPPORTS = 3;
/** In radii. A shorter strut would be nearly all inside its nodes. */
const SHORTEST_STRUT = 3;

/** Round nodes joined by springy struts, which break. The struts have no mass and touch nothing. */
export class Structure extends Breakable {
  /** @internal */
  static readonly kind = "prall/structure";
  /** @internal */
  declare readonly setup: Settings;
  /** @internal */
  declare readonly memory: Members;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = { nodes: [], struts: [] };
  }

  /** The nodes. */
  get bodies(): Body[] {
    return this.memory.nodes.flatMap((id) => this.world.bodyById(id) ?? []);
  }

  /** The struts. */
  get joints(): Spring[] {
    return this.memory.struts.flatMap((id) => (this.world.jointById(id) as Spring) ?? []);
  }

  /** Makes a node with no struts. A fixed one is static. */
  addNode(at: Point, options: { fixed?: boolean | undefined } = {}): Body {
    const { fixed } = check.options("structure.addNode: ", options, ["fixed"]);
    const isFixed = check.boolean("structure.addNode: fixed", check.or(fixed, false));
    return this.#addNode("structure.addNode", at, isFixed, 0);
  }

  /** Makes a strut, at rest at its present length. Any other body becomes a node by this. */
  connect(a: Body, b: Body): Spring {
    const { engine, memory } = this;
    this.checkEditable("structure.connect");
    const ends = [
      checkBody("structure.connect: a", a, engine),
      checkBody("structure.connect: b", b, engine),
    ];
    if (distance(a.center, b.center) === 0) {
      throw new PrallError(
        "invalid-argument",
        "structure.connect: a and b must be in different places",
      );
    }
    const strut = this.world.spring(a, b, this.setup.spring);
    for (const { id } of ends) if (!memory.nodes.includes(id)) memory.nodes.push(id);
    this.own(...ends.filter((end) => !end.actor));
    memory.struts.push(strut.id);
    return strut;
  }

  /** The two or three nodes that `grow` would join a new one to, nearest first, or none. */
  supports(at: Point): Body[] {
    this.checkAlive("structure.supports");
    const point = check.point("structure.supports: at", at, this.engine.coordinateLimit);
    const { radius, reach } = this.setup;
    const near = this.bodies
      .map((node) => ({ node, gap: distance(node.center, point) }))
      .filter(({ gap }) => gap <= reach)
      .toSorted((one, other) => one.gap - other.gap);
    if (near.some(({ gap }) => gap < SHORTEST_STRUT * radius)) return [];
    return near.length < FEWEST_SUPPORTS
      ? []
      : near.slice(0, MOST_SUPPORTS).map(({ node }) => node);
  }

  /** Makes a node with struts to its `supports`. Without any it makes nothing, and gives `null`. */
  grow(at: Point): Body | null {
    this.checkEditable("structure.grow");
    const supports = this.supports(
      check.point("structure.grow: at", at, this.engine.coordinateLimit),
    );
    if (supports.length === 0) return null;
    const node = this.#addNode("structure.grow", at, false, supports.length);
    for (const support of supports) this.connect(support, node);
    return node;
  }

  /** How far a strut is stretched, as a share of its length. Below 0 it is squeezed. */
  strain(strut: Spring): number {
    this.checkAlive("structure.strain");
    if (strut?.kind !== "spring") throw check.invalid("structure.strain: strut", "a strut", strut);
    return distance(strut.anchorA, strut.anchorB) / strut.length - 1;
  }

  #addNode(call: string, at: Point, fixed: boolean, struts: number): Body {
    this.checkEditable(call);
    const point = check.point(`${call}: at`, at, this.engine.coordinateLimit);
    const options: BodyOptions = {
      ...this.setup.node,
      ...point,
      data: this.data,
      type: fixed ? "static" : "dynamic",
    };
    checkParts(this.engine, call, [options], struts);
    const node = this.world.body(options);
    this.own(node);
    this.memory.nodes.push(node.id);
    return node;
  }

  /** @internal */
  override afterStep(): void {
    const { memory, joints } = this;
    memory.nodes = memory.nodes.filter((id) => this.world.bodyById(id));
    memory.struts = joints.map(({ id }) => id);
    this.breakWorst(joints, this.setup.breakStrain, (strut) => Math.abs(this.strain(strut)));
  }
}

/** An empty structure, to fill with `addNode`, `connect` and `grow`. */
export function createStructure(world: World, options: StructureOptions = {}): Structure {
  const order = new Order("createStructure", world, options, NAMES);
  const metre = world.pixelsPerMeter;
  const radius = order.length("radius", 0.2 * metre);
  const reach = order.length("reach", 10 * radius);
  if (reach <= SHORTEST_STRUT * radius) {
    throw check.invalid(
      "createStructure: reach",
      `more than ${SHORTEST_STRUT} times the radius`,
      reach,
    );
  }
  const swing = 2 * Math.PI * order.between("frequency", 8, 0.1, 25);
  const dampingRatio = order.between("dampingRatio", 0.5, 0, 10);
  const breakStrain = order.bound("breakStrain", 0.2);

  // Struts hold a node at its centre, so if it could turn, a structure would stand on wheels.
  const shape = { kind: "circle", radius, ...order.surface } as const;
  checkParts(world.engine, order.call, [{ ...order.common, shapes: [shape] }], 0);
  const { data, ...common } = order.common;
  const node = { ...common, fixedRotation: true, shapes: [structuredClone(shape)] };
  const mass = (order.density() * Math.PI * radius * radius) / (metre * metre);
  const spring = { stiffness: mass * swing * swing, damping: 2 * mass * dampingRatio * swing };
  const structure = createActor(world, Structure, { node, radius, reach, spring, breakStrain });
  structure.data = data;
  return structure;
}
