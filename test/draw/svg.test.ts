import { PrallError, World } from "prall";
import { defaultTheme, drawSvg } from "prall/draw";
import { describe, expect, test } from "vitest";

/** 10 pixels a metre, with the world's origin at pixel (100, 50). */
const picture = { width: 200, height: 100, camera: { x: 0, y: 0, zoom: 10 } };

function paths(svg) {
  return [...svg.matchAll(/<path ([^>]*)\/>/g)].map(([, attributes]) =>
    Object.fromEntries([...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, ...pair]) => pair)),
  );
}

const fills = (svg) => paths(svg).filter(({ fill }) => fill);
const inColor = (svg, color) => paths(svg).filter(({ fill, stroke }) => (fill ?? stroke) === color);

/** Where each command of a path ends. */
function corners({ d }) {
  return d
    .match(/[MLA][^MLAZ]+/g)
    .map((command) => command.slice(1).split(" ").slice(-2).map(Number));
}

function restingBall() {
  const world = new World();
  world.box({ type: "static", x: 0, y: 2, width: 10, height: 2 });
  world.circle({ x: 0, y: 0, radius: 1 });
  for (let i = 0; i < 120; i++) world.step();
  return world;
}

describe("shapes", () => {
  test("a box is drawn at its body's pose, and turns +x towards +y", () => {
    const world = new World();
    world.body({
      x: 1,
      y: 0,
      angle: Math.PI / 2,
      shapes: [{ kind: "box", x: 2, width: 4, height: 2 }],
    });
    expect(fills(drawSvg(world, picture))[0].d).toBe("M120 50L120 90L100 90L100 50Z");
  });

  test("a circle's points lie on its rim", () => {
    const world = new World();
    world.circle({ x: 3, y: -1, radius: 2 });
    const points = corners(fills(drawSvg(world, picture))[0]);
    expect(points.length).toBeGreaterThan(2);
    for (const [x, y] of points) expect(Math.hypot(x - 130, y - 40)).toBeCloseTo(20, 1);
  });

  test("a capsule's caps point away from each other", () => {
    const world = new World();
    world.capsule({ from: { x: -2, y: 0 }, to: { x: 2, y: 0 }, radius: 1 });
    expect(corners(fills(drawSvg(world, picture))[0]).join(" ")).toBe(
      "80,60 70,50 80,40 120,40 130,50 120,60",
    );
  });

  test("a concave polygon is one outline", () => {
    const world = new World();
    world.polygon({
      points: [
        [0, 0],
        [4, 0],
        [4, 4],
        [2, 1],
        [0, 4],
      ].map(([x, y]) => ({ x, y })),
    });
    const [outline, ...others] = fills(drawSvg(world, picture));
    expect(others).toEqual([]);
    expect(corners(outline).map(String).sort()).toEqual([
      "100,50",
      "100,90",
      "120,60",
      "140,50",
      "140,90",
    ]);
  });

  test("segments and chains are lines, and a loop returns to its start", () => {
    const world = new World();
    const points = [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ];
    world.segment({ type: "static", from: points[0], to: points[2] });
    world.chain({ type: "static", points, loop: true });
    const svg = drawSvg(world, picture);
    expect(fills(svg)).toEqual([]);
    expect(paths(svg).map(({ d }) => d)).toEqual([
      "M100 50L110 60",
      "M100 50L110 50L110 60L100 50",
    ]);
  });

  test("a shape out of view is left out, and one that reaches into view is not", () => {
    const world = new World();
    world.circle({ x: 50, y: 0, radius: 1 });
    expect(paths(drawSvg(world, picture))).toEqual([]);
    world.body({ x: 50, y: 10, shapes: [{ kind: "circle", x: -50, y: -10, radius: 1 }] });
    expect(fills(drawSvg(world, picture))).toHaveLength(1);
  });
});

describe("the camera", () => {
  test("fits everything by default, centred and with a margin", () => {
    const world = new World();
    world.box({ x: 1000, y: -70, width: 40, height: 2 });
    const [[left, top], , [right, bottom]] = corners(fills(drawSvg(world))[0]);
    expect([left + right, top + bottom]).toEqual([800, 600]);
    expect(left).toBeGreaterThan(0);
    expect(left).toBeLessThan(40);
  });

  test("fits an area instead, and yUp mirrors it", () => {
    const world = new World();
    world.segment({ type: "static", from: { x: 5, y: 5 }, to: { x: 5, y: 10 } });
    const area = { x: 5, y: 5, width: 10, height: 10 };
    const [from, down] = corners(paths(drawSvg(world, { area }))[0]);
    const [, up] = corners(paths(drawSvg(world, { area, camera: { yUp: true } }))[0]);
    expect(from).toEqual([400, 300]);
    expect(down[1]).toBeGreaterThan(560);
    expect(up[1]).toBe(600 - down[1]);
  });

  test("copes with an empty world and with a single point", () => {
    expect(paths(drawSvg(new World()))).toEqual([]);
    const trails = [{ points: [{ x: 7, y: 7 }] }];
    expect(paths(drawSvg(new World(), { trails }))[0].d).toBe("M400 300");
  });
});

