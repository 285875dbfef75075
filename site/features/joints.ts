import { type Body, type World, math, seededRandom } from "prall";
import { at, crate, every, links, pebble, pour, room, times } from "./parts.ts";

export function hinges(): World {
  const { world, walls } = room();
  const plank = (x: number): Body => world.box({ x, y: -4, width: 5, height: 0.3 });
  world.hinge(walls, plank(-6), { anchor: at(-6, -4), motor: { speed: 1.5, maxTorque: 200 } });
  world.hinge(walls, plank(0), { anchor: at(0, -4), limits: { min: -0.4, max: 0.4 } });
  world.hinge(walls, plank(6), { anchor: at(8.5, -4), spring: { frequency: 1.5, damping: 5 } });
  const random = seededRandom(5);
  pour(world, 0.2, 50, () => pebble(world, random(-8, 8), -10, random));
  return world;
}

export function rodsAndRopes(): World {
  const { world, walls } = room();
  const ball = (x: number, y: number): Body => world.circle({ x, y, radius: 0.4 });
  const elbow = ball(-3, -7.5);
  world.rod(walls, elbow, { anchorA: at(-5, -6) });
  world.rod(elbow, ball(-3, -9.5));
  const swing = world.box({ x: 6.5, y: -8, width: 3, height: 0.3 });
  for (const side of [-1.4, 1.4]) {
    const ends = { anchorA: at(5 + side, -11), anchorB: at(6.5 + side, -8) };
    world.rope(walls, swing, { ...ends, length: 6, collide: true });
  }
  return world;
}

export function springs(): World {
  const { world, walls } = room();
  [0, 0.03, 0.1, 0.3, 1].forEach((dampingRatio, index) => {
    const x = 3.5 * (index - 2);
    const spring = { anchorA: at(x, -11), length: 5, frequency: 0.7, dampingRatio };
    world.spring(walls, crate(world, x, -2), spring);
  });
  return world;
}

export function sliders(): World {
  const { world, walls } = room();
  const crank = world.circle({ x: -7, y: -5, radius: 1.5 });
  const piston = world.box({ x: -1.5, y: -5, width: 1.6, height: 1 });
  world.hinge(walls, crank, { anchor: crank, motor: { speed: 3, maxTorque: 1000 } });
  world.rod(crank, piston, { anchorA: at(-5.7, -5) });
  world.slider(walls, piston);
  const platform = world.box({ x: 5, y: -0.5, width: 4, height: 0.3 });
  const lift = world.slider(walls, platform, { axis: at(0, -1), limits: { min: 0, max: 7 } });
  every(world, 4, (turn) => (lift.motor = { speed: turn % 2 ? -2 : 2, maxForce: 500 }));
  times(3, (index) => crate(world, 3.8 + 1.2 * index, -1.2));
  return world;
}

export function welds(): World {
  const { world, walls } = room();
  let last = walls;
  for (let index = 0; index < 6; index++) {
    const next = world.box({ x: index - 9.5, y: -5, width: 1, height: 0.5 });
    world.weld(last, next, { anchor: at(index - 10, -5) });
    last = next;
  }
  const handle = world.box({ x: 3, y: -7, width: 4, height: 0.3 });
  const head = world.box({ x: 5.3, y: -7, width: 0.8, height: 1.6, density: 3 });
  world.weld(handle, head, { anchor: at(5, -7) });
  handle.applyImpulse(at(0, -12), at(1, -7));
  const random = seededRandom(6);
  pour(world, 0.6, 12, () => pebble(world, random(-9, -4), -10, random));
  return world;
}

export function breaking(): World {
  const { world, walls } = room();
  const last = links(world, walls, at(-6, -8), 24);
  world.rope(last, walls, { anchorA: at(6, -8), anchorB: at(6, -9.5), length: 2 });
  world.joints[14].breakForce = 1200;
  every(world, 1.5, (turn) => {
    if (turn > 0 && turn < 6)
      world.circle({ x: turn % 2, y: -9, radius: 0.25 * turn, density: turn });
  });
  return world;
}

export function wheels(): World {
  const { world } = room();
  const hills = times(81, (index) => at(index / 4 - 10, -1.5 + 0.3 * math.sin(index / 3)));
  world.chain({ type: "static", points: hills, friction: 1 });
  const chassis = world.box({ x: -5, y: -3.6, width: 3.2, height: 0.6, density: 3 });
  const axles = [-6.2, -3.8].map((x) => {
    const tyre = world.circle({ x, y: -2.8, radius: 0.55, friction: 1.5 });
    return world.wheel(chassis, tyre, { spring: { frequency: 1, dampingRatio: 0.4 } });
  });
  world.on("step", () => {
    if (Math.abs(chassis.x) < 4.5) return;
    for (const axle of axles) axle.motor = { speed: -7 * Math.sign(chassis.x), maxTorque: 14 };
  });
  return world;
}

export function gears(): World {
  const { world, walls } = room();
  let edge = -8;
  const radii = [1, 2.5, 0.8, 2, 1.5];
  const discs = radii.map((radius, index) => {
    const disc = world.circle({ x: edge + radius, y: -5.5, radius: radius - 0.03 });
    edge += 2 * radius;
    const motor = index === 0 ? { speed: 3, maxTorque: 100 } : null;
    world.hinge(walls, disc, { anchor: disc, motor });
    return disc;
  });
  times(4, (index) => {
    world.gear(discs[index], discs[index + 1], { ratio: radii[index + 1] / radii[index] });
  });
  return world;
}

export function pulleys(): World {
  const { world } = room();
  for (const ratio of [1, 2]) {
    const x = 10 * ratio - 15;
    const small = crate(world, x - 2, -5);
    const large = crate(world, x + 2, -5, ratio === 1 ? 1.03 : 1.36);
    world.pulley(small, large, { groundA: at(x - 2, -10.5), groundB: at(x + 2, -10.5), ratio });
  }
  return world;
}

export function grab(): World {
  const { world } = room();
  const plank = world.box({ x: 1.2, y: -6, width: 3, height: 0.4, angularDrag: 1 });
  const hand = world.grab(plank, { anchor: at(0, -6), frequency: 2 });
  world.on("step", () => {
    hand.target = at(6 * math.sin(world.time), -6 + 2.5 * math.sin(2 * world.time));
  });
  return world;
}
