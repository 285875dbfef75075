// Every few steps, finds the islands of bodies that lean on or hang from each other, and decides
// which may sleep and which need finer substeps. Only flags on their bodies are kept in between.
import { fetchAwakeBodies } from "../bodies/prefetch";
import { fallAsleep, isDrifting, updateStillSpeed } from "../bodies/sleep";
import { bearsDown, massRatio } from "../contacts/mass-ratio";
import { graphAt, substepAt } from "../graph/graph";
import { motion } from "../math/motion";
import { List, Table } from "../memory/list";
import { localList, localTable } from "../memory/locals";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Joint, JointKind } from "../records/joint";
import { Lane, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { BODIES_PER_SURVEY_STEP, BRIEF_LOAD_FACTOR, CRUSHING_RATIO, EXTRA_WORK } from "../tuning";
import { MOST_CUTBACKS, MOST_STEPS_BETWEEN_SURVEYS, SHORTEST_SWAYING_STACK } from "../tuning";
import { STEPS_BETWEEN_COARSENINGS, TIME_TO_SLEEP } from "../tuning";
import { Group, groupOf, resetGroups, unite } from "./groups";
import { affords, contactStrain, crushingOf, demandOf, expectedStrain, isStack } from "./stiffness";
import { jointStrain, levelFor, regraph } from "./stiffness";

export function surveyIslands(agenda: Agenda): void {
  if (world.stepsToSurvey-- > 0) return;
  updateStillSpeed();

  world.stepsToSurvey = min(
    MOST_STEPS_BETWEEN_SURVEYS,
    1 + world.awake.length / BODIES_PER_SURVEY_STEP,
  );
  fetchAwakeBodies();
  const islands = localTable<Group>();
  // Held together by joints and crushing contacts alone: a chain stays stiff when it hits a heap.
  const clusters = localTable<Group>();
  const sleepers = localList<Body>();
  const relevelled = localList<Body>();
  resetGroups(islands, world.awake.length);
  resetGroups(clusters, world.awake.length);
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      const lanes = graph.at(index);
      if (lanes.kind <= LaneKind.TwoPoints) addContacts(lanes, islands, clusters);
      else addJoints(lanes, islands, clusters);
    }
  }
  for (let index = 0; index < world.awake.length; index++)
    addBody(world.awake.at(index), islands, clusters);
  let cutbacks = 0;
  while (
    chooseLevels(islands, cutbacks, true) + chooseLevels(clusters, cutbacks, false) > EXTRA_WORK &&
    cutbacks < MOST_CUTBACKS
  )
    cutbacks++;
  for (let index = 0; index < world.awake.length; index++)
    judge(world.awake.at(index), cutbacks, islands, clusters, sleepers, relevelled);
  while (sleepers.length > 0) fallAsleep(sleepers.pop());
  while (relevelled.length > 0) regraph(relevelled.pop(), agenda);
}

/** @inline */
function link(groups: Table<Group>, lane: Lane, strain: f64): Group {
  const a = lane.bodyA.isDynamic ? lane.bodyA : lane.bodyB;
  const b = lane.bodyB.isDynamic ? lane.bodyB : lane.bodyA;
  const group = unite(groups, a.awakeIndex, b.awakeIndex);
  group.constraints++;
  group.loaded += i32(strain > 0);
  group.strain += strain as f32;
  if (a == b) {
    const holder = lane.bodyA == a ? lane.bodyB : lane.bodyA;
    group.held = true;
    if (strain > 0) group.supported = true;
    // A kinematic body sleeps first, so that no lane is left between it and a sleeper.
    if (holder.isAwake) group.restless = true;
  }
  return group;
}

function addContacts(lanes: Lanes, islands: Table<Group>, clusters: Table<Group>): void {
  const flat = lanes.kind == LaneKind.TwoPoints;
  const rate = 1 / substepAt(lanes.level);
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const lane = lanes.lane(slot);
    let impulse = lane.read(offsetof<PointBlock>("impulse"));
    if (flat) impulse += lane.read(offsetof<TwoPointBlock>("secondImpulse"));
    const island = link(islands, lane, contactStrain(lane.bodyA, lane.bodyB, impulse * rate));
    island.flat += i32(flat) & i32(impulse > 0);
    const ratio = massRatio(lane.bodyA, lane.bodyB);
    if (ratio > CRUSHING_RATIO && bearsDown(lane))
      noteRatio(lane, link(clusters, lane, 0), crushingOf(lane, ratio), islands);
  }
}

