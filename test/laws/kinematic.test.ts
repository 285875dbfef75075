import { math } from "prall";
import {
  distance,
  expectAbove,
  expectBelow,
  expectNear,
  expectWithin,
  runFor,
} from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { BRACKET } from "./figures.ts";
import { everyBody, expectLaws, expectRest, staysAboveFloor } from "./laws.ts";
import { G, LINE, ORIGIN, TURN, add, addFloor, at, box, circle } from "./parts.ts";
import { createWorld, polar, segment } from "./parts.ts";

trials("a bat sends a ball off at (1 + restitution) times its own speed", 60, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const speed = spread(random, 2, 100);
  const restitution = random(0, 1);
  const blade = pick(random, [segment(at(0, -1), at(0, 1)), box(0.03, 2), box(0.5, 2)]);
  const bat = add(world, blade, { type: "kinematic", vx: speed });
  const ball = add(world, circle(spread(random, 0.02, 0.4)), { x: random(0.7, 1.5), restitution });
  runFor(world, 1, () => expectAbove(ball.x - bat.x, 0, "the ball's lead on the bat"));
  expectWithin(ball.vx, (1 + restitution) * speed, 0.02, "the ball's speed");
});

trials("a stack rides a thin platform that sways gently, without slipping", 12, (random) => {
  const world = createWorld();
  const platform = add(world, box(3, 0.05, { y: -0.025 }), { type: "kinematic" });
  const crates = range(whole(random, 1, 4), (level) =>
    add(world, box(1, 0.5), { y: 0.25 + level / 2, density: spread(random, 1, 10) }),
  );
  // It accelerates by a tenth of gravity at most, far from what tips or slides the stack.
  const rate = random(0.5, 2);
  const reach = (0.1 * G) / rate ** 2;
  const direction = random(0, TURN);
  runFor(world, 5, () => {
    platform.moveTo(polar(reach * (1 - math.cos(rate * world.time)), direction));
    for (const [level, crate] of crates.entries()) {
      const slip = distance(platform.toLocal(crate), at(0, 0.25 + level / 2));
      expectBelow(slip, 0.02, "the slip of a crate");
    }
  });
});

trials("a thin blade pushes all rubble ahead of it, which rests once it stops", 8, (random) => {
  const world = createWorld();
  addFloor(world, pick(random, [LINE, 1]));
  const blade = add(world, box(0.05, 20), { type: "kinematic", x: -1 });
  for (let index = 0; index < 12; index++) {
    const shape = box(random(0.3, 0.8), random(0.05, 0.4));
    add(world, shape, { x: index / 2, y: 0.3 + (index % 2) / 2, density: spread(random, 1, 10) });
  }
  blade.moveTo({ x: 8 }, random(1.5, 3));
  const staysAhead = everyBody(world, (body) => {
    expectAbove(body.x - blade.x, 0, "the lead of a piece on the blade");
  });
  expectLaws(world, 4, [staysAhead, staysAboveFloor(world)]);
  runFor(world, 5);
  expectRest(world);
});

trials(
  "tiles that move alike are one surface, for what lands on them and slides",
  150,
  (random) => {
    const world = createWorld();
    const [vx, vy, thickness] = [random(-3, 3), random(-2, 3), spread(random, 0.05, 0.5)];
    const oneWay = random(0, 1) < 0.5;
    const [tile] = range(12, (index) => {
      const shape = box(1, thickness, { x: index - 5.5, y: -thickness / 2, oneWay });
      return add(world, shape, { type: "kinematic", vx, vy, friction: 0 });
    });
    const speed = vx + random(-2, 2);
    const start = oneWay && random(0, 1) < 0.5 ? { y: -1.5, vy: vy + 7 } : { y: 1.5, vy };
    const shape = pick(random, [box(0.6, 0.8), circle(0.4)]);
    const rider = add(world, shape, { ...start, x: random(-1, 1), vx: speed, fixedRotation: true });
    runFor(world, 2);
    expectNear(rider.y - tile.y, 0.4, 0.01, "its height over the tiles");
    expectNear(rider.vx, speed, 0.02, "its speed along them");
  },
);

trials("a blade that races along the floor leaves none of its rubble behind", 12, (random) => {
  const world = createWorld();
  addFloor(world, LINE);
  const motion = { type: "kinematic", x: -1, vx: random(20, 30) };
  const blade = add(world, segment(at(0, -1), at(0, 100)), motion);
  for (let index = 0; index < 48; index++) {
    const place = at(0.55 * (index % 12), 0.3 + 0.55 * Math.floor(index / 12));
    const shape = pick(random, [BRACKET, box(0.5, random(0.02, 0.08))]);
    add(world, shape, { ...place, density: spread(random, 0.5, 20) });
  }
  const staysAhead = everyBody(world, (body) =>
    expectAbove(body.center.x - blade.x, -0.1, "the way ahead of the blade"),
  );
  expectLaws(world, 1.5, [staysAhead, staysAboveFloor(world)]);
});
