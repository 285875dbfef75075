// Loose loads that are carried round, whose contacts turn with them.
import { distance, energyOf, expectBelow, expectWithin, momentumOf } from "../support/measure.ts";
import { expectNear, run, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { walls } from "./figures.ts";
import { dynamicBodies, expectLaws, gainsNoEnergy } from "./laws.ts";
import { G, ORIGIN, TURN, add, addStatic, anyShape, at, box, circle } from "./parts.ts";
import { carried, createWorld, polar, whirl } from "./parts.ts";

function addSpinningCrate(world, random) {
  const [side, spin] = [random(2, 6), spread(random, 2, 20)];
  const stuff = () => ({ density: spread(random, 0.5, 5) });
  const crate = add(world, walls(side, random(0.1, 0.4)), { angularVelocity: spin, ...stuff() });
  const cargo = range(whole(random, 1, 4), (index) =>
    add(world, anyShape(random, side / 7), {
      ...carried(polar(side / 4, (TURN * index) / 4), spin),
      ...stuff(),
    }),
  );
  return { crate, cargo, side };
}

trials("a spinning crate keeps its cargo, and its angular momentum", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const { crate, cargo, side } = addSpinningCrate(world, random);
  const angular = () => momentumOf(dynamicBodies(world)).angular;
  const before = angular();
  expectLaws(world, 5, [gainsNoEnergy(world)]);
  expectWithin(angular(), before, 0.03, "the angular momentum");
  for (const { x, y } of cargo.map(({ center }) => crate.toLocal(center)))
    expectBelow(Math.max(Math.abs(x), Math.abs(y)) / side, 0.5, "the way out to its cargo");
});

trials(
  "such a crate gains no energy if it is set to turn round within a substep",
  [20, 115, 261],
  (random) => {
    const world = createWorld({ gravity: ORIGIN, substeps: pick(random, [1, 2, 4]) });
    const { crate } = addSpinningCrate(world, random);
    runFor(world, 2);
    crate.angularVelocity = (spread(random, 2, 40) * world.substeps) / world.timeStep;
    expectLaws(world, 0.5, [gainsNoEnergy(world)]);
  },
);

trials("a load in the corner of a whirling cup does not spin it up or down", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [length, half, spin] = [random(1, 4), random(0.1, 0.3), random(2, 8)];
  const cup = [
    box(length, 0.1, at(length / 2, -half - 0.05)),
    box(length, 0.1, at(length / 2, half + 0.05)),
    box(0.1, 2 * half, at(length - 0.05, 0)),
  ];
  const arm = add(world, cup, { density: spread(random, 0.5, 10) });
  whirl(arm, spin, ORIGIN);
  world.hinge(addStatic(world), arm, { anchor: ORIGIN });
  add(world, pick(random, [circle(half), box(2 * half, 2 * half)]), {
    ...carried(at(length - 0.1 - half, 0), spin),
    density: spread(random, 0.5, 10),
  });
  runFor(world, 10);
  expectWithin(arm.angularVelocity, spin, 0.02, "its spin");
});

trials("a swing that goes over the top with a crate in it keeps its energy", 20, (random) => {
  const world = createWorld();
  const length = spread(random, 1, 5);
  const [half, pivot] = [length * random(0.04, 0.12), at(0, length)];
  const spin = Math.sqrt(G / length) * random(2.6, 3.2);
  const sides = [-1, 1].map((side) => box(half / 2, 2 * half, { x: 1.25 * side * half }));
  const seat = add(world, [box(3 * half, half / 2, { y: -1.25 * half }), ...sides], {
    density: spread(random, 1, 5),
  });
  whirl(seat, spin, pivot);
  world.hinge(addStatic(world), seat, { anchor: pivot });
  add(world, box(2 * half, 2 * half), { ...carried(ORIGIN, spin, pivot), density: random(1, 5) });
  const energy = () => energyOf(dynamicBodies(world), world.gravity);
  const before = energy();
  expectLaws(world, 10, [gainsNoEnergy(world)]);
  expectWithin(energy(), before, 0.03, "the energy");
});

