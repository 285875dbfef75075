// Checks the bodies, with their racks, lists, shapes and joints.
import { splat, zero } from "../math/wide";
import { heap } from "../memory/heap";
import { CELL, RACK, SHELF, WORLD_ADDRESS } from "../memory/space";
import { Body, BodyType, Hold } from "../records/body";
import { Joint, jointBytes } from "../records/joint";
import { Piece, Shape, pieceBytes } from "../records/shape";
import { world } from "../records/world";
import { NEGLIGIBLE } from "../tuning";
import { checkAssemblyOf } from "./assemblies";
import { checkOwnsLane } from "./lanes";
import { Ledger } from "./ledger";

export function checkBodies(ledger: Ledger): void {
  ledger.claimBuffer(world.bodies);
  ledger.claimBuffer(world.awake);
  checkRacks(ledger);
  checkAtRest(world.ground);
  assert(
    world.ground.sim.x == 0 && world.ground.sim.y == 0 && world.ground.sim.cos == 1,
    "the ground has moved",
  );
  let awake = 0;
  let breakable = 0;
  for (let index = 0; index < world.bodies.length; index++) {
    const body = world.bodies.at(index);
    assert(body.index == index && isCell(changetype<usize>(body)), "the list of bodies is damaged");
    checkMotion(body);
    checkShapes(body, ledger);
    checkIgnored(body, ledger);
    checkAssemblyOf(body, ledger);
    breakable += checkJoints(body, ledger);
    awake += i32(body.isAwake);
  }
  assert(awake == world.awake.length, "the awake list holds a stranger");
  assert(breakable == world.breakableJoints, "the count of breakable joints is wrong");
}

function isCell(address: usize): bool {
  if (address % CELL != 0) return false;
  if (address - WORLD_ADDRESS < SHELF) return true;
  for (let index = 0; index < world.laterRacks.length; index++) {
    if (address - world.laterRacks.at(index) < SHELF) return true;
  }
  return false;
}

function checkRacks(ledger: Ledger): void {
  const racks = world.laterRacks;
  ledger.claimBuffer(racks);
  for (let index = 0; index < racks.length; index++) ledger.claimBytes(racks.at(index), RACK);
  const cells = (racks.length + 1) * ((SHELF / CELL) as i32);
  let counted = 1 + world.bodies.length + (((heap.freshEnd - heap.freshCell) / CELL) as i32);
  for (let cell = world.freeCell; cell != 0 && counted <= cells; cell = load<usize>(cell)) {
    assert(isCell(cell) && !changetype<Body>(cell).isRacked, "a free cell is in use");
    counted++;
  }
  assert(counted == cells, "the cells of the racks do not add up");
}

/** @inline */
function isFiniteMotion(value: v128): bool {
  return i32x4.all_true(f32x4.lt(f32x4.abs(value), splat(Infinity)));
}

/** @inline */
function isZero(value: v128): bool {
  return i32x4.all_true(f32x4.eq(value, zero()));
}

function checkMotion(body: Body): void {
  const sim = body.sim;
  assert(i32(body.type) <= BodyType.Dynamic, "a body is of no type");
  assert(body.level <= 8 && body.path.stiffness < 1e6, "a body takes far too many substeps");
  assert(
    isFinite(sim.x + sim.y + sim.angle + body.pose.originX + body.pose.originY),
    "a pose is not finite",
  );
  assert(
    Math.abs(sim.cos * sim.cos + sim.sin * sim.sin - 1) < NEGLIGIBLE,
    "a rotation is not of length 1",
  );
  assert(isFiniteMotion(body.state.velocity), "a velocity is not finite");
  assert(
    isFiniteMotion(sim.inverseMass) && sim.plainInverseMass > 0 == body.isDynamic,
    "a mass does not fit its body's type",
  );
  assert(
    isZero(body.path.delta) &&
      isZero(body.impacts.deflection) &&
      !body.impacts.struck &&
      body.impacts.hold == Hold.None,
    "a step has left motion behind",
  );
  assert(
    isZero(f32x4.sub(body.state.velocity, body.allowed(body.state.velocity))),
    "a body moves along a locked axis",
  );
  if (body.disabled) {
    assert(!body.isAwake && !body.asleep && body.filtered, "a disabled body takes part");
    return;
  }
  if (!body.isAwake) {
    assert(
      body.asleep == (body.type != BodyType.Static),
      "a body is neither awake, asleep nor static",
    );
    checkAtRest(body);
    return;
  }
  assert(body.type != BodyType.Static && !body.asleep, "a static or sleeping body is awake");
  assert(world.awake.at(body.awakeIndex) == body, "the awake list is damaged");
}

function checkAtRest(body: Body): void {
  assert(
    isZero(body.state.velocity) &&
      isZero(body.state.moved) &&
      isZero(body.plan.travel) &&
      isZero(body.plan.advance),
    "a body at rest moves",
  );
}

function checkIgnored(body: Body, ledger: Ledger): void {
  const ignored = body.options.ignored;
  if (!ignored) return;
  ledger.claimBuffer(ignored);
  for (let index = 0; index < ignored.length; index++) {
    const theirs = ignored.at(index).options.ignored;
    assert(body.filtered && theirs != null && theirs.indexOf(body) >= 0, "only one body ignores");
  }
}

function checkShapes(body: Body, ledger: Ledger): void {
  let piece = body.firstPiece;
  let previousShape: Shape | null = null;
  let previousPiece: Piece | null = null;
  let pieces = 0;
  for (let shape = body.firstShape; shape; shape = shape!.next) {
    ledger.claim(shape);
    assert(
      shape.body == body && shape.previous == previousShape && shape.firstPiece == piece,
      "a list of shapes is damaged",
    );
    for (; piece && piece.shape == shape; piece = piece!.next) {
      ledger.claimBytes(changetype<usize>(piece), pieceBytes(piece.groupCount));
      assert(
        piece.body == body && piece.previous == previousPiece && piece.batch == 0,
        "a list of pieces is damaged",
      );
      assert(piece.parent != null, "a piece is in no tree");
      previousPiece = piece;
      pieces++;
    }
    previousShape = shape;
  }
  assert(!piece && pieces == body.pieceCount, "a piece belongs to no shape");
}

/** Returns how many of those that have it as their B are breakable. */
function checkJoints(body: Body, ledger: Ledger): i32 {
  let breakable = 0;
  let previous: Joint | null = null;
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
    const isB = joint.bodyB == body;
    assert(isB != (joint.bodyA == body), "a joint is listed at a stranger");
    assert(
      changetype<usize>(isB ? joint.previousB : joint.previousA) == changetype<usize>(previous),
      "a list of joints is damaged",
    );
    previous = joint;
    assert(
      !body.isDynamic || (body.isAwake && !joint.suspended) == (joint.lanes != null),
      "a joint and its body do not sleep together",
    );
    if (!isB) continue;
    ledger.claimBytes(changetype<usize>(joint), jointBytes(joint.rowCount));
    if (joint.lanes) checkOwnsLane(joint);
    breakable += i32(joint.breakable);
  }
  return breakable;
}
