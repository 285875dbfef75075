// Union-find over the awake list.
import { Table } from "../memory/list";

@unmanaged
export class Group {
  /** The least and the greatest potential of gravity among its bodies. */
  bottom: f64;
  top: f64;
  parent: i32;
  /** What a substep of it costs, in contacts. */
  constraints: i32;
  /** Its contacts that bear a load. */
  loaded: i32;
  /** Those of the loaded that are contacts with two points. */
  flat: i32;
  /** The sum of their strains, each over the strain that calls for finer substeps. */
  strain: f32;
  /** The worst strain that a heavy body puts on a light one, which the sum would hide. */
  crush: f32;
  /** The stiffness that the worst blow of a heavy body on a light one calls for. */
  blow: f32;
  /** Its bodies that have been counted so far, and the mean of their recent needs. */
  bodies: i32;
  recentNeed: f32;
  /** The least and the mean stiffness that its bodies have now, and the one that it is to have. */
  least: f32;
  mean: f32;
  wanted: f32;
  /** The most of any of its bodies. */
  steering: f32;
  /** One of its bodies has asked for this survey. */
  due: bool;
  restless: bool;
  drifting: bool;
  /** One of its bodies is being knocked about. */
  churns: bool;
  supported: bool;
  /** Something other than gravity acts on it from outside. */
  held: bool;
}

export function resetGroups(groups: Table<Group>, count: i32): void {
  groups.clear();
  memory.fill(groups.append(count * offsetof<Group>()), 0, count * offsetof<Group>());
  for (let index = 0; index < count; index++) groups.at(index).parent = index;
}

/** It climbs two levels at a time, which nearly always reaches the root, so its branch is easy to predict. @inline */
export function groupOf(groups: Table<Group>, member: i32): Group {
  let group = groups.at(member);
  let index: i32;
  do {
    index = groups.at(group.parent).parent;
    group.parent = index;
    group = groups.at(index);
  } while (group.parent != index);
  return group;
}

/** Merges two groups, with what is known of their constraints, and returns the whole. @inline */
export function unite(groups: Table<Group>, a: i32, b: i32): Group {
  const groupA = groupOf(groups, a);
  const groupB = groupOf(groups, b);
  if (groupA == groupB) return groupA;
  const kept = groupA.constraints >= groupB.constraints ? groupA : groupB;
  const merged = kept == groupA ? groupB : groupA;
  merged.parent = kept.parent;
  kept.constraints += merged.constraints;
  kept.loaded += merged.loaded;
  kept.flat += merged.flat;
  kept.strain += merged.strain;
  kept.crush = max(kept.crush, merged.crush);
  kept.blow = max(kept.blow, merged.blow);
  kept.restless = kept.restless || merged.restless;
  kept.supported = kept.supported || merged.supported;
  kept.held = kept.held || merged.held;
  return kept;
}