trials("a bead in a spinning tube slides out as the hyperbolic cosine", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [half, spin] = [random(0.1, 0.3), random(1.5, 5)];
  const tube = [-1, 1].map((side) => box(40, 0.2, { y: side * (half + 0.101) }));
  add(world, tube, { type: "kinematic", angularVelocity: spin, friction: 0 });
  const outline = pick(random, [circle(half), box(3 * half, 2 * half)]);
  const bead = add(world, outline, { ...carried(at(1, 0), spin), friction: 0 });
  run(world, Math.round(2 / spin / world.timeStep));
  expectWithin(distance(bead, ORIGIN), Math.cosh(spin * world.time), 0.025, "its radius");
});

trials("a stack stands on the floor of a centrifuge", 10, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [radius, side, spin] = [random(3, 8), random(0.3, 0.8), random(1.5, 3)];
  const drum = add(world, walls(2 * radius, 0.3), { type: "kinematic", angularVelocity: spin });
  const places = range(3, (row) => at(0, side * (row + 0.5) - radius));
  const crates = places.map((place) => add(world, box(side, side), carried(place, spin)));
  runFor(world, 10);
  crates.forEach(({ center }, row) =>
    expectBelow(distance(drum.toLocal(center), places[row]) / side, 0.15, "a crate's creep"),
  );
});

trials(
  "a load stays put on a slowly tilting deck, and slides at its angle of friction",
  20,
  (random) => {
    const world = createWorld();
    const [friction, spin, side] = [random(0.3, 0.8), spread(random, 0.02, 0.2), random(0.2, 1)];
    const tilting = { type: "kinematic", angularVelocity: spin, friction };
    const deck = add(world, box(20, 0.4, { y: -0.2 }), tilting);
    const places = range(whole(random, 1, 2), (row) => at(0, side * (row + 0.5)));
    const slabs = places.map((place) =>
      add(world, box(4 * side, side), { ...carried(place, spin), friction }),
    );
    const slipOf = (row) => distance(deck.toLocal(slabs[row].center), places[row]);
    runFor(world, (Math.atan(friction) - 0.02) / spin);
    for (const row of range(slabs.length)) expectBelow(slipOf(row) / side, 0.02, "the creep");
    // Past that angle by a turn θ, it has slid g √(1 + μ²) (sinh θ − sin θ) / 2 ω².
    runFor(world, 0.02 / spin + 1);
    const past = deck.angle - Math.atan(friction);
    const way =
      (G * Math.hypot(1, friction) * (Math.sinh(past) - Math.sin(past))) / (2 * spin ** 2);
    expectNear(slipOf(0), way, 0.1 * way + 0.01, "the way that it has slid");
  },
);

for (const rate of [60, 240]) {
  trials(
    `two bodies that attract each other go on turning as one, however slowly, at ${rate} steps a second`,
    [10, 45, 113],
    (random) => {
      const world = createWorld({ gravity: ORIGIN, timeStep: 1 / rate });
      const spin = spread(random, 0.3, 3);
      world.mutualGravity({ strength: random(20, 50) });
      const pair = [-0.5, 0.5].map((x) =>
        add(world, pick(random, [circle(0.5), box(1, 1)]), carried(at(x, 0), spin)),
      );
      const before = momentumOf(pair).angular;
      runFor(world, 20);
      expectWithin(momentumOf(pair).angular, before, 0.05, "the angular momentum");
    },
  );
}

trials("a light rider does not pump a heavy swing", 10, (random) => {
  const world = createWorld();
  const length = random(2, 5);
  const place = polar(length, random(0.5, 1.2) - TURN / 4, at(0, length));
  const deck = add(world, box(3, 0.2), { ...place, density: 10, friction: 3 });
  const frame = addStatic(world);
  for (const x of [-1.4, 1.4])
    world.rod(frame, deck, { anchorA: at(x, length), anchorB: at(place.x + x, place.y) });
  add(world, box(1, 0.3, { y: 0.25 }), { ...place, density: random(0.3, 1), friction: 3 });
  expectLaws(world, 60, [gainsNoEnergy(world)]);
});
