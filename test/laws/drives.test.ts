// Motion that is passed on through contacts.
import {
  expectAbove,
  expectNear,
  expectWithin,
  momentumOf,
  runFor,
  sum,
} from "../support/measure.ts";
import { distance } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { expectLaws, gainsNoEnergy } from "./laws.ts";
import { G, ORIGIN, TURN, add, addBall, addFloor, addStatic, at, box } from "./parts.ts";
import { circle, createWorld, polar, polygon } from "./parts.ts";

trials("a block on a smooth wedge drives it back", 30, (random) => {
  const world = createWorld();
  const angle = random(0.2, 0.7);
  addFloor(world, 1, { friction: 0 });
  const wedge = add(world, polygon([ORIGIN, at(10, 0), at(10, 10 * Math.tan(angle))]), {
    friction: 0,
  });
  const seat = polar(0.25, angle + TURN / 4, polar(7, angle));
  const block = add(world, box(1, 0.5), { ...seat, angle, friction: 0 });
  block.mass = wedge.mass * spread(random, 0.01, 30);
  runFor(world, 0.5);
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const acceleration = (G * block.mass * sin * cos) / (wedge.mass + block.mass * sin * sin);
  expectWithin(wedge.vx, 0.5 * acceleration, 0.03, "the wedge's speed");
});

trials("a slab on two rollers goes twice as fast as they do", 30, (random) => {
  const world = createWorld();
  addFloor(world);
  const radius = spread(random, 0.08, 0.5);
  const rollers = [-1, 1.5].map((x) => add(world, circle(radius), { x, y: radius }));
  const slab = add(world, box(12, 0.5), { y: 2 * radius + 0.25, density: spread(random, 0.1, 10) });
  const inertia = slab.mass + (3 / 8) * sum(rollers, ({ mass }) => mass);
  runFor(world, 0.5);
  slab.applyForce(at(inertia, 0));
  runFor(world, 1, () => slab.applyForce(at(inertia, 0)));
  expectWithin(slab.vx, 1, 0.03, "the slab's speed");
  for (const roller of rollers) expectWithin(roller.vx, 0.5, 0.03, "a roller's speed");
});

trials("wheels with real teeth turn as their teeth say", 8, (random) => {
  const world = createWorld();
  const ground = addStatic(world);
  const pitch = 0.5;
  const counts = [whole(random, 8, 16), whole(random, 8, 24)];
  const radii = counts.map((count) => (count * pitch) / TURN);
  const profile = [at(-0.16, -0.12), at(0.13, -0.04), at(0.13, 0.04), at(-0.16, 0.12)];
  const tooth = (radius, angle) =>
    polygon(profile.map(({ x, y }) => polar(y, angle + TURN / 4, polar(radius + x, angle))));
  const speed = spread(random, 0.5, 15);
  const motors = [
    { speed, maxTorque: 1000 },
    { speed: 0, maxTorque: spread(random, 0.1, 100) },
  ];
  const wheels = counts.map((count, index) => {
    const teeth = range(count, (seat) =>
      tooth(radii[index], TURN * ((seat + index / 2) / count + index / 2)),
    );
    const options = {
      x: index * (radii[0] + radii[1]),
      friction: 0.1,
      density: spread(random, 0.3, 10),
    };
    const wheel = add(world, [circle(radii[index] - 0.16), ...teeth], options);
    world.hinge(ground, wheel, { anchor: wheel, motor: motors[index] });
    return wheel;
  });
  const slip = () => (wheels[0].angle * radii[0] + wheels[1].angle * radii[1]) / pitch;
  runFor(world, 4, () => expectNear(slip(), 0, 0.4, "the slip in teeth"));
  expectWithin(wheels[0].angle, 4 * speed, 0.2, "the driver's turn");
});

trials("a cam lifts a follower of any mass", 20, (random) => {
  const world = createWorld();
  const ground = addStatic(world);
  const cam = add(world, circle(1, { x: 0.4 }));
  world.hinge(ground, cam, { anchor: ORIGIN, motor: { speed: random(0.5, 4), maxTorque: 1e6 } });
  const follower = add(world, box(2, 0.2), { y: 1.1, density: spread(random, 0.1, 1000) });
  world.slider(ground, follower, { axis: at(0, 1) });
  runFor(world, 1.5);
  runFor(world, 3, () => expectNear(follower.y - 1.1, 0.4 * Math.sin(cam.angle), 0.02, "its lift"));
});

trials("a shot at a door keeps its angular momentum about the hinge", 30, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const door = add(world, box(0.1, 2), { y: 1, friction: 0 });
  world.hinge(addStatic(world), door, { anchor: ORIGIN });
  const flight = { x: -1, y: random(0.5, 1.8), vx: spread(random, 2, 100) };
  const shot = addBall(world, 0.05, door.mass * spread(random, 0.01, 1), {
    ...flight,
    restitution: pick(random, [0, 0.5]),
  });
  const momentum = () => momentumOf([door, shot]).angular;
  const before = momentum();
  expectLaws(world, 0.6, [
    gainsNoEnergy(world),
    () => expectWithin(momentum(), before, 0.03, "the angular momentum"),
  ]);
  expectAbove(-door.angle, 1e-4, "the door's turn");
});

trials("a light chain with heavy weights runs over a hinged wheel", 8, (random) => {
  const world = createWorld();
  const radius = random(0.6, 1.2);
  const wheel = add(world, circle(radius));
  world.hinge(addStatic(world), wheel, { anchor: ORIGIN });
  const reach = (radius + 0.05) / Math.cos(TURN / 40);
  const pins = [
    ...range(12, (index) => at(reach, 0.3 * (index - 12))),
    ...range(11, (index) => polar(reach, (TURN * index) / 20)),
    ...range(12, (index) => at(-reach, -0.3 * (index + 1))),
  ];
  const links = pins
    .slice(1)
    .map((to, index) => add(world, { kind: "capsule", from: pins[index], to, radius: 0.05 }));
  links
    .slice(1)
    .forEach((link, index) => world.hinge(links[index], link, { anchor: pins[index + 1] }));
  const mass = links[0].mass * spread(random, 10, 1000);
  const weights = [0, -1].map((end) => {
    const anchor = pins.at(end);
    const weight = addBall(world, 0.2, mass * (end ? 1.3 : 1), at(anchor.x, anchor.y - 0.2));
    world.hinge(links.at(end), weight, { anchor });
    return weight;
  });
  runFor(world, 1.5, () => {
    for (const link of links)
      expectAbove(distance(link.center, wheel) - radius, 0.01, "a link's height on the wheel");
  });
  const inertia = sum([...weights, ...links], (body) => body.mass) + wheel.mass / 2;
  expectAbove(
    -weights[1].vy / ((1.5 * 0.3 * mass * G) / inertia),
    0.7,
    "its speed over that of Atwood's machine",
  );
});
