import type { World } from "prall";
import type { LiveScene, SceneGroup } from "../scenes/catalog.ts";
import * as forces from "./forces.ts";
import * as impacts from "./impacts.ts";
import * as joints from "./joints.ts";
import * as liquids from "./liquids.ts";
import { STAGE } from "./parts.ts";
import * as queries from "./queries.ts";
import * as shapes from "./shapes.ts";
import * as stiffness from "./stiffness.ts";

type Entry = [create: () => World, title: string, description: string];

function group(heading: string, entries: Entry[]): SceneGroup {
  const scenes = entries.map(([create, title, description]): LiveScene => {
    const name = title.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
    return { name, title, description, area: STAGE, create };
  });
  return { title: heading, scenes };
}

/** One small scene for each feature of the engine. */
export const features: SceneGroup[] = [
  group("Impacts", [
    [impacts.cradle, "Newton's cradle", "An impact is handed on from ball to ball."],
    [impacts.poolBreak, "Pool break", "One shot spreads through a rack of fifteen balls."],
    [
      impacts.rebounds,
      "Rebounds",
      "Restitutions of 1/5, 1/2, 2/3, 4/5 and 1. The last ball keeps its height.",
    ],
    [
      impacts.bullets,
      "Bullets",
      "Shots at 300 m/s hit every crate in their way, and never pass the thin wall.",
    ],
  ]),
  group("Stiffness", [
    [
      stiffness.heavyOnLight,
      "Heavy on light",
      "Each small crate bears 10, 100 or 1,000 times its own mass.",
    ],
    [stiffness.tallTower, "Tall tower", "25 crates stand in one column."],
    [
      stiffness.loadedChains,
      "Loaded chains",
      "One chain swings a ball of 100 times a link's mass, and one bears a crate.",
    ],
    [
      stiffness.tileSeams,
      "Tile seams",
      "A runner slides over separate tiles, which are replaced as it goes.",
    ],
  ]),
  group("Shapes", [
    [shapes.concavePolygons, "Concave polygons", "Stars fall into a cup. Each is one polygon."],
    [shapes.chainShapes, "Chain shapes", "The ground is one line of 81 points."],
    [shapes.sensors, "Sensors", "A sensor turns gravity over for the bodies inside it."],
    [shapes.layers, "Layers", "The upper shelf stops only balls, and the lower only boxes."],
    [shapes.oneWay, "One-way platforms", "Bodies jump through from below, and land on top."],
    [shapes.conveyors, "Conveyors", "Static belts carry crates by their surface speed."],
    [shapes.rollingResistance, "Rolling resistance", "From the top: 0.2, 0.1, 0.05 and none."],
  ]),
  group("Joints", [
    [joints.hinges, "Hinges", "With a motor, with limits, and with a spring."],
    [
      joints.rodsAndRopes,
      "Rods and ropes",
      "A double pendulum of rods, and a swing on ropes that start slack.",
    ],
    [joints.springs, "Springs", "Damping ratios of 0, 0.03, 0.1, 0.3 and 1."],
    [joints.sliders, "Sliders", "A crank drives a piston, and a motor drives a lift."],
    [joints.welds, "Welds", "A beam of six boxes, and a hammer of two."],
    [joints.wheels, "Wheels", "A car with suspension and a motor in each wheel."],
    [joints.gears, "Gears", "A motor turns the first of five wheels."],
    [
      joints.pulleys,
      "Pulleys",
      "A plain pulley, and a tackle in which a small crate lifts a large one.",
    ],
    [joints.grab, "Grab", "A plank follows a moving target, as it does your pointer."],
    [
      joints.breaking,
      "Breaking",
      "Ever heavier balls fall on a chain whose weakest joint breaks at 1,200 N.",
    ],
  ]),
  group("Forces", [
    [forces.attractor, "Attractor", "Eight planets keep their circular orbits."],
    [forces.mutualGravity, "Mutual gravity", "A turning cloud gathers under its own pull."],
    [forces.wind, "Wind", "An updraught lifts bodies, and gusts blow from side to side."],
    [forces.water, "Water", "Bodies of 0.15, 0.4, 0.65, 0.9 and 1.5 times the water's density."],
    [
      forces.groundFriction,
      "Ground friction",
      "Seen from above, crates slide and balls roll to a stop.",
    ],
    [forces.explosions, "Explosions", "A blast every 2.5 seconds."],
    [forces.ownForces, "Your own forces", "A whirlpool, applied from the substep event."],
  ]),
  group("Liquids", [
    [liquids.damBreak, "Dam break", "A wall of water sweeps three towers of crates away."],
    [
      liquids.boats,
      "Boats",
      "Hulls that are denser than water float, empty or laden, until a tap swamps one.",
    ],
    [liquids.honey, "Honey", "The same tap and slopes, with viscosities of 0, 0.1 and 3 m²/s."],
  ]),
  group("Events and queries", [
    [
      queries.events,
      "Events",
      "A hard hit shatters a rock, and a shard vanishes when it falls asleep.",
    ],
    [queries.raycasts, "Ray casts", "48 rays end at the first surface that they meet."],
    [queries.shapecasts, "Shape casts", "Five circles travel outwards until they touch something."],
  ]),
];