function addJoints(lanes: Lanes, islands: Table<Group>, clusters: Table<Group>): void {
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const lane = lanes.lane(slot);
    const joint = changetype<Joint>(lane.owner);
    const island = link(islands, lane, 0);
    if (joint.keepsAwake) island.restless = true;
    if (joint.kind == JointKind.Pulley) island.held = true;
    const anchored = !lane.bodyA.isDynamic || !lane.bodyB.isDynamic;
    if (anchored) island.supported = true;
    const strain = joint.isSoft ? 0 : jointStrain(joint);
    const cluster = link(clusters, lane, strain);
    if (strain == 0 && !joint.isSoft) {
      cluster.strain += expectedStrain(joint) as f32;
      if (anchored) cluster.supported = true;
    }
    const ratio = massRatio(lane.bodyA, lane.bodyB);
    if (ratio > CRUSHING_RATIO && !joint.isSoft) noteRatio(lane, cluster, ratio, islands);
  }
}

function noteRatio(lane: Lane, cluster: Group, ratio: f64, islands: Table<Group>): void {
  const island = groupOf(islands, lane.bodyA.awakeIndex);
  cluster.massRatio = max(cluster.massRatio, ratio as f32);
  // A small island is refined whole, so that the load is not just passed on to a coarse contact.
  if (lane.owner.lanes!.kind <= LaneKind.TwoPoints) {
    island.massRatio = max(island.massRatio, ratio as f32);
  }
}

/** @inline */
function addBody(body: Body, islands: Table<Group>, clusters: Table<Group>): void {
  const island = groupOf(islands, body.awakeIndex);
  const cluster = groupOf(clusters, body.awakeIndex);
  if (body.stillTime < TIME_TO_SLEEP) island.restless = true;
  else if (isDrifting(body)) island.drifting = true;
  if (body.strained) island.wasStrained = true;
  if (!island.held && !feelsOnlyGravity(body)) island.held = true;
  if (cluster.constraints == 0) island.level = max(island.level, body.level);
  else cluster.level = max(cluster.level, body.level);
}

function feelsOnlyGravity(body: Body): bool {
  const gravity = motion(world.gravityX, world.gravityY, 0);
  const pulledOtherwise = v128.any_true(f32x4.ne(body.plan.acceleration, gravity));
  return !pulledOtherwise && !body.damped && !body.kickedLately;
}

/** Notes the level that each group wants, and returns the extra substeps of all their constraints. */
function chooseLevels(groups: Table<Group>, cutbacks: i32, areIslands: bool): i32 {
  let work = 0;
  for (let index = 0, count = groups.length; index < count; index++) {
    const group = groups.at(index);
    if (group.parent != index || group.constraints == 0) continue;
    let demand = demandOf(group, cutbacks);
    group.strained = demand > 1;
    const isHeap = areIslands && !isStack(group) && group.massRatio == 0;
    if (isHeap && !group.wasStrained) demand /= BRIEF_LOAD_FACTOR;
    const level = levelFor(group, demand, cutbacks);
    group.wanted = level as u8;
    work += (group.constraints << level) - group.constraints;
  }
  return work;
}

/** @inline */
function judge(
  body: Body,
  cutbacks: i32,
  islands: Table<Group>,
  clusters: Table<Group>,
  sleepers: List<Body>,
  relevelled: List<Body>,
): void {
  const island = groupOf(islands, body.awakeIndex);
  if (!island.restless && (island.supported || !island.drifting)) {
    sleepers.push(body);
    return;
  }
  const cluster = groupOf(clusters, body.awakeIndex);
  const level = max(island.wanted, cluster.wanted) as i32;
  body.strained = island.strained;
  body.kickedLately = false;
  body.path.airborne = !island.held && island.constraints > 0;
  if (level == body.level) return;
  const maySwing =
    cluster.constraints > 0 || (isStack(island) && island.loaded > SHORTEST_SWAYING_STACK);
  const coarsens =
    cutbacks > 0 || world.stepCount % STEPS_BETWEEN_COARSENINGS <= world.stepsToSurvey;
  const affordable = affords(island, body.level) || affords(cluster, body.level);
  if (level < i32(body.level) && maySwing && !coarsens && affordable) return;
  body.level = level as u8;
  if (level > 0) world.mayHaveFineBodies = true;
  graphAt(level);
  relevelled.push(body);
}
