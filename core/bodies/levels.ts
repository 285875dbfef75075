// Sets and lists the bodies that take finer substeps.
import { graphAt, substepAt } from "../graph/graph";
import { add, scale, sub, zero } from "../math/wide";
import { Agenda } from "../records/agenda";
import { Body, BodyType } from "../records/body";
import { Phase, world } from "../records/world";

export function listFineBodies(agenda: Agenda): void {
  agenda.fineBodies.clear();
  agenda.kinematicBodies.clear();
  agenda.levelsInUse = 0;
  if (!world.mayHaveFineBodies) return;
  for (let index = 0; index < world.awake.length; index++) {
    const body = world.awake.at(index);
    if (body.level > 0) addFineBody(body, agenda);
    else if (body.type == BodyType.Kinematic) agenda.kinematicBodies.push(body);
  }
  world.mayHaveFineBodies = agenda.levelsInUse != 0;
}

/** For an awake body that has just left level 0, or one above it that has just woken. */
export function wakeFineBody(body: Body): void {
  world.mayHaveFineBodies = true;
  if (world.phase != Phase.Substeps) return;
  const agenda = world.agenda!;
  if (agenda.levelsInUse == 0) listFineBodies(agenda);
  else addFineBody(body, agenda);
}

function addFineBody(body: Body, agenda: Agenda): void {
  body.impacts.fineIndex = agenda.fineBodies.length;
  const fine = agenda.fineBodies.add();
  fine.body = body;
  fine.level = body.level;
  fine.movedEarlier = zero();
  agenda.levelsInUse |= 1 << fine.level;
}

/** The part of its move in this substep that the lanes of a level have yet to follow. @inline */
export function unseenMove(body: Body, level: i32, agenda: Agenda): v128 {
  if (level == 0) return body.state.moved;
  return sub(body.state.moved, agenda.fineBodies.at(body.impacts.fineIndex).movedEarlier);
}

/** Has the body's island surveyed in the coming steps. No other island is touched by that. */
export function requestSurveys(body: Body, count: i32): void {
  body.path.surveysDue = max<i32>(body.path.surveysDue, count) as u8;
  world.surveyWanted = true;
}

/** For what the constraints of its own level do to a body. Above level 0, the world's warm start must not repeat that. @inline */
export function changeVelocity(body: Body, change: v128): void {
  body.state.velocity = add(body.state.velocity, change);
  if (body.level > 0) body.state.unconstrained = add(body.state.unconstrained, change);
}

export function setLevel(body: Body, level: i32): void {
  const member = body.settings.member;
  // What its joints give a link is reckoned for one substep. Too much of it would pump up the loads of its contacts.
  if (member) member.applied = scale(member.applied, substepAt(level) / substepAt(body.level));
  body.level = level as u8;
  if (level > 0) world.mayHaveFineBodies = true;
  graphAt(level);
}

/**
 * For a body at level 0 that lands on finer ones. Until the next survey, their contact would be coarse, and sink deep.
 * One that has constraints waits all the same, since those would have to change level too. A group in flight bears
 * no load, so its level is left over from earlier.
 */
export function takeLevelOf(met: Body, body: Body): void {
  if (body.firstLink || body.settings.member || met.path.airborne) return;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      if (contact.isSolved) return;
    }
  }
  body.path.stiffness = met.path.stiffness;
  body.path.recentNeed = met.path.recentNeed;
  setLevel(body, met.level);
  wakeFineBody(body);
}
