import { describe } from "vitest";
import { expectBelow, expectNear, run } from "../support/measure.ts";
import { box, capsule, circle, points, segment, staged } from "../support/stage.ts";
import { pick, range, spread } from "../support/trials.ts";

const fixed = (stage, shapes, surface) => stage.add(shapes, { type: "static" }, surface);
const tileAt = (index, width, row = 0) => ({
  ...box(width),
  x: (index + 0.5) * width,
  y: -(row + 0.5) * width,
});

/** Ways to build a flat surface along y = 0 from `count` pieces. The stage's turn makes it any slope. */
const SURFACES = {
  tiles: (stage, count, width, surface) =>
    range(count, (index) => fixed(stage, tileAt(index, width), surface)),
  "two rows of tiles": (stage, count, width, surface) =>
    range(2 * count, (index) => fixed(stage, tileAt(index >> 1, width, index % 2), surface)),
  "overlapping tiles": (stage, count, width, surface) =>
    range(count, (index) => fixed(stage, { ...tileAt(index, width), width: 1.3 * width }, surface)),
  "the boxes of one kinematic body": (stage, count, width, surface) =>
    stage.add(
      range(count, (index) => tileAt(index, width)),
      { type: "kinematic" },
      surface,
    ),
  segments: (stage, count, width, surface) =>
    range(count, (index) =>
      fixed(stage, segment(index * width, 0, (index + 1) * width, 0), surface),
    ),
  triangles: (stage, count, width, surface) =>
    range(count, (index) => {
      const [left, right] = [index * width, (index + 1) * width];
      const halves = [
        points([left, 0], [right, 0], [left, -width]),
        points([right, 0], [right, -width], [left, -width]),
      ];
      return halves.map((half) => fixed(stage, { kind: "polygon", points: half }, surface));
    }),
  "a chain": (stage, count, width, surface) =>
    fixed(
      stage,
      { kind: "chain", points: range(count + 1, (index) => ({ x: index * width, y: 0 })) },
      surface,
    ),
  "a concave polygon": (stage, count, width, surface) => {
    // The top is bent by a hair at each point, so that none is dropped as lying on a line.
    const top = range(count + 1, (index) => ({ x: index * width, y: (index % 2) * 1e-5 * width }));
    const teeth = range(count + 1, (index) => ({
      x: (count - index) * width,
      y: -width * (1 + (index % 2)),
    }));
    return fixed(stage, { kind: "polygon", points: [...top, ...teeth] }, surface);
  },
};

const slider = (random, size) =>
  pick(random, [
    box(size),
    box(2 * size, size),
    circle(size / 2),
    capsule(size, size / 2),
    { ...segment(0, 0, 0, size), kind: "capsule", radius: size / 2 },
  ]);

function expectGlide(stage, body, speed, steps, each = () => {}) {
  run(stage.world, steps, (step) => {
    const { y, vx } = stage.read(body);
    const what = `a ${body.shapes[0].kind} at ${speed / stage.size} sizes/s:`;
    expectNear(vx / speed, 1, 0.01, `${what} its speed`);
    expectNear(y / stage.size, 0.5, 0.02, `${what} its height`);
    each(step);
  });
}

