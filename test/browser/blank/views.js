// Worlds to draw with both views, and ways to compare the pictures.
import { World } from "prall";
import { CanvasView, WebGLView } from "prall/draw";
import { createFluid } from "prall/fluid";

const star = (tips, inner, outer) =>
  Array.from({ length: 2 * tips }, (_, i) => ({
    x: (i % 2 ? inner : outer) * Math.cos((Math.PI * i) / tips),
    y: (i % 2 ? inner : outer) * Math.sin((Math.PI * i) / tips),
  }));

const SHAPES = [
  { kind: "circle", x: 0.1, radius: 0.5 },
  { kind: "box", y: 0.1, width: 1.1, height: 0.6, angle: 0.3 },
  { kind: "box", width: 1.1, height: 0.8, cornerRadius: 0.25 },
  { kind: "capsule", from: { x: -0.3, y: -0.2 }, to: { x: 0.4, y: 0.1 }, radius: 0.3 },
  { kind: "polygon", points: star(5, 0.3, 0.65).slice(0, 7) },
  { kind: "polygon", points: star(3, 0.3, 0.8), cornerRadius: 0.08 },
  { kind: "polygon", points: star(150, 0.59, 0.6) },
  { kind: "segment", from: { x: -0.5, y: 0 }, to: { x: 0.5, y: 0.2 } },
  { kind: "chain", points: star(4, 0.3, 0.6).slice(0, 5) },
  { kind: "chain", points: star(4, 0.3, 0.6), loop: true },
];

const weightless = () => new World({ gravity: { x: 0, y: 0 } });

/** Each fits an area of 16 × 8 about (x, 0). */
export const worlds = {
  shapes(x = 0) {
    const world = weightless();
    const rows = [
      { type: "static" },
      { type: "kinematic", angularVelocity: 9, vx: 9 },
      {},
      { type: "static", sensor: true },
    ];
    rows.forEach(({ sensor = false, ...motion }, row) =>
      SHAPES.forEach((shape, column) => {
        const pose = { x: x + 1.55 * column - 7, y: 1.6 * row - 3.2, angle: 0.4 * row };
        const isLine = shape.kind === "segment" || shape.kind === "chain";
        const type = motion.type ?? (isLine ? "kinematic" : "dynamic");
        world.body({ ...pose, ...motion, type, shapes: [{ ...shape, sensor }] });
      }),
    );
    // These overlap, so their order shows.
    SHAPES.slice(0, 7).forEach((shape, i) =>
      world.body({ x: x + 0.6 * i - 2, y: 3.1, shapes: [{ ...shape, collidesWith: [] }] }),
    );
    world.circle({ x: x + 5, y: 3, radius: 0.6 }).enabled = false;
    world.advance(1.5 * world.timeStep);
    return world;
  },
  marks() {
    const world = new World();
    const floor = world.box({ type: "static", y: 3.5, width: 15, height: 0.5, tag: "floor" });
    world.box({ x: -5, y: 2.75, width: 1, height: 1, tag: "crate" });
    const bob = world.circle({ x: 2, y: -2, radius: 0.5 });
    world.hinge(floor, bob, { anchor: { x: 0, y: -3 } });
    world.water({ x: 5, y: 1, width: 3, height: 3 });
    for (let i = 0; i < 60; i++) world.step();
    return world;
  },
  liquids() {
    const world = weightless();
    const mixed = createFluid(world, { spacing: 0.25 });
    mixed.fill({ x: -6.5, y: 0, width: 5, height: 4 }, { vx: 3 });
    mixed.fill({ x: -3, y: 1, width: 2, height: 3 }, { color: "rgba(255, 120, 0, 0.6)" });
    for (let i = 0; i < 5; i++) mixed.emit({ x: i, y: -3, color: "white", vy: 9 });
    createFluid(world, { spacing: 0.15, color: "#ffd70080" }).fill({
      x: 4,
      y: 2,
      width: 3,
      height: 5,
    });
    world.box({ x: 4, y: 0, width: 1, height: 1, angle: 0.5 });
    world.advance(4.5 * world.timeStep);
    return world;
  },
};

/** Four colours, of which one is faint, so that a turn, a flip or a wrong opacity shows. */
export function quarters(first = "red") {
  const image = new OffscreenCanvas(32, 32);
  const context = image.getContext("2d");
  [first, "lime", "blue", "#ffffff80"].forEach((color, i) => {
    context.fillStyle = color;
    context.fillRect(16 * (i % 2), 16 * (i >> 1), 16, 16);
  });
  return image;
}

export function addCanvas(width = 480, height = 240) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  return canvas;
}

/** As they show on black. */
export function pixelsOf(canvas) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.fillRect(0, 0, width, height);
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/**
 * In levels of 255: the mean difference, and the worst mean of any channel in a block of 4 × 4 pixels.
 * Edges may be smoothed a little differently, but a missing line of one pixel makes about 50.
 */
export function differenceOf({ data: one, width, height }, { data: other }) {
  const blocks = new Float64Array(width * height);
  let sum = 0;
  one.forEach((value, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    blocks[(y >> 2) * (width + 4) + (x & ~3) + (at & 3)] += (value - other[at]) / 16;
    sum += Math.abs(value - other[at]);
  });
  const worst = blocks.reduce((most, block) => Math.max(most, Math.abs(block)), 0);
  return { mean: sum / (3 * width * height), worst };
}

export function bothViews(camera = {}) {
  const canvases = [addCanvas(), addCanvas()];
  const views = [CanvasView, WebGLView].map(
    (kind, i) => new kind(canvases[i], { x: 0, y: 0, zoom: 30, ...camera }),
  );
  let last;
  /** Draws with both. `change` is how far the WebGL picture is from the one before. */
  const compare = (world, options) => {
    for (const view of views) view.draw(world, options);
    const [flat, webgl] = canvases.map(pixelsOf);
    const change = last && differenceOf(webgl, last).worst;
    last = webgl;
    return { ...differenceOf(flat, webgl), change };
  };
  return { canvases, views, compare };
}
