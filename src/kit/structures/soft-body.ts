// A closed skin of tied pieces, each pulled towards its place in the rigid pose that fits them
// all best. That is shape matching (Müller, Heidelberger, Teschner and Gross, 2005), done with forces.
import { check, checkOutline, distance, lengthOf, signedArea } from "../../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type Point,
  PrallError,
  type Rope,
  type World,
  createActor,
  math,
} from "../../physics/index.ts";
import { Assembly, living } from "./assembly.ts";
import { Order, PLACE_NAMES, type PartOptions, type PlaceOptions, createParts } from "./parts.ts";

/** Give `radius` or `points`. `angle` turns the points as it does a polygon's, whatever the gravity. */
export interface SoftBodyOptions extends PlaceOptions, PartOptions {
  /** Makes it round. */
  radius?: number | undefined;
  /** An outline about `x` and `y`, of either winding. It may be concave. */
  points?: readonly Point[] | undefined;
  /** About how many pieces its skin has. Default 16. */
  pieces?: number | undefined;
  /** Of the skin, which is centred on the outline. Default: a third of the shortest piece. */
  thickness?: number | undefined;
  /** Wobbles in a second: more is firmer. Default 4. */
  frequency?: number | undefined;
  /** 0 wobbles on, and 1 just does not overshoot. Default 0.25. */
  dampingRatio?: number | undefined;
}

/** A piece at rest, about the centre of mass. */
interface Rest extends Point {
  angle: number;
  mass: number;
  inertia: number;
}

interface Jelly {
  rests: readonly Rest[];
  /** For each kilogram. */
  stiffness: number;
  damping: number;
}

const NAMES = [
  ...PLACE_NAMES,
  "radius",
  "points",
  "pieces",
  "thickness",
  "frequency",
  "dampingRatio",
];
const MOST_PIECES = 500;
/** The forces are explicit, and stay stable with this many substeps in a wobble. */
const SUBSTEPS_PER_WOBBLE = 16;

/** A body that squashes and springs back. Destroying any piece of its skin destroys it. */
export class SoftBody extends Assembly {
  /** @internal */
  static readonly kind = "prall/softBody";
  /** @internal */
  declare readonly setup: {
    pieces: readonly Body[];
    seams: readonly Rope[];
    jelly: Jelly;
    recipe: object;
  };
  /** @internal */
  override readonly needs: readonly Body[];

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.needs = this.setup.pieces;
  }

  /** The pieces of its skin, in order round it. */
  get bodies(): Body[] {
    return living(this.setup.pieces);
  }

  /** The ropes that tie the pieces together. */
  get joints(): Rope[] {
    return living(this.setup.seams);
  }

  /** Its present outline, for drawing. */
  get points(): Point[] {
    this.checkAlive("softBody.points");
    return this.joints.map(({ anchorA: a, anchorB: b }) => ({
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2,
    }));
  }

  /** The options that it was made with. */
  toOptions(): SoftBodyOptions {
    return { ...this.setup.recipe, data: this.bodies[0]?.data } as SoftBodyOptions;
  }

  /** @internal */
  override substep(): void {
    if (this.setup.pieces.every((piece) => piece.sleeping)) return;
    const { rests, stiffness, damping } = this.setup.jelly;
    const states = this.setup.pieces.map((body, index) => {
      const { x, y, vx, vy, angle, angularVelocity } = body;
      const rest = rests[index] as Rest;
      const [cos, sin] = [math.cos(angle - rest.angle), math.sin(angle - rest.angle)];
      return { body, rest, x, y, vx, vy, cos, sin, angularVelocity };
    });
    const sum = (of: (state: (typeof states)[number]) => number): number =>
      states.reduce((total, state) => total + of(state), 0);
    const mass = sum(({ rest }) => rest.mass);
    for (const key of ["x", "y", "vx", "vy"] as const) {
      const mean = sum((state) => state.rest.mass * state[key]) / mass;
      for (const state of states) state[key] -= mean;
    }

    // With this turn and this spin, the pulls add up to no force and no torque.
    const along = sum(
      ({ rest, x, y, cos }) => rest.mass * (rest.x * x + rest.y * y) + rest.inertia * cos,
    );
    const across = sum(
      ({ rest, x, y, sin }) => rest.mass * (rest.x * y - rest.y * x) + rest.inertia * sin,
    );
    const size = lengthOf(along, across);
    const [fitCos, fitSin] = size === 0 ? [1, 0] : [along / size, across / size];
    const spin =
      sum(
        ({ rest, x, y, vx, vy, angularVelocity }) =>
          rest.mass * (x * vy - y * vx) + rest.inertia * angularVelocity,
      ) / sum(({ rest, x, y }) => rest.mass * (x * x + y * y) + rest.inertia);

    for (const { body, rest, x, y, vx, vy, cos, sin, angularVelocity } of states) {
      const goal = { x: fitCos * rest.x - fitSin * rest.y, y: fitSin * rest.x + fitCos * rest.y };
      const twist = fitSin * cos - fitCos * sin;
      body.applyInnerForce(
        rest.mass * (stiffness * (goal.x - x) + damping * (-spin * y - vx)),
        rest.mass * (stiffness * (goal.y - y) + damping * (spin * x - vy)),
        rest.inertia * (stiffness * twist + damping * (spin - angularVelocity)),
      );
    }
  }
}

