import { List, Table } from "../memory/list";
import { localList, localRecord, localTable } from "../memory/locals";
import { Body } from "./body";
import { Contact } from "./contact";

/** What the stages of one step leave for each other. It lies outside the world, and ends with the step. */
@unmanaged
export class Agenda {
  /** Contacts that await the narrow phase. Waking a body adds its own. */
  stale: List<Contact>;
  /** Pairs with no solver lane that may strike before the step ends. */
  hot: List<Contact>;
  /** Solved contacts that are being carried round. See contacts/turning.ts. */
  turning: List<Contact>;
  /** Sensor pairs that may overlap at some moment of this step. */
  sensing: List<Contact>;
  /** Bodies that the solver has taken off the path for which their pairs were checked. */
  offPath: List<Body>;
  /** The impacts that are due in this substep, as a binary heap by time. */
  impacts: Table<Impact>;
  /** Bodies that have had an impact in this substep, or that lag. */
  struck: List<Body>;
  /** Bodies that the latest impact has held. */
  turned: List<Body>;
  /** Pairs that met in this substep and did not rebound. */
  stuck: List<Contact>;
  /** Contacts that have had an impulse in this step, and whose impacts are heard. */
  pushed: List<Contact>;
  /** Solved contacts with an overlap that the solver ignores. */
  overlapping: List<Contact>;
  /** Bodies that have passed the limit of speed or position. */
  blownUp: List<Body>;
  /** The awake bodies above level 0, and the kinematic ones that they may touch. */
  fineBodies: Table<FineBody>;
  kinematicBodies: List<Body>;
  /** One bit for each level above 0 that is in use. */
  levelsInUse: i32;
}

/** @inline */
export function localAgenda(): Agenda {
  const agenda = localRecord<Agenda>();
  agenda.stale = localList<Contact>();
  agenda.hot = localList<Contact>();
  agenda.turning = localList<Contact>();
  agenda.sensing = localList<Contact>();
  agenda.offPath = localList<Body>();
  agenda.impacts = localTable<Impact>();
  agenda.struck = localList<Body>();
  agenda.turned = localList<Body>();
  agenda.stuck = localList<Contact>();
  agenda.pushed = localList<Contact>();
  agenda.overlapping = localList<Contact>();
  agenda.blownUp = localList<Body>();
  agenda.fineBodies = localTable<FineBody>();
  agenda.kinematicBodies = localList<Body>();
  agenda.levelsInUse = 0;
  return agenda;
}

@unmanaged
export class Impact {
  /** The share of the substep at which it is due. */
  time: f64;
  contact: Contact;
  unused: i32;
}

@unmanaged
export class FineBody {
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
