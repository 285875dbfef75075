// Trials that hold at the default settings and at others. Each fills an empty world and checks it.
import { expectAbove, runFor } from "../support/measure.ts";
import { pick, spread, whole } from "../support/trials.ts";
import { expectLaws, expectRest, gainsNoEnergy, jointsStayClosed } from "./laws.ts";
import { staysAboveFloor, staysInRoom } from "./laws.ts";
import { LINE, TURN, add, addBar, addFloor, addPyramid, addStatic, anyShape } from "./parts.ts";
import { at, box, circle, cornersOf, heading, polar, segment, tossed } from "./parts.ts";

export function thrownPlank(world, random) {
  const restitution = pick(random, [0, 0, 0.3]);
  const length = random(0.5, 3);
  addFloor(world, pick(random, [LINE, 1]), { restitution });
  add(world, box(length, length / random(5, 35)), {
    y: 3,
    angle: random(0, Math.PI),
    vx: random(-5, 5),
    vy: random(-20, 0),
    angularVelocity: random(-15, 15),
    restitution,
  });
  expectLaws(world, 2, [staysAboveFloor(world), gainsNoEnergy(world)]);
}

export function debrisInRoom(world, random) {
  const restitution = pick(random, [0, 0.2, 0.6]);
  const corners = cornersOf(12, 8);
  const walls = corners.map((corner, index) => segment(corner, corners[(index + 1) % 4]));
  addStatic(world, walls, { restitution });
  for (let index = 0; index < 28; index++) {
    const isPlank = index % 3 === 0;
    const shape = isPlank
      ? box(random(0.6, 1.4), random(0.04, 0.15))
      : anyShape(random, spread(random, 0.1, 0.7));
    const place = at(1.6 * (index % 7) - 4.8, 1.5 + 1.6 * Math.floor(index / 7));
    const density = spread(random, 0.5, 8);
    add(world, shape, { ...place, ...tossed(random, 15), density, restitution });
  }
  expectLaws(world, 5, [staysInRoom(world, 12, 8), gainsNoEnergy(world)]);
}

/** A small bob on a long arm, made with one hinge. */
export function pendulum(world, random) {
  const arm = random(0.5, 4);
  const angle = random(0, TURN);
  const pivot = at(0, 1.2 * arm);
  const kick = pick(random, [0, random(0, 12)]);
  const bob = add(world, circle(arm / spread(random, 5, 150)), {
    ...polar(arm, angle, pivot),
    ...heading(kick, angle + TURN / 4),
    angularVelocity: kick / arm,
  });
  world.hinge(addStatic(world), bob, { anchor: pivot });
  expectLaws(world, 6, [gainsNoEnergy(world), jointsStayClosed(world, 0.03 * arm)]);
}

/** Bars of unlike weight, hinged or welded end to end, fall on the floor. */
export function foldingRule(world, random) {
  addFloor(world);
  let pin = at(0, 6);
  let last;
  for (let left = whole(random, 3, 8); left > 0; left--) {
    const end = polar(random(0.6, 1.4), random(-0.4, 0.4), pin);
    const bar = addBar(world, pin, end, random(0.08, 0.25), { density: spread(random, 0.5, 8) });
    const kind = pick(random, ["hinge", "hinge", "weld"]);
    if (last) world[kind](last, bar, { anchor: pin });
    last = bar;
    pin = end;
  }
  const laws = [gainsNoEnergy(world), jointsStayClosed(world, 0.05), staysAboveFloor(world)];
  expectLaws(world, 4, laws);
}

/** A pyramid as a level's author places it: a little too tight or too loose. */
export function sloppyPyramid(world, random) {
  const side = spread(random, 0.1, 2);
  const rows = whole(random, 4, 12);
  const across = side * random(0.95, 1.1);
  const up = side * random(0.95, 1.02);
  addFloor(world);
  const top = addPyramid(world, { rows, side, across, up });
  runFor(world, 9);
  expectRest(world);
  expectAbove(top.y / side, rows - 0.75, "the height of the top, in rows");
}
