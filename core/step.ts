import { commitBodies, freezeBlownUpBodies } from "./bodies/commit";
import { integratePositions, integrateVelocities } from "./bodies/integrate";
import { showPoses } from "./bodies/pose";
import { prepareBodies } from "./bodies/prepare";
import { updatePairs } from "./broadphase/boxes";
import { rescueCrushedBodies } from "./contacts/crush";
import { updateContacts, updateStaleContacts } from "./contacts/update";
import { takeUpListeners } from "./events/listeners";
import { findEntries } from "./events/sensors";
import { findPartings, findTouches } from "./events/touches";
import { applyFields, wakeAttracted } from "./forces/fields";
import { applyGroundFriction } from "./forces/ground-friction";
import { beforeSubstep, stageEnded } from "./host";
import { holdStuckPairs, resolveImpacts } from "./impacts/resolve";
import { coolContacts } from "./impacts/schedule";
import { surveyIslands } from "./islands/survey";
import { findBrokenJoints } from "./joints/breaking";
import { prepareJoints } from "./joints/lifecycle";
import { correctFineMoves, listFineBodies, relaxFineLevels } from "./solver/fine-levels";
import { solveFineLevels } from "./solver/fine-levels";
import { relax, solve, warmStart } from "./solver/passes";
import { Phase, world } from "./world";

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
  world.phase = Phase.Preparing;
  takeUpListeners();
  prepareBodies();
  mark(Stage.Forces);
  updatePairs();
  mark(Stage.Pairs);
  updateContacts();
  mark(Stage.Contacts);
  surveyIslands();
  listFineBodies();
  mark(Stage.Islands);
  prepareJoints();
  mark(Stage.Solver);

  world.phase = Phase.Substeps;
  world.warmStartStale = true;
  for (let left = world.substeps - 1; left >= 0; left--) substep(left);
  coolContacts();
  rescueCrushedBodies();
  commitBodies();
  world.phase = Phase.Idle;
  mark(Stage.Integration);
  findTouches(false);
  findPartings();
  findBrokenJoints();
  freezeBlownUpBodies();
  world.stepCount++;
  mark(Stage.Events);
}

function substep(left: i32): void {
  world.substepsLeft = left;
  const hasFields = world.fields.length > 0;
  if (world.callsSubstepHandlers) applyUserForces();
  if (hasFields && !world.isFirstSubstep) applyFields();
  mark(Stage.Forces);
  integrateVelocities(!world.warmStartStale);
  mark(Stage.Integration);
  if (world.warmStartStale) warmStart(0, world.isFirstSubstep);
  world.warmStartStale = false;
  if (hasFields) applyGroundFriction();
  solveFineLevels();
  solve(0);
  mark(Stage.Solver);
  integratePositions();
  correctFineMoves();
  mark(Stage.Integration);
  resolveImpacts();
  findEntries();
  mark(Stage.Impacts);
  relaxFineLevels();
  relax(0);
  holdStuckPairs();
  mark(Stage.Solver);
}

function applyUserForces(): void {
  showPoses(true);
  beforeSubstep();
  showPoses(false);
  updateStaleContacts();
}

/** @inline */
function mark(stage: Stage): void {
  if (world.profiling) stageEnded(stage);
}
