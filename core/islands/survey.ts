// Every few steps, finds the islands of bodies that lean on or hang from each other, and decides
// which may sleep and which need finer substeps. Only flags on their bodies are kept in between.
import { setLevel } from "../bodies/levels";
import { plansBriefly } from "../bodies/path";
import { fallAsleep, isDrifting, updateStillSpeed } from "../bodies/sleep";
import { foreseenStrain, inverseMassOf, isExtreme, isFooting } from "../contacts/mass-ratio";
import { harden, mayTouchTwice, pushShareAt, writeSoftness } from "../contacts/softness";
import { substepAt } from "../graph/graph";
import { motion } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { List, Table } from "../memory/list";
import { localList, localTable } from "../memory/locals";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Joint, JointKind } from "../records/joint";
import { Lane, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { DIRECT_COST, STEPS_BETWEEN_SURVEYS, TIME_TO_SLEEP, USUAL_LEVERAGE } from "../tuning";
import { Group, groupOf, resetGroups, unite } from "./groups";
import { spreadSteering } from "./steering";
import { chooseStiffness, contactStrain, crushOf, levelFor, regraph } from "./stiffness";
import { stiffnessForBlow } from "./stiffness";

export function surveyIslands(agenda: Agenda): void {
  const allDue = world.tick % STEPS_BETWEEN_SURVEYS == 0;
  if (!allDue && !world.surveyWanted) return;
  world.surveyWanted = false;
  updateStillSpeed();

  const islands = localTable<Group>();
  const sleepers = localList<Body>();
  const relevelled = localList<Body>();
  resetGroups(islands, world.awake.length);
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      const lanes = graph.at(index);
      if (lanes.kind <= LaneKind.TwoPoints) addContacts(lanes, islands);
      else addJoints(lanes, islands);
    }
  }
  for (let index = 0; index < world.awake.length; index++) addBody(world.awake.at(index), islands);
  chooseAll(islands, allDue);
  if (allDue && world.mayBeSteered) spreadSteering(islands);
  for (let index = 0; index < world.awake.length; index++)
    judge(world.awake.at(index), allDue, islands, sleepers, relevelled);
  while (sleepers.length > 0) fallAsleep(sleepers.pop());
  while (relevelled.length > 0) regraph(relevelled.pop(), agenda);
}

/** @inline */
function link(groups: Table<Group>, a: Body, b: Body): Group {
  const first = select<Body>(a, b, a.isDynamic);
  const second = select<Body>(b, a, b.isDynamic);
  const group = unite(groups, first.awakeIndex, second.awakeIndex);
  group.constraints++;
  if (first == second) {
    group.held = true;
    // A kinematic body sleeps first, so that no lane is left between it and a sleeper.
    if (select<Body>(b, a, a.isDynamic).isAwake) group.restless = true;
  }
  return group;
}

function addContacts(lanes: Lanes, islands: Table<Group>): void {
  const flat = lanes.kind == LaneKind.TwoPoints;
  const rate = 1 / substepAt(lanes.level);
  const pushTime = substepAt(lanes.level) / pushShareAt(lanes.level);
  const stepRate = 1 / world.timeStep;
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const lane = lanes.lane(slot);
    const a = lane.bodyA;
    const b = lane.bodyB;
    const island = link(islands, a, b);
    let impulse = lane.read(offsetof<PointBlock>("impulse"));
    let speed = lane.read(offsetof<PointBlock>("response")) * impulse;
    if (flat) {
      const second = lane.read(offsetof<TwoPointBlock>("secondImpulse"));
      speed = greater(speed, lane.read(offsetof<TwoPointBlock>("secondResponse")) * second);
      impulse += second;
    }
    if (a.isDynamic != b.isDynamic && impulse > 0) island.supported = true;
    if (isFooting(lanes, lane)) {
      island.constraints += DIRECT_COST;
      continue;
    }
    const force = greater(
      impulse * rate,
      lane.read(offsetof<PointBlock>("stepImpulse")) * stepRate,
    );
    // A point far out on a light arm, such as a hammer's handle, gives more than a compact body would.
    const pressing = greater(force * inverseMassOf(lane), (rate / USUAL_LEVERAGE) * speed);
    addStrain(lane, pressing, flat, island);
    harden(lane, speed * pushTime);
  }
}

