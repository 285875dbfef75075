// Bodies at level n take 2^n fine substeps within each of the world's. The last of those ends
// together with the world's: its move is the common one, so impacts treat all bodies alike.
import { endCorrections } from "../direct/passes";
import { substepAt } from "../graph/graph";
import { motion } from "../math/motion";
import { add, scale, sub, zero } from "../math/wide";
import { localList } from "../memory/locals";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { world } from "../records/world";
import { relax, solve, warmStart } from "./passes";

function setCoarseImpulsesAside(agenda: Agenda): void {
  for (let index = 0; index < agenda.fineBodies.length; index++) {
    const fine = agenda.fineBodies.at(index);
    fine.coarseChange = sub(fine.body.state.velocity, fine.body.state.unconstrained);
  }
}

/** What the fine constraints did counts as a force, so that the coarse warm start leaves it out. */
function takeCoarseImpulsesBack(agenda: Agenda): void {
  for (let index = 0; index < agenda.fineBodies.length; index++) {
    const fine = agenda.fineBodies.at(index);
    fine.body.state.unconstrained = sub(fine.body.state.velocity, fine.coarseChange);
  }
}

/** Runs every fine substep, up to the solve of the last. */
export function solveFineLevels(agenda: Agenda): void {
  if (agenda.levelsInUse == 0) return;
  setCoarseImpulsesAside(agenda);
  for (let levels = agenda.levelsInUse; levels; levels &= levels - 1)
    solveLevel(ctz(levels), agenda);
  takeCoarseImpulsesBack(agenda);
}

function solveLevel(level: i32, agenda: Agenda): void {
  // Indices, since a pass can give a contact a new lane, and that can move scratch.
  const members = localList<i32>();
  const count = 1 << level;
  const time = substepAt(level);

  for (let index = 0; index < agenda.fineBodies.length; index++) {
    const fine = agenda.fineBodies.at(index);
    if (fine.level != level) continue;
    // Forces and coarse impulses are taken back, to be dealt out evenly.
    const gain = add(fine.body.state.velocityGain, fine.coarseChange);
    fine.gain = scale(gain, 1.0 / count);
    fine.body.state.velocity = add(sub(fine.body.state.velocity, gain), fine.gain);
    fine.movedEarlier = zero();
    members.push(index);
  }
  for (let substep = 1; ; substep++) {
    warmStart(level, substep == 1 && world.isFirstSubstep);
    solve(level);
    if (substep == count) break;
    for (let index = 0; index < members.length; index++) {
      const fine = agenda.fineBodies.at(members.at(index));
      fine.movedEarlier = add(fine.movedEarlier, move(fine.body, time));
    }
    moveKinematicBodies(time, agenda);
    endCorrections(level);
    relax(level);
    for (let index = 0; index < members.length; index++) {
      const fine = agenda.fineBodies.at(members.at(index));
      fine.body.state.velocity = add(fine.body.state.velocity, fine.gain);
    }
  }
  moveKinematicBodies(time - world.substepTime, agenda);
}

/** @inline */
function move(body: Body, time: f64): v128 {
  const moved = scale(body.state.velocity, time);
  body.state.moved = moved;
  body.path.delta = add(body.path.delta, moved);
  return moved;
}

function moveKinematicBodies(time: f64, agenda: Agenda): void {
  for (let index = 0; index < agenda.kinematicBodies.length; index++)
    move(agenda.kinematicBodies.at(index), time);
}

/** Replaces the whole substep's move, which every body has just made, with the last fine one. */
export function correctFineMoves(agenda: Agenda): void {
  const gravity = motion(world.gravityX, world.gravityY, 0);
  for (let index = 0; index < agenda.fineBodies.length; index++) {
    const fine = agenda.fineBodies.at(index);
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
export function relaxFineLevels(agenda: Agenda): void {
  if (agenda.levelsInUse == 0) return;
  setCoarseImpulsesAside(agenda);
  addEarlierMoves(-1, agenda);
  for (let levels = agenda.levelsInUse; levels; levels &= levels - 1) {
    showKinematicMoves(substepAt(ctz(levels)), agenda);
    relax(ctz(levels));
  }
  showKinematicMoves(world.substepTime, agenda);
  addEarlierMoves(1, agenda);
  takeCoarseImpulsesBack(agenda);
}

function addEarlierMoves(sign: f64, agenda: Agenda): void {
  for (let index = 0; index < agenda.fineBodies.length; index++) {
    const fine = agenda.fineBodies.at(index);
    fine.body.state.moved = add(fine.body.state.moved, scale(fine.movedEarlier, sign));
  }
}

function showKinematicMoves(time: f64, agenda: Agenda): void {
  for (let index = 0; index < agenda.kinematicBodies.length; index++) {
    const body = agenda.kinematicBodies.at(index);
    body.state.moved = scale(body.state.velocity, time);
  }
}
