// Walls that go round keep what is in them, at up to 60 times its weight.
import { math } from "prall";
import { expectBelow } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addShortChain } from "./figures.ts";
import { everyBody, expectLaws } from "./laws.ts";
import { ORIGIN, TURN, add, addStatic, anyShape, at, box, chain } from "./parts.ts";
import { createWorld, polar } from "./parts.ts";

const REACH = 4;

function expectCargoToStay(random, addDrum, addCargo) {
  const world = createWorld();
  const sides = whole(random, 4, 8);
  const drum = addDrum(
    world,
    range(sides, (corner) => polar(REACH, (TURN * corner) / sides)),
  );
  for (let index = 0; index < 25; index++)
    addCargo(world, at(0.85 * ((index % 5) - 2), 0.85 * (Math.floor(index / 5) - 2)), random);
  const normals = range(sides, (side) => polar(1, (TURN * (side + 0.5)) / sides));
  const inner = REACH * math.cos(Math.PI / sides);
  const staysInside = everyBody(world, (body) => {
    const { x, y } = drum.toLocal(body.center);
    const furthest = Math.max(...normals.map((normal) => normal.x * x + normal.y * y));
    expectBelow(furthest - inner, 0.1, "the way out of the drum");
  });
  expectLaws(world, 5, [staysInside]);
}

const drumOfLines = (angularVelocity) => (world, corners) =>
  add(world, chain(corners, { loop: true }), { type: "kinematic", angularVelocity });

const drumOnMotor = (speed) => (world, corners) => {
  const staves = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length];
    return { kind: "capsule", from, to, radius: 0.05 };
  });
  const drum = add(world, staves, { density: 30 });
  world.hinge(addStatic(world), drum, { anchor: ORIGIN, motor: { speed, maxTorque: 1e5 } });
  return drum;
};

function addDebris(world, place, random) {
  add(world, random() < 0.5 ? anyShape(random, 0.4) : box(0.8, random(0.03, 0.1)), place);
}

function addStick(world, place, random) {
  add(world, box(0.6, random(0.025, 0.08)), { ...place, density: spread(random, 0.5, 20) });
}

function addChain(world, place, random) {
  addShortChain(world, place, { density: spread(random, 0.5, 20) });
}

trials("a turning drum of lines keeps its cargo", 8, (random) => {
  expectCargoToStay(random, drumOfLines(random(0.5, 3)), addDebris);
});

trials("so does a centrifuge, in which heavy sticks lean on light ones", 12, (random) => {
  expectCargoToStay(random, drumOfLines(random(7, 12)), addStick);
});

trials("joined things do not sink through its wall", 3, (random) => {
  expectCargoToStay(random, drumOfLines(random(5, 12)), addChain);
});

trials("nor do sticks that are being drawn out of them", [2, 40], (random) => {
  expectCargoToStay(random, drumOfLines(random(9, 12)), (world, place) =>
    pick(random, [addChain, addStick])(world, place, random),
  );
});

trials("a thin drum that a motor turns keeps sticks", 8, (random) => {
  expectCargoToStay(random, drumOnMotor(random(7, 12)), addStick);
});

trials("and joined things", [3, 12], (random) => {
  expectCargoToStay(random, drumOnMotor(random(7, 12)), addChain);
});