describe("layers", () => {
  test("a contact is marked where the ball touches the floor, if asked for", () => {
    const world = restingBall();
    expect(inColor(drawSvg(world, picture), defaultTheme.contact)).toEqual([]);
    const [, normal] = inColor(
      drawSvg(world, { ...picture, contacts: true }),
      defaultTheme.contact,
    );
    const [[x, y], [tipX]] = corners(normal);
    expect([x, y, tipX].map(Math.round)).toEqual([100, 60, 100]);
  });

  test("sleeping bodies are dimmed, if asked for, and static ones never", () => {
    const world = restingBall();
    const dimmed = (options) => fills(drawSvg(world, options)).map(({ opacity }) => opacity < 1);
    expect(dimmed({})).toEqual([false, false]);
    expect(dimmed({ sleep: true })).toEqual([false, true]);
  });

  test("a hinge is a dot, and a grab a line from its target", () => {
    const world = new World();
    const [a, b] = [0, 2].map((x) => world.circle({ x, y: 0, radius: 1 }));
    world.hinge(a, b, { anchor: { x: 1, y: 0 } });
    expect(inColor(drawSvg(world, picture), defaultTheme.joint)).toHaveLength(1);
    world.grab(b, { anchor: { x: 2, y: 0 } }).target = { x: 5, y: 1 };
    expect(drawSvg(world, picture)).toContain('d="M150 60L120 50"');
    expect(inColor(drawSvg(world, { ...picture, joints: false }), defaultTheme.joint)).toEqual([]);
  });

  test("a pulley's rope runs over both ground points", () => {
    const world = new World();
    const [a, b] = [-2, 2].map((x) => world.circle({ x, y: 0, radius: 1 }));
    world.pulley(a, b, { groundA: { x: -2, y: -3 }, groundB: { x: 2, y: -3 } });
    expect(drawSvg(world, picture)).toContain('d="M80 50L80 20L120 20L120 50"');
  });

  test("water is a tinted area, an attractor a dot, and wind that is everywhere nothing", () => {
    const world = new World();
    world.water({ x: 0, y: 2, width: 4, height: 2 });
    world.attractor({ x: -5, y: 0, strength: 1 });
    world.wind({ vx: 1 });
    const [water, attractor, ...others] = paths(drawSvg(world, picture));
    expect(water.d).toBe("M80 60L120 60L120 80L80 80");
    expect(corners(attractor)[0]).toEqual([54, 50]);
    expect(others).toEqual([]);
    expect(paths(drawSvg(world, { ...picture, fields: false }))).toEqual([]);
  });

  test("a sensor lets what is behind it show", () => {
    const world = new World();
    world.box({ type: "static", width: 2, height: 2, sensor: true });
    const [sensor] = fills(drawSvg(world, picture));
    expect(sensor.fill).toBe(defaultTheme.sensor);
    expect(Number(sensor.opacity)).toBeLessThan(0.5);
  });

  test("a trail runs through its points, behind the bodies", () => {
    const trails = [
      {
        points: [
          { x: -1, y: 0 },
          { x: 0, y: 2 },
        ],
        color: "red",
      },
      { points: [] },
    ];
    const [first] = paths(drawSvg(restingBall(), { ...picture, trails }));
    expect(first).toMatchObject({ d: "M90 50L100 70", stroke: "red" });
  });

  test("color overrides the theme for the bodies that it answers for", () => {
    const color = (body) => (body.type === "dynamic" ? "gold" : undefined);
    const svg = drawSvg(restingBall(), { color, theme: { static: "grey", background: undefined } });
    expect(fills(svg).map(({ fill }) => fill)).toEqual(["grey", "gold"]);
    expect(svg).toContain(`fill="${defaultTheme.background}"`);
  });
});

test("tags and colours stay text", () => {
  const world = new World();
  world.circle({ radius: 1, tag: "<b>R&D</b>\u0000\ud800 🎱" });
  expect(drawSvg(world)).not.toContain("<text");
  const svg = drawSvg(world, { tags: true, color: () => 'red" id="mine' });
  expect(svg).toContain(">&#60;b&#62;R&#38;D&#60;/b&#62;\ufffd\ufffd 🎱</text>");
  expect(Object.keys(fills(svg)[0])).toEqual(["d", "fill"]);
});

test.each([
  [null, "options"],
  [{ contact: true }, "contact"],
  [{ joints: 1 }, "joints"],
  [{ width: 0 }, "width"],
  [{ height: NaN }, "height"],
  [{ camera: { zoom: -1 } }, "zoom"],
  [{ camera: { x: Infinity } }, "camera.x"],
  [{ camera: { scale: 2 } }, "scale"],
  [{ area: { x: 0, y: 0, width: 1 } }, "area.height"],
  [{ pose: {} }, "pose"],
  [{ color: "red" }, "color"],
  [{ color: () => 7 }, "color"],
  [{ theme: { backdrop: "red" } }, "backdrop"],
  [{ theme: { joint: 0xff0000 } }, "theme.joint"],
  [{ theme: { dynamic: [] } }, "theme.dynamic"],
  [{ trails: {} }, "trails"],
  [{ trails: [{ points: [{ x: 0 }] }] }, "trails[0].points[0]"],
])("%o throws a PrallError that names %s", (options, name) => {
  const draw = () => drawSvg(restingBall(), options);
  expect(draw).toThrow(PrallError);
  expect(draw).toThrow(name);
});

test("anything but a world is refused", () => {
  expect(() => drawSvg({ bodies: [] })).toThrow("world must be a World");
});

test("with the option pose, a body is drawn as one that stands there", () => {
  const worldWith = (place) => {
    const world = new World();
    world.box({ ...place, width: 2, height: 1, tag: "crate" });
    return world;
  };
  const pose = (_, target) => Object.assign(target, { x: 3, y: 1, rotation: 0.5 });
  expect(drawSvg(worldWith({}), { ...picture, tags: true, pose })).toBe(
    drawSvg(worldWith({ x: 3, y: 1, angle: 0.5 }), { ...picture, tags: true }),
  );
});
