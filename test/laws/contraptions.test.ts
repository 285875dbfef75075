// Things that nobody designed: a few bodies with joints of any kind, each with any of its options.
import { energyOf, expectBelow } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { dynamicBodies, expectLaws, jointsStayClosed, staysAboveFloor } from "./laws.ts";
import { LINE, TURN, add, addFloor, anyShape, at, box, createWorld, polar } from "./parts.ts";
import { tossed } from "./parts.ts";

const anySpring = (random) => ({
  frequency: spread(random, 0.5, 60),
  dampingRatio: pick(random, [0, 0, 0.2, 10]),
});

/** Its springs start at rest and its motors are brakes, so it brings no energy. */
function addAnyJoint(world, random, a, b) {
  const kind = pick(random, ["hinge", "slider", "wheel", "weld", "rod", "rope", "spring"]);
  const maybe = (value) => pick(random, [value, undefined]);
  if (kind === "rod" || kind === "rope") return world[kind](a, b);
  if (kind === "spring") return world.spring(a, b, anySpring(random));
  const middle = at((a.x + b.x) / 2, (a.y + b.y) / 2);
  const options = {
    anchor: pick(random, [middle, at(b.x, b.y)]),
    spring: maybe(anySpring(random)),
  };
  if (kind === "weld") return world.weld(a, b, options);
  const strength = { [kind === "slider" ? "maxForce" : "maxTorque"]: spread(random, 0.1, 1e7) };
  return world[kind](a, b, {
    ...options,
    ...(kind === "hinge" ? {} : { axis: polar(1, random(0, TURN)) }),
    limits: { min: -random(0, 1), max: pick(random, [0, random(0, 1)]) },
    motor: maybe({ speed: 0, ...strength }),
  });
}

/** Springs may give back what they took, so it is the start that bounds the rest. */
function keepsWithinItsEnergy(world) {
  const energy = () => energyOf(dynamicBodies(world), world.gravity);
  const start = energy();
  return () => expectBelow(energy() / start, 1.03, "its share of the first energy");
}

function expectSoundFall(world) {
  const laws = [keepsWithinItsEnergy(world), jointsStayClosed(world, 0.05), staysAboveFloor(world)];
  expectLaws(world, 3, laws);
}

trials("any contraption falls in one piece, and gains no energy", 60, (random) => {
  const world = createWorld();
  addFloor(world, pick(random, [LINE, 1]), { friction: random(0, 1.5) });
  const heaviest = pick(random, [1, 10, 300]);
  const bodies = range(whole(random, 2, 7), (index) =>
    add(world, anyShape(random, 0.45), {
      ...at(1.3 * (index % 4), 3 + 1.3 * Math.floor(index / 4)),
      ...tossed(random, 3),
      density: spread(random, 1, heaviest),
      restitution: pick(random, [0, 0, random(0, 1)]),
      fixedRotation: random(0, 1) < 0.1,
    }),
  );
  for (let index = 1; index < bodies.length; index++)
    addAnyJoint(world, random, bodies[whole(random, 0, index - 1)], bodies[index]);
  expectSoundFall(world);
});

trials("a row of slabs on undamped springs lands flat, and is not fired away", 60, (random) => {
  const world = createWorld();
  addFloor(world);
  const spring = { frequency: spread(random, 1, 5), dampingRatio: 0 };
  const slabs = range(whole(random, 4, 6), (x) =>
    add(world, box(0.8, 0.2), { x, y: 4, density: spread(random, 1, 100) }),
  );
  for (const [index, slab] of slabs.slice(1).entries()) {
    const axis = polar(1, random(0, TURN));
    world.slider(slabs[index], slab, { anchor: at(index + 0.5, 4), axis, spring });
  }
  expectSoundFall(world);
});