function sidesOf(points: readonly Point[]): [Point, Point][] {
  return points.map((from, index) => [from, points[(index + 1) % points.length] as Point]);
}

/** The points at which the pieces meet, about the origin. */
function outlineOf(order: Order): Point[] {
  const { given, call } = order;
  const pieces = check.integer(`${call}: pieces`, check.or(given.pieces, 16), 6, MOST_PIECES);
  if ((given.points === undefined) === (given.radius === undefined)) {
    throw new PrallError("invalid-argument", `${call}: give either radius or points`);
  }
  if (given.points === undefined) {
    const radius = order.length("radius");
    return Array.from({ length: pieces }, (_, index) => {
      const angle = (2 * Math.PI * index) / pieces;
      return { x: radius * math.cos(angle), y: radius * math.sin(angle) };
    });
  }
  const name = `${call}: points`;
  const listed = check.list(name, given.points);
  if (listed.length > MOST_PIECES) {
    throw new PrallError("limit", `${name} can be ${MOST_PIECES} points, got ${listed.length}`);
  }
  const corners = Array.from(listed, (point, index) => check.point(`${name}[${index}]`, point));
  const sides = sidesOf(checkOutline(name, corners));
  const perimeter = sides.reduce((sum, side) => sum + distance(...side), 0);
  return sides.flatMap(([from, to]) => {
    const count = Math.max(1, Math.round((pieces * distance(from, to)) / perimeter));
    return Array.from({ length: count }, (_, index) => ({
      x: from.x + ((to.x - from.x) * index) / count,
      y: from.y + ((to.y - from.y) * index) / count,
    }));
  });
}

/** Puts a soft body into a world. */
export function createSoftBody(world: World, options: SoftBodyOptions): SoftBody {
  const order = new Order("createSoftBody", world, options, NAMES);
  const outline = outlineOf(order);
  const lengths = sidesOf(outline).map((side) => distance(...side));
  const shortest = Math.min(...lengths);
  const thickness = order.length("thickness", shortest / 3);
  if (thickness >= shortest) {
    throw check.invalid(
      "createSoftBody: thickness",
      `less than the shortest piece (${shortest})`,
      thickness,
    );
  }
  const firmest = world.substeps / world.timeStep / SUBSTEPS_PER_WOBBLE;
  const swing = 2 * Math.PI * order.between("frequency", Math.min(4, firmest), 0, firmest);
  const dampingRatio = order.between("dampingRatio", 0.25, 0, 1);
  const { at } = order.frame({ x: 0, y: 1 });

  // The skin carries the mass of all that it encloses.
  const skinArea = lengths.reduce(
    (sum, length) => sum + thickness * (length + (Math.PI * thickness) / 4),
    0,
  );
  const density = (order.density() * signedArea(outline)) / skinArea;

  const plan = sidesOf(outline).map(([from, to]): BodyOptions => {
    const half = { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 };
    const ends = { from: { x: -half.x, y: -half.y }, to: half };
    return {
      ...order.common,
      ...at(from.x + half.x, from.y + half.y),
      shapes: [{ kind: "capsule", ...ends, radius: thickness / 2, ...order.surface, density }],
    };
  });
  const pieces = createParts(order, plan, plan.length);
  // Hinges would make a straight side a rigid column. This much play still leaves no gap.
  const seams = outline.map(({ x, y }, index) => {
    const tie = { anchorA: at(x, y), anchorB: at(x, y), length: thickness };
    return world.rope(pieces.at(index - 1) as Body, pieces[index] as Body, tie);
  });
  const total = pieces.reduce((sum, { mass }) => sum + mass, 0);
  const mean = (key: "x" | "y"): number =>
    pieces.reduce((sum, piece) => sum + piece.mass * piece[key], 0) / total;
  const center = { x: mean("x"), y: mean("y") };
  const rests = pieces.map(({ x, y, angle, mass, inertia }) => ({
    x: x - center.x,
    y: y - center.y,
    angle,
    mass,
    inertia,
  }));
  const jelly = { rests, stiffness: swing * swing, damping: 2 * dampingRatio * swing };
  return createActor(world, SoftBody, { pieces, seams, jelly, recipe: order.recipe });
}
