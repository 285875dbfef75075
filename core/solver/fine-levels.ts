// Bodies at level n take 2^n fine substeps within each of the world's. The last of those ends
// together with the world's: its move is the common one, so impacts treat all bodies alike.
import { Body, BodyType } from "../bodies/body";
import { add, scale, sub, zero } from "../math/wide";
import { scratchList } from "../memory/list";
import { world } from "../world";
import { substepAt } from "./graph";
import { relax, solve, warmStart } from "./passes";

export const fineBodies = scratchList<Body>();
const kinematicBodies = scratchList<Body>();
const members = scratchList<Body>();

export function listFineBodies(): void {
  fineBodies.clear();
  kinematicBodies.clear();
  if (world.graphs.length == 1) return;
  for (let index = 0; index < world.awake.length; index++) {
    const body = world.awake.at(index);
    if (body.level > 0) fineBodies.push(body);
    else if (body.type == BodyType.Kinematic) kinematicBodies.push(body);
  }
}

/** One bit for each level in use. */
function levelsInUse(): i32 {
  let levels = 0;
  for (let index = 0; index < fineBodies.length; index++) {
    levels |= 1 << (fineBodies.at(index).level as i32);
  }
  return levels;
}

/** Swaps between "velocity without coarse impulses" and "coarse impulses". It is its own inverse. */
function setCoarseImpulsesAside(): void {
  for (let index = 0; index < fineBodies.length; index++) {
    const body = fineBodies.at(index);
    body.unconstrained = sub(body.velocity, body.unconstrained);
  }
}

/** Runs every fine substep, up to the solve of the last. */
export function solveFineLevels(): void {
  if (fineBodies.length == 0) return;
  setCoarseImpulsesAside();
  for (let levels = levelsInUse(); levels; levels &= levels - 1) solveLevel(ctz(levels));
  setCoarseImpulsesAside();
}

function solveLevel(level: i32): void {
  const count = 1 << level;
  const time = substepAt(level);
  members.clear();
  for (let index = 0; index < fineBodies.length; index++) {
    const body = fineBodies.at(index);
    if (body.level != level) continue;
    // Forces and coarse impulses are taken back, to be dealt out evenly.
    const gain = add(body.pull, body.unconstrained);
    body.velocity = sub(body.velocity, gain);
    body.stride = scale(gain, 1.0 / count);
    body.movedEarlier = zero();
    members.push(body);
  }
  for (let substep = 1; ; substep++) {
    for (let index = 0; index < members.length; index++) {
      const body = members.at(index);
      body.velocity = add(body.velocity, body.stride);
    }
    warmStart(level);
    solve(level);
    if (substep == count) break;
    for (let index = 0; index < members.length; index++) {
      const body = members.at(index);
      move(body, time);
      body.movedEarlier = add(body.movedEarlier, body.moved);
    }
    moveKinematicBodies(time);
    relax(level);
  }
  moveKinematicBodies(time - world.substepTime);
}

/** @inline */
function move(body: Body, time: f64): void {
  body.moved = scale(body.velocity, time);
  body.delta = add(body.delta, body.moved);
}

function moveKinematicBodies(time: f64): void {
  for (let index = 0; index < kinematicBodies.length; index++)
    move(kinematicBodies.at(index), time);
}

/** Ends the last fine substep. Its lanes have seen the earlier moves already. */
export function relaxFineLevels(): void {
  if (fineBodies.length == 0) return;
  setCoarseImpulsesAside();
  addEarlierMoves(-1);
  for (let levels = levelsInUse(); levels; levels &= levels - 1) {
    showKinematicMoves(substepAt(ctz(levels)));
    relax(ctz(levels));
  }
  showKinematicMoves(world.substepTime);
  addEarlierMoves(1);
  setCoarseImpulsesAside();
}

function addEarlierMoves(sign: f64): void {
  for (let index = 0; index < fineBodies.length; index++) {
    const body = fineBodies.at(index);
    body.moved = add(body.moved, scale(body.movedEarlier, sign));
  }
}

function showKinematicMoves(time: f64): void {
  for (let index = 0; index < kinematicBodies.length; index++) {
    const body = kinematicBodies.at(index);
    body.moved = scale(body.velocity, time);
  }
}
