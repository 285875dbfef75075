// Checks the blocks of constraints, and their colouring.
import { checkIndex } from "../checked";
import { levelBetween } from "../graph/graph";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Body } from "../records/body";
import { PointBlock } from "../records/contact-blocks";
import { Constraint, Graph, Lane, LaneKind, Lanes, SolverBlock } from "../records/lanes";
import { world } from "../records/world";
import { COLOUR_COUNT } from "../tuning";
import { Ledger } from "./ledger";

export function checkOwnsLane(constraint: Constraint): void {
  checkIndex(constraint.slot, constraint.lanes!.count);
  assert(constraint.lane.owner == constraint, "a constraint's lane is another's");
}

export function checkLanes(ledger: Ledger): void {
  ledger.claimBuffer(world.watched);
  for (let zone = 0; zone < world.watched.length; zone++)
    checkBlocks(world.watched.at(zone), ledger);
  ledger.claimBuffer(world.graphs);
  // The colours that each awake body's constraints really have.
  const colours = localList<u32>();
  for (let index = 0; index < world.awake.length; index++) colours.push(0);
  let overflow = 0;
  for (let level = 0; level < world.graphs.length; level++)
    overflow += checkGraph(world.graphs.at(level), colours, ledger);
  assert(overflow == world.overflowCount, "the count of constraints with no colour is wrong");
  for (let index = 0; index < world.bodies.length; index++) {
    const body = world.bodies.at(index);
    const held = body.isAwake ? colours.at(body.awakeIndex) : 0;
    assert(
      (body.colours & ((1 << COLOUR_COUNT) - 1)) == held,
      "a body's colours are not its constraints'",
    );
  }
}

/** Returns how many of its constraints have no colour. */
function checkGraph(graph: Graph, colours: List<u32>, ledger: Ledger): i32 {
  ledger.claimBuffer(graph);
  ledger.claimBuffer(graph.table);
  let inUse = 0;
  for (let entry = 0; entry < graph.table.length; entry++) {
    const lanes = graph.table.at(entry);
    if (!lanes) continue;
    checkBlocks(lanes, ledger);
    inUse += i32(lanes.count > 0);
  }
  assert(inUse == graph.length, "lanes in use are left out of the order of solving");
  let overflow = 0;
  for (let index = 0; index < graph.length; index++) {
    const lanes = graph.at(index);
    assert(
      lanes.count > 0 && (index == 0 || graph.at(index - 1).rank < lanes.rank),
      "the order of solving is damaged",
    );
    if (lanes.colour == COLOUR_COUNT) overflow += lanes.count / lanes.spacing;
    for (let slot = 0; slot < lanes.count; slot += lanes.spacing)
      checkSolved(lanes, lanes.lane(slot), colours);
  }
  return overflow;
}

function checkBlocks(lanes: Lanes, ledger: Ledger): void {
  ledger.claimBuffer(lanes);
  const slots = (lanes.count + 3) & ~3;
  assert(lanes.size == ((slots >> 2) as usize) * lanes.blockSize, "blocks do not fit their lanes");
  for (let slot = 0; slot < slots; slot++) {
    const lane = lanes.lane(slot);
    const owner = lane.owner;
    if (slot >= lanes.count || slot % lanes.spacing != 0) {
      assert(
        changetype<usize>(owner) == 0 && lane.bodyA == world.ground && lane.bodyB == world.ground,
        "an empty lane is in use",
      );
      continue;
    }
    assert(
      owner.slot == slot && (owner.lanes == lanes || owner.lanes!.annex == lanes),
      "a lane's owner is elsewhere",
    );
    assert(
      lane.bodyA == owner.bodyA && lane.bodyB == owner.bodyB,
      "a lane holds other bodies than its owner",
    );
  }
  const annex = lanes.annex;
  if (!annex) return;
  assert(annex.count == lanes.count, "an annex is out of step");
  checkBlocks(annex, ledger);
}

function checkSolved(lanes: Lanes, lane: Lane, colours: List<u32>): void {
  const a = lane.bodyA;
  const b = lane.bodyB;
  assert(lanes.level == levelBetween(a, b), "a constraint is at another level than its bodies");
  noteColour(a, lanes.colour, colours);
  noteColour(b, lanes.colour, colours);
  if (lanes.kind == LaneKind.Rows) return;
  assert(
    lane.read(offsetof<SolverBlock>("invMassA")) == a.sim.plainInverseMass &&
      lane.read(offsetof<SolverBlock>("invMassB")) == b.sim.plainInverseMass,
    "a lane's masses are out of date",
  );
  if (lanes.kind > LaneKind.TwoPoints) return;
  const impulse = lane.read(offsetof<PointBlock>("impulse"));
  assert(
    (impulse >= 0 || lanes.isDirect) && isFinite(impulse + lane.read(offsetof<PointBlock>("gap"))),
    "a contact pulls, or is not finite",
  );
}

function noteColour(body: Body, colour: i32, colours: List<u32>): void {
  if (!body.isDynamic || colour >= COLOUR_COUNT) return;
  const held = colours.at(body.awakeIndex);
  assert(!(held & (1 << colour)), "two constraints of one colour share a body");
  colours.put(body.awakeIndex, held | (1 << colour));
}
