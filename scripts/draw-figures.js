// Draws the manual's figures of shapes, joints and forces. Each panel is a world that prall simulates.
import { writeFileSync } from "node:fs";
import { World } from "prall";
import { defaultTheme, drawSvg } from "prall/draw";

const PANEL = { width: 200, height: 170, caption: 30, columns: 4 };
const AREA = { x: 0, y: 0, width: 5, height: 4.25 };

const point = (x, y) => ({ x, y });
const pin = (world, x, y) => world.circle({ type: "static", x, y, radius: 0.12 });
const crate = (world, x, y, more) => world.box({ x, y, width: 0.9, height: 0.9, ...more });
const ball = (world, x, y, more) => world.circle({ x, y, radius: 0.35, ...more });

/** Steps a world, and gives the options that draw the paths of these bodies. */
function run(world, seconds, ...bodies) {
  const trails = bodies.map(() => ({ points: [] }));
  for (let step = 0; step < seconds * 60; step++) {
    world.step();
    bodies.forEach(({ x, y }, index) => trails[index].points.push({ x, y }));
  }
  return { trails };
}

const shapes = {
  circle: (world) => void world.circle({ radius: 1.3 }),
  box: (world) => void world.box({ width: 3, height: 2 }),
  "box with cornerRadius": (world) => void world.box({ width: 3, height: 2, cornerRadius: 0.5 }),
  capsule: (world) => void world.capsule({ from: point(-1, 0.5), to: point(1, -0.5), radius: 0.7 }),
  polygon: (world) =>
    void world.polygon({
      points: [point(0, -1.5), point(1.6, 1.3), point(0, 0.4), point(-1.6, 1.3)],
    }),
  segment: (world) => void world.segment({ from: point(-1.8, 1), to: point(1.8, -1) }),
  chain: (world) =>
    void world.chain({
      points: [point(-2, -1), point(-1, 1), point(0, 0), point(1, 1), point(2, -1)],
    }),
  "a body of two shapes"(world) {
    world.box({ width: 3, height: 0.4 }).addShape({ kind: "box", x: 1.3, width: 0.9, height: 2 });
  },
};

const joints = {
  hinge(world) {
    const door = world.box({ x: 0.9, y: -1, width: 2.2, height: 0.35 });
    world.hinge(pin(world, 0, -1), door, { anchor: point(0, -1) });
    return run(world, 0.85, door);
  },
  rod(world) {
    const bob = ball(world, 2, 0);
    world.rod(pin(world, 0, -1.6), bob);
    return run(world, 1.3, bob);
  },
  rope(world) {
    const bob = ball(world, 1.2, -1.5);
    world.rope(pin(world, 0, -1.6), bob, { length: 2.8 });
    return run(world, 1.6, bob);
  },
  spring(world) {
    world.spring(pin(world, 0, -1.6), crate(world, 0, 1));
    const coils = Array.from({ length: 10 }, (_, i) => point(i % 2 ? 0.3 : -0.3, 0.18 * i - 1.3));
    return {
      joints: false,
      trails: [{ points: [point(0, -1.6), point(0, -1.4), ...coils, point(0, 0.42), point(0, 1)] }],
    };
  },
  slider(world) {
    const carriage = crate(world, -1.5, -1);
    world.slider(pin(world, -1.5, -1), carriage, { axis: point(3, 2) });
    return run(world, 1.1, carriage);
  },
  weld(world) {
    const beam = world.box({ y: -0.5, width: 3, height: 0.4 });
    world.weld(beam, world.box({ x: 1.3, y: 0.4, width: 0.4, height: 1.6 }), {
      anchor: point(1.3, -0.4),
    });
  },
  wheel(world) {
    world.box({ type: "static", y: 1.7, width: 5, height: 0.4 });
    const chassis = world.box({ width: 3.4, height: 0.6 });
    for (const x of [-1.2, 1.2]) world.wheel(chassis, ball(world, x, 1, { radius: 0.5 }));
  },
  pulley(world) {
    const [light, heavy] = [crate(world, -1.2, 0.6), crate(world, 1.2, 0.6, { density: 2 })];
    world.pulley(light, heavy, { groundA: point(-1.2, -1.6), groundB: point(1.2, -1.6) });
    return run(world, 0.7);
  },
};

const forces = {
  attractor(world) {
    world.gravity = point(0, 0);
    world.attractor({ x: -0.8, y: 0, strength: 10 });
    return run(world, 3.6, ball(world, 1.8, 0, { vy: 1.4, radius: 0.2 }));
  },
  wind(world) {
    world.wind({ x: 0, y: 0, width: 4.6, height: 3.8, vx: 8, drag: 0.6 });
    const { trails } = run(
      world,
      0.7,
      ...[0.5, 4].map((density) => ball(world, -1.8, -1.5, { density })),
    );
    const arrow = [
      point(0.6, -1.3),
      point(1.8, -1.3),
      point(1.5, -1.5),
      point(1.8, -1.3),
      point(1.5, -1.1),
    ];
    return { trails: [...trails, { points: arrow, color: "#6aa9ff" }] };
  },
  water(world) {
    world.water({ x: 0, y: 1, width: 5, height: 2.2, density: 1 });
    for (const [index, density] of [0.2, 0.5, 0.8].entries())
      crate(world, 1.5 * (index - 1), 0, { density, width: 1.3, height: 0.7 });
    return run(world, 10);
  },
  explode(world) {
    world.gravity = point(0, 0);
    const balls = [
      point(0.4, 0.2),
      point(-0.5, 0.3),
      point(0.1, -0.7),
      point(-0.9, -0.5),
      point(1, -0.3),
    ].map(({ x, y }) => ball(world, x, y, { radius: 0.2, mass: 1 }));
    world.explode({ x: 0, y: 0, radius: 1.5, impulse: 2 });
    return run(world, 0.85, ...balls);
  },
};

function drawPanel([name, build], index) {
  const { width, height, caption, columns } = PANEL;
  const world = new World();
  const picture = drawSvg(world, { ...build(world), width, height, area: AREA });
  const place = `${(index % columns) * width} ${Math.floor(index / columns) * (height + caption)}`;
  return `<g transform="translate(${place})">${picture}<text x="${width / 2}" y="${height + 14}">${name}</text></g>`;
}

for (const [name, panels] of Object.entries({ shapes, joints, forces })) {
  const entries = Object.entries(panels);
  const size = `${PANEL.columns * PANEL.width} ${Math.ceil(entries.length / PANEL.columns) * (PANEL.height + PANEL.caption)}`;
  const style = `font-family="system-ui, sans-serif" font-size="15" text-anchor="middle" fill="${defaultTheme.text}"`;
  const background = `<rect width="100%" height="100%" fill="${defaultTheme.background}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}" ${style}>${background}${entries.map(drawPanel).join("\n")}</svg>\n`;
  writeFileSync(`docs/pictures/${name}.svg`, svg);
}