/** For a contact whose load stands for the acceleration `load`. @inline */
function addStrain(lane: Lane, load: f64, flat: bool, island: Group): void {
  let pressing = load;
  if (mayTouchTwice(lane.bodyA, lane.bodyB)) {
    // Sharers give that many times more, and may give that many times less, since they chatter when solved in turn.
    const sharers = writeSoftness(changetype<Contact>(lane.owner));
    pressing *= sharers * sharers;
  }
  let strain = contactStrain(lane.bodyA, lane.bodyB, pressing);
  if (isExtreme(lane)) {
    const foreseen = foreseenStrain(lane);
    strain = greater(strain, foreseen);
    if (strain > 1) island.crush = greater(island.crush, crushOf(lane, pressing)) as f32;
    if (foreseen > 0) island.blow = greater(island.blow, stiffnessForBlow(lane)) as f32;
  }
  island.strain += strain as f32;
  island.loaded += i32(strain > 0);
  island.flat += i32(flat) & i32(strain > 0);
}

function addJoints(lanes: Lanes, islands: Table<Group>): void {
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const lane = lanes.lane(slot);
    const joint = changetype<Joint>(lane.owner);
    const island = link(islands, lane.bodyA, lane.bodyB);
    if (joint.keepsAwake) island.restless = true;
    if (joint.kind == JointKind.Pulley) island.held = true;
    const anchored = !lane.bodyA.isDynamic || !lane.bodyB.isDynamic;
    if (anchored) island.supported = true;
    if (lanes.isDirect) island.constraints += DIRECT_COST;
  }
}

/** @inline */
function addBody(body: Body, islands: Table<Group>): void {
  const island = groupOf(islands, body.awakeIndex);
  if (body.stillTime < TIME_TO_SLEEP || body.options.sleepless) island.restless = true;
  else if (isDrifting(body)) island.drifting = true;
  if (!island.held && !feelsOnlyGravity(body)) island.held = true;
  if (plansBriefly(body)) island.churns = true;
  if (island.bodies == 0 || body.path.stiffness < island.least) island.least = body.path.stiffness;
  const potential = -world.gravityX * body.sim.x - world.gravityY * body.sim.y;
  island.bottom = island.bodies == 0 ? potential : lesser(island.bottom, potential);
  island.top = island.bodies == 0 ? potential : greater(island.top, potential);
  if (world.mayBeSteered) island.steering = max(island.steering, body.impacts.steering);
  island.mean += (body.path.stiffness - island.mean) / f32(++island.bodies);
  island.recentNeed += (body.path.recentNeed - island.recentNeed) / f32(island.bodies);
  if (body.path.surveysDue == 0) return;
  island.due = true;
  if (--body.path.surveysDue > 0) world.surveyWanted = true;
}

/** A stiffness fades only in regular surveys, or it would fall fastest amid blows, which call for more of them. */
function chooseAll(groups: Table<Group>, isRegular: bool): void {
  for (let index = 0, count = groups.length; index < count; index++) {
    const group = groups.at(index);
    if (group.parent == index && group.constraints > 0) chooseStiffness(group, isRegular);
  }
}

function feelsOnlyGravity(body: Body): bool {
  const gravity = motion(world.gravityX, world.gravityY, 0);
  const pulledOtherwise = v128.any_true(f32x4.ne(body.plan.acceleration, gravity));
  return !pulledOtherwise && !body.damped && !body.kickedLately;
}

/** @inline */
function judge(
  body: Body,
  allDue: bool,
  islands: Table<Group>,
  sleepers: List<Body>,
  relevelled: List<Body>,
): void {
  const island = groupOf(islands, body.awakeIndex);
  if (!allDue && !island.due) return;
  if (!island.restless && (island.supported || !island.drifting)) {
    sleepers.push(body);
    return;
  }
  // All of an island is substepped alike. A contact between two levels is coarse, and would not push its overlap out.
  const stiffness = max<f32>(1, island.wanted);
  body.kickedLately = false;
  body.path.recentNeed = island.constraints > 0 ? island.recentNeed : 0;
  body.path.airborne = !island.held && island.constraints > 0;
  if (stiffness == body.path.stiffness) return;
  const level = levelFor(stiffness);
  body.path.stiffness = stiffness;
  setLevel(body, level);
  relevelled.push(body);
}
