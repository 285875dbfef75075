import { sortJoints } from "./assemblies/sorting";
import { listFineBodies } from "./bodies/levels";
import { showPoses } from "./bodies/pose";
import { updatePairs } from "./broadphase/boxes";
import { coolContacts } from "./contacts/pending";
import { endCorrections } from "./direct/passes";
import { freezeBlownUpBodies } from "./edits/body";
import { applyFields, wakeAttracted } from "./forces/fields";
import { applyGroundFriction } from "./forces/ground-friction";
import { prepareBodies } from "./forces/prepare";
import { beforeSubstep, stageEnded } from "./host";
import { holdStuckPairs } from "./impacts/hand-over";
import { resolveImpacts } from "./impacts/resolve";
import { surveyIslands } from "./islands/survey";
import { prepareJoints } from "./joints/lifecycle";
import { updateContacts, updateStaleContacts } from "./narrowphase/update";
import { Agenda, localAgenda } from "./records/agenda";
import { Phase, world } from "./records/world";
import { findBrokenJoints } from "./reports/breaking";
import { findPartings, findTouches, reportBlows } from "./reports/hits";
import { reportImpacts } from "./reports/impacts";
import { takeUpListeners } from "./reports/listeners";
import { findEntries } from "./reports/sensors";
import { closeJoints } from "./solver/closing";
import { commitBodies } from "./solver/commit";
import { correctFineMoves, relaxFineLevels, solveFineLevels } from "./solver/fine-levels";
import { integratePositions, integrateVelocities } from "./solver/integrate";
import { relax, solve, warmStart } from "./solver/passes";
import { projectOverlaps } from "./solver/projection";

export enum Stage {
  Forces,
  Pairs,
  Contacts,
  Islands,
  Integration,
  Solver,
  Impacts,
  Events,
}

export function step(): void {
  wakeAttracted();
  const agenda = localAgenda();
  world.agenda = agenda;
  world.phase = Phase.Preparing;
  takeUpListeners();
  sortJoints();
  prepareBodies();
  mark(Stage.Forces);
  updatePairs();
  mark(Stage.Pairs);
  updateContacts(agenda);
  mark(Stage.Contacts);
  surveyIslands(agenda);
  updateStaleContacts(agenda);
  listFineBodies(agenda);
  mark(Stage.Islands);
  prepareJoints();
  mark(Stage.Solver);

  world.phase = Phase.Substeps;
  world.warmStartStale = true;
  for (let left = world.substeps - 1; left >= 0; left--) substep(left, agenda);
  coolContacts(agenda);
  projectOverlaps(agenda);
  closeJoints(agenda);
  commitBodies(agenda);
  world.phase = Phase.Idle;
  mark(Stage.Integration);
  findTouches(false);
  reportBlows();
  reportImpacts(agenda);
  world.agenda = null;
  findPartings();
  findBrokenJoints();
  freezeBlownUpBodies(agenda);
  world.stepCount++;
  mark(Stage.Events);
}

function substep(left: i32, agenda: Agenda): void {
  world.substepsLeft = left;
  const hasFields = world.fields.length > 0;
  if (world.callsSubstepHandlers) applyUserForces(agenda);
  if (hasFields && !world.isFirstSubstep) applyFields();
  mark(Stage.Forces);
  integrateVelocities(!world.warmStartStale);
  mark(Stage.Integration);
  if (world.warmStartStale) warmStart(0, world.isFirstSubstep);
  world.warmStartStale = false;
  if (hasFields) applyGroundFriction();
  solveFineLevels(agenda);
  solve(0);
  mark(Stage.Solver);
  integratePositions(agenda);
  correctFineMoves(agenda);
  for (let level = 0; level < world.graphs.length; level++) endCorrections(level);
  mark(Stage.Integration);
  resolveImpacts(agenda);
  findEntries(agenda);
  mark(Stage.Impacts);
  relaxFineLevels(agenda);
  relax(0);
  holdStuckPairs(agenda);
  mark(Stage.Solver);
}

function applyUserForces(agenda: Agenda): void {
  showPoses(true);
  beforeSubstep();
  showPoses(false);
  updateStaleContacts(agenda);
}

/** @inline */
function mark(stage: Stage): void {
  if (world.profiling) stageEnded(stage);
}
