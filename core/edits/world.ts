import { allocateBody, openRack } from "../bodies/rack";
import { CHECKED } from "../checked";
import { graphAt } from "../graph/graph";
import { create, resetHeap } from "../memory/heap";
import { List } from "../memory/list";
import { CELL, SHELVES, WORLD_ADDRESS } from "../memory/space";
import { Body, BodyImpacts, BodyPath, BodyPlan, BodyPose, BodySettings } from "../records/body";
import { BodyOptions, BodySim, BodyState, Shelf } from "../records/body";
import { Contact } from "../records/contact";
import { Field } from "../records/field";
import { Graph, Lanes } from "../records/lanes";
import { World, world } from "../records/world";
import { createTree } from "../trees/tree";
import { HUGE } from "../tuning";

/** Starts an empty world in this instance. TypeScript then writes its gravity and limits. */
export function createWorld(timeStep: f64, substeps: i32, metre: f64): World {
  if (CHECKED) checkMemoryMap();
  resetHeap();
  create<World>();
  world.timeStep = timeStep;
  world.substeps = substeps;
  world.substepTime = timeStep / substeps;
  world.metre = metre;
  world.nextId = 1;
  world.bodies = create<List<Body>>();
  world.awake = create<List<Body>>();
  world.fields = create<List<Field>>();
  world.graphs = create<List<Graph>>();
  world.touches = create<List<Contact>>();
  world.staticTree = createTree();
  world.movingTree = createTree();
  world.watched = create<List<Lanes>>();
  world.laterRacks = create<List<usize>>();
  openRack(WORLD_ADDRESS);
  world.ground = allocateBody();
  world.ground.awakeIndex = -1;
  world.ground.sim.cos = 1;
  world.ground.size = HUGE as f32;
  graphAt(0);
  return world;
}

function checkMemoryMap(): void {
  assert(__heap_base <= WORLD_ADDRESS, "constants and locals reach into the world");
  const largest = max(
    max(
      max(offsetof<Body>(), offsetof<BodyState>()),
      max(offsetof<BodyPath>(), offsetof<BodySim>()),
    ),
    max(
      max(offsetof<BodyPlan>(), offsetof<BodyPose>()),
      max(offsetof<BodySettings>(), offsetof<BodyImpacts>()),
    ),
  );
  assert(
    max(largest, offsetof<BodyOptions>()) <= CELL && Shelf.Options + 1 == (SHELVES as i32),
    "a body does not fit its cells",
  );
}
