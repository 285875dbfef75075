// Joints that are made a little out of true, as rounded numbers in a level leave them.
import { distance, expectAbove, expectBelow, expectWithin } from "../support/measure.ts";
import { momentumOf, runFor, speedOf } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addLinks } from "./figures.ts";
import { ORIGIN, TURN, add, addFloor, addStatic, at, box, circle } from "./parts.ts";
import { createWorld, polar, whirl } from "./parts.ts";

/** Balls on a circle, with a rod between any two that is too long or short by up to the share `misfit`. */
function addBracedFrame(world, random, misfit) {
  const count = whole(random, 4, 6);
  const balls = range(count, (index) => add(world, circle(0.1), polar(1, (index * TURN) / count)));
  for (const [index, a] of balls.entries()) {
    for (const b of balls.slice(0, index))
      world.rod(a, b, { length: distance(a, b) * (1 + random(-misfit, misfit)) });
  }
  return balls;
}

function addTwicePinned(world, _random, misfit) {
  const bars = [-0.35, 0.35].map((x) => add(world, box(1, 0.2), { x }));
  world.hinge(...bars, { anchor: at(-0.1, 0) });
  world.hinge(...bars, { localAnchorA: at(0.45 + misfit / 3, 0), localAnchorB: at(-0.25, 0) });
  return bars;
}

trials("a frame that does not quite fit keeps turning", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const addFrame = pick(random, [addBracedFrame, addTwicePinned]);
  const bodies = addFrame(world, random, spread(random, 1e-5, 0.01));
  for (const body of bodies) whirl(body, 2, ORIGIN);
  const before = momentumOf(bodies).angular;
  runFor(world, 3);
  expectWithin(momentumOf(bodies).angular, before, 0.03, "its angular momentum");
});

trials("a braced frame keeps the spin of a hard kick", 20, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const balls = addBracedFrame(world, random, 0);
  balls[0].vy = spread(random, 1, 30);
  const before = momentumOf(balls).angular;
  runFor(world, 1);
  expectWithin(momentumOf(balls).angular, before, 0.05, "its angular momentum");
});

trials("a door or a wheel that is mounted a little into the floor still moves", 20, (random) => {
  const world = createWorld();
  const ground = addStatic(world);
  const y = 0.5 - spread(random, 1e-5, 0.05);
  addFloor(world);
  const door = add(world, box(1, 1), { y });
  world.slider(ground, door, { axis: at(1, 0), motor: { speed: 1, maxForce: 200 } });
  const wheel = add(world, circle(0.5), { x: -3, y });
  world.hinge(ground, wheel, { anchor: at(-3, y), motor: { speed: 2, maxTorque: 100 } });
  runFor(world, 2);
  expectWithin(door.x, 2, 0.03, "the door's way");
  expectWithin(wheel.angle, 4, 0.03, "the wheel's turn");
});

trials(
  "a bridge that is taut, or too short for its span, calms a crate that drops on it",
  12,
  (random) => {
    const world = createWorld({ sleep: false });
    const ground = addStatic(world);
    const count = whole(random, 3, 20);
    const span = (count / 2) * (1 + pick(random, [0, spread(random, 1e-4, 0.1)]));
    const pins = range(count + 1, (index) => at(index / 2, 5));
    const links = addLinks(world, pins, 0.1);
    world.hinge(ground, links[0], { anchor: pins[0] });
    world.hinge(ground, links.at(-1), { localAnchorA: at(span, 5), localAnchorB: at(0.25, 0) });
    const crate = add(world, box(0.6, 0.6), {
      x: span / 2,
      y: 6,
      density: spread(random, 0.5, 100),
    });
    // It may bounce as on a trampoline, but never back above where it fell from.
    runFor(world, 4, () => expectBelow(crate.y, 6, "the crate's height"));
    runFor(world, 0.5, () => expectBelow(speedOf(crate), 0.1, "the crate's speed"));
    expectAbove(crate.y, 5.1, "the crate's height");
  },
);
