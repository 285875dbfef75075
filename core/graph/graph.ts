// Graph colouring: no two constraints of one colour share a dynamic body, so four can go at once.
import { angleOf } from "../math/motion";
import { create } from "../memory/heap";
import { List } from "../memory/list";
import { Body } from "../records/body";
import { AnnexBlock } from "../records/contact-blocks";
import { Constraint, DIRECT_COLOUR, Graph, Lane, LaneKind, Lanes } from "../records/lanes";
import { SolverBlock } from "../records/lanes";
import { world } from "../records/world";
import { COLOUR_COUNT, CONTACT_PUSH, FINE_CONTACT_PUSH, OVERFLOW_LIMIT } from "../tuning";
import { ZONED_COLOURS } from "../tuning";
import { addLane, createLanes, removeLane } from "./lanes";
import { zoneOf } from "./zones";

const KINDS = LaneKind.Watched as i32;

/** The length of a substep at a level. @inline */
export function substepAt(level: i32): f64 {
  return world.substepTime / f64((1 as i32) << level);
}

/** A constraint is substepped finely only if all its dynamic bodies are, and alike. */
export function levelBetween(a: Body, b: Body): i32 {
  if (!a.isDynamic) return b.level;
  return !b.isDynamic || a.level == b.level ? a.level : 0;
}

/** Constraints with the ground take the last colours, so that the ground has the last word. */
function freeColour(a: Body, b: Body): i32 {
  const free = ~(a.colours | b.colours) & ((1 << COLOUR_COUNT) - 1);
  if (free == 0) return COLOUR_COUNT;
  return a.isDynamic && b.isDynamic ? ctz(free) : 31 - clz(free);
}

/** The later, the more exactly a constraint holds: iterated joints, contacts, and then assemblies. @inline */
function rankOf(entry: i32, colour: i32, kind: LaneKind): i32 {
  const tier = colour == DIRECT_COLOUR ? 2 : i32(kind <= LaneKind.TwoPoints);
  return (tier << 29) + (i32(colour >= ZONED_COLOURS) << 28) + entry;
}

export function graphAt(level: i32): Graph {
  while (world.graphs.length <= level) {
    const graph = create<Graph>();
    graph.table = create<List<Lanes | null>>();
    world.graphs.push(graph);
  }
  return world.graphs.at(level);
}

function lanesFor(a: Body, b: Body, colour: i32, kind: LaneKind, blockSize: usize): Lanes {
  const level = levelBetween(a, b);
  const graph = graphAt(level);
  const zone = colour < ZONED_COLOURS ? zoneOf(a, b) : 0;
  const entry = (zone * (DIRECT_COLOUR + 1) + colour) * KINDS + kind;
  while (graph.table.length <= entry) graph.table.push(null);
  let lanes = graph.table.at(entry);
  if (!lanes) {
    lanes = createLanes(kind, blockSize, colour == COLOUR_COUNT ? 4 : 1);
    if (kind <= LaneKind.TwoPoints) {
      lanes.annex = createLanes(kind, offsetof<AnnexBlock>(), lanes.spacing);
    }
    lanes.colour = colour;
    lanes.level = level;
    lanes.rank = rankOf(entry, colour, kind);
    graph.table.put(entry, lanes);
  }
  if (lanes.count == 0) {
    let index = graph.length;
    graph.push(lanes);
    for (; index > 0 && graph.at(index - 1).rank > lanes.rank; index--) {
      graph.put(index, graph.at(index - 1));
    }
    graph.put(index, lanes);
  }
  return lanes;
}

/** Whether a new contact would be one block too many, as when thousands of bodies share a spot. */
export function isGraphFull(a: Body, b: Body): bool {
  return world.overflowCount >= OVERFLOW_LIMIT && freeColour(a, b) == COLOUR_COUNT;
}

export function enterGraph(
  constraint: Constraint,
  kind: LaneKind,
  blockSize: usize,
  direct: bool,
): Lane {
  const a = constraint.bodyA;
  const b = constraint.bodyB;
  const colour = direct ? DIRECT_COLOUR : freeColour(a, b);
  if (a.isDynamic) a.colours |= 1 << colour;
  if (b.isDynamic) b.colours |= 1 << colour;
  world.overflowCount += i32(colour == COLOUR_COUNT);
  const lanes = lanesFor(a, b, colour, kind, blockSize);
  const lane = addLane(lanes, constraint, world.ground);
  if (kind == LaneKind.Rows) return lane;
  if (a.locked || b.locked) lanes.hasLocks = true;
  lane.write(offsetof<SolverBlock>("invMassA"), a.sim.plainInverseMass);
  lane.write(offsetof<SolverBlock>("invInertiaA"), angleOf(a.sim.inverseMass));
  lane.write(offsetof<SolverBlock>("invMassB"), b.sim.plainInverseMass);
  lane.write(offsetof<SolverBlock>("invInertiaB"), angleOf(b.sim.inverseMass));
  return lane;
}

export function leaveGraph(constraint: Constraint): void {
  const lanes = constraint.lanes!;
  constraint.bodyA.colours &= ~(1 << lanes.colour);
  constraint.bodyB.colours &= ~(1 << lanes.colour);
  world.overflowCount -= i32(lanes.colour == COLOUR_COUNT);
  removeLane(constraint, world.ground);
  if (lanes.count > 0) return;
  const graph = world.graphs.at(lanes.level);
  let carried = graph.pop();
  for (let index = graph.length - 1; carried != lanes; index--) {
    const displaced = graph.at(index);
    graph.put(index, carried);
    carried = displaced;
  }
}

/** How many times stiffer contacts can be with this many fine substeps for each of the world's. */
export function stiffnessWith(substeps: f64): f64 {
  return substeps * substeps * (FINE_CONTACT_PUSH / CONTACT_PUSH);
}
