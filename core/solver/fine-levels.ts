// Bodies at level n take 2^n fine substeps within each of the world's. The last of those ends
// together with the world's: its move is the common one, so impacts treat all bodies alike.
import { Body, BodyType } from "../bodies/body";
import { motion } from "../math/motion";
import { add, scale, sub, zero } from "../math/wide";
import { scratchList, scratchTable } from "../memory/list";
import { Phase, world } from "../world";
import { substepAt } from "./graph";
import { relax, solve, warmStart } from "./passes";

@unmanaged
class FineBody {
  /** What forces and coarse constraints add to its velocity in each fine substep. */
  gain: v128;
  /** Its displacement in this substep before the last fine one. */
  movedEarlier: v128;
  /** What coarse constraints have done to its velocity in this substep. */
  coarseChange: v128;
  body: Body;
  level: i32;
  unused: u64;
}

const fineBodies = scratchTable<FineBody>();
const members = scratchList<FineBody>();
const kinematicBodies = scratchList<Body>();

/** One bit for each level in use. */
let levelsInUse = 0;

export function listFineBodies(): void {
  fineBodies.clear();
  kinematicBodies.clear();
  levelsInUse = 0;
  if (!world.mayHaveFineBodies) return;
  for (let index = 0; index < world.awake.length; index++) {
    const body = world.awake.at(index);
    if (body.level > 0) addFineBody(body);
    else if (body.type == BodyType.Kinematic) kinematicBodies.push(body);
  }
  world.mayHaveFineBodies = levelsInUse != 0;
}

/** For a body above level 0 that has just joined the awake list. */
export function wakeFineBody(body: Body): void {
  world.mayHaveFineBodies = true;
  if (world.phase != Phase.Substeps) return;
  if (levelsInUse == 0) listFineBodies();
  else addFineBody(body);
}

function addFineBody(body: Body): void {
  const fine = fineBodies.add();
  fine.body = body;
  fine.level = body.level;
  fine.movedEarlier = zero();
  levelsInUse |= 1 << fine.level;
}

function setCoarseImpulsesAside(): void {
  for (let index = 0; index < fineBodies.length; index++) {
    const fine = fineBodies.at(index);
    fine.coarseChange = sub(fine.body.state.velocity, fine.body.state.unconstrained);
  }
}

/** What the fine constraints did counts as a force, so that the coarse warm start leaves it out. */
function takeCoarseImpulsesBack(): void {
  for (let index = 0; index < fineBodies.length; index++) {
    const fine = fineBodies.at(index);
    fine.body.state.unconstrained = sub(fine.body.state.velocity, fine.coarseChange);
  }
}

/** Runs every fine substep, up to the solve of the last. */
export function solveFineLevels(): void {
  if (levelsInUse == 0) return;
  setCoarseImpulsesAside();
  for (let levels = levelsInUse; levels; levels &= levels - 1) solveLevel(ctz(levels));
  takeCoarseImpulsesBack();
}

function solveLevel(level: i32): void {
  const count = 1 << level;
  const time = substepAt(level);
  members.clear();
  for (let index = 0; index < fineBodies.length; index++) {
    const fine = fineBodies.at(index);
    if (fine.level != level) continue;
    // Forces and coarse impulses are taken back, to be dealt out evenly.
    const gain = add(fine.body.state.pull, fine.coarseChange);
    fine.gain = scale(gain, 1.0 / count);
    fine.body.state.velocity = add(sub(fine.body.state.velocity, gain), fine.gain);
    fine.movedEarlier = zero();
    members.push(fine);
  }
  for (let substep = 1; ; substep++) {
    warmStart(level, substep == 1 && world.isFirstSubstep);
    solve(level);
    if (substep == count) break;
    for (let index = 0; index < members.length; index++) {
      const fine = members.at(index);
      fine.movedEarlier = add(fine.movedEarlier, move(fine.body, time));
    }
    moveKinematicBodies(time);
    relax(level);
    for (let index = 0; index < members.length; index++) {
      const fine = members.at(index);
      fine.body.state.velocity = add(fine.body.state.velocity, fine.gain);
    }
  }
  moveKinematicBodies(time - world.substepTime);
}

/** @inline */
function move(body: Body, time: f64): v128 {
  const moved = scale(body.state.velocity, time);
  body.state.moved = moved;
  body.path.delta = add(body.path.delta, moved);
  return moved;
}

function moveKinematicBodies(time: f64): void {
  for (let index = 0; index < kinematicBodies.length; index++)
    move(kinematicBodies.at(index), time);
}

/** Replaces the whole substep's move, which every body has just made, with the last fine one. */
export function correctFineMoves(): void {
  const gravity = motion(world.gravityX, world.gravityY, 0);
  for (let index = 0; index < fineBodies.length; index++) {
    const fine = fineBodies.at(index);
    const body = fine.body;
    body.path.delta = sub(body.path.delta, body.state.moved);
    const time = substepAt(fine.level);
    // The mean velocity of a flight, as in `integratePositions`.
    const lag = scale(gravity, (f64(body.path.airborne) * time * world.substepTime) / 2);
    body.path.delta = sub(body.path.delta, lag);
    body.state.moved = sub(add(move(body, time), fine.movedEarlier), lag);
    body.path.free = false;
  }
}

/** Ends the last fine substep. Its lanes have seen the earlier moves already. */
export function relaxFineLevels(): void {
  if (levelsInUse == 0) return;
  setCoarseImpulsesAside();
  addEarlierMoves(-1);
  for (let levels = levelsInUse; levels; levels &= levels - 1) {
    showKinematicMoves(substepAt(ctz(levels)));
    relax(ctz(levels));
  }
  showKinematicMoves(world.substepTime);
  addEarlierMoves(1);
  takeCoarseImpulsesBack();
}

function addEarlierMoves(sign: f64): void {
  for (let index = 0; index < fineBodies.length; index++) {
    const fine = fineBodies.at(index);
    fine.body.state.moved = add(fine.body.state.moved, scale(fine.movedEarlier, sign));
  }
}

function showKinematicMoves(time: f64): void {
  for (let index = 0; index < kinematicBodies.length; index++) {
    const body = kinematicBodies.at(index);
    body.state.moved = scale(body.state.velocity, time);
  }
}