describe.each(Object.keys(SURFACES))("a surface of %s", (name) => {
  const lay = (stage, random, surface) => {
    const width = stage.size * spread(random, 0.3, 3);
    SURFACES[name](stage, Math.ceil((24 * stage.size) / width), width, surface);
    const speed = stage.size * spread(random, 2, 100);
    return { speed, steps: Math.min(90, stage.steps((16 * stage.size) / speed)) };
  };

  staged("does not catch a sliding body", [15, 15, 42, 128, 231, 333], (stage, random) => {
    const { size } = stage;
    const { speed, steps } = lay(stage, random, { friction: 0 });
    const motion = {
      x: size * random(2, 3),
      y: size / 2,
      vx: speed,
      fixedRotation: random() < 0.5,
    };
    const shape = slider(random, size);
    if (shape.to?.y > 0) motion.fixedRotation = true;
    expectGlide(
      stage,
      stage.add(shape, motion, { restitution: pick(random, [0, 0.5]) }),
      speed,
      steps,
    );
  });

  staged("does not make a rolling ball hop", 8, (stage, random) => {
    const { size } = stage;
    const { speed, steps } = lay(stage, random, {});
    const motion = {
      x: size * random(2, 3),
      y: size / 2,
      vx: speed,
      angularVelocity: (-2 * speed) / size,
    };
    expectGlide(
      stage,
      stage.add(circle(size / 2), motion, { restitution: pick(random, [0, 0.8]) }),
      speed,
      steps,
    );
  });

  staged(
    "does not catch a body that is pressed to it as a wall or a ceiling",
    [8, 21, 28, 49, 103, 130, 379, 586],
    (stage, random) => {
      const { size, g, world } = stage;
      const { speed, steps } = lay(stage, random, { friction: 0 });
      world.gravity = stage.vector(
        ...pick(random, [
          [g, 0],
          [0, g],
        ]),
      );
      const body = stage.add(slider(random, size), {
        x: 2 * size,
        y: size / 2,
        vx: speed,
        fixedRotation: true,
        gravityScale: 0,
      });
      // As a game does it: the speed into the wall is set anew in every step.
      const press = () => {
        const { x: vx, y: vy } = stage.vector(speed, -speed / 2);
        Object.assign(body, { vx, vy });
      };
      expectGlide(stage, body, speed, steps, press);
    },
  );

  staged("reflects a ball like a mirror, also at a seam", 10, (stage, random) => {
    const { size, world } = stage;
    stage.weightless();
    SURFACES[name](stage, 8, size, { friction: 0 });
    const speed = size * spread(random, 3, 300);
    const slant = random(-3, 3);
    const x = size * (4 + pick(random, [0, random(-0.1, 0.1)]) - slant);
    const ball = stage.add(
      circle(size / 2),
      { x, y: 1.5 * size, vx: slant * speed, vy: -speed },
      { restitution: 1 },
    );
    run(world, 30);
    expectNear(stage.read(ball).vx / speed, slant, 0.002, "vx");
    expectNear(stage.read(ball).vy / speed, 1, 0.002, "vy");
  });
});

staged(
  "tiles that are laid just ahead of a body and taken up behind it are not felt",
  30,
  (stage, random) => {
    const { size } = stage;
    const speed = size * spread(random, 2, 25);
    const tiles = range(4, (index) => fixed(stage, tileAt(index, size), { friction: 0 }));
    const body = stage.add(slider(random, size), {
      x: 2 * size,
      y: size / 2,
      vx: speed,
      fixedRotation: true,
    });
    expectGlide(stage, body, speed, 90, () => {
      if (stage.read(body).x < (tiles.length - 1.5) * size) return;
      tiles.at(-4).destroy();
      tiles.push(fixed(stage, tileAt(tiles.length, size), { friction: 0 }));
    });
  },
);

staged("the side of a tile is solid once its neighbour is gone", 30, (stage, random) => {
  const { size, world } = stage;
  stage.weightless();
  const tiles = range(6, (index) => fixed(stage, tileAt(index, size), { friction: 0 }));
  run(world, 2);
  for (const tile of tiles.slice(0, 3)) tile.destroy();
  const vx = size * spread(random, 3, 300);
  const body = stage.add(box(size), {
    x: size,
    y: size * random(0, 0.45),
    vx,
    fixedRotation: true,
  });
  run(world, 60);
  expectNear(stage.read(body).x / size, 2.5, 0.02, "its place");
});

staged("a low step in a tiled floor stops a sliding box", 30, (stage, random) => {
  const { size, world } = stage;
  const rise = size * spread(random, 0.04, 0.5);
  for (const index of range(10)) {
    fixed(
      stage,
      { ...tileAt(index, size), y: -size / 2 + (index < 5 ? 0 : rise) },
      { friction: 0 },
    );
  }
  const body = stage.add(box(size), {
    x: 2 * size,
    y: size / 2,
    vx: size * spread(random, 3, 100),
    fixedRotation: true,
  });
  run(world, 70, () =>
    expectBelow(stage.read(body).x / size, 4.53, `its place at a step of ${rise / size}`),
  );
});
