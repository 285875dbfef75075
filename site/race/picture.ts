// Draws a scene from bare poses, since prall/draw takes only prall's own worlds.
import { defaultTheme } from "prall/draw";
import { roundedOf, toWorld } from "../../bench/scenes/geometry.ts";
import type { Bounds, Geometry, Pose, Scene } from "../../bench/scenes/types.ts";

type Context = CanvasRenderingContext2D;

/** Metres beyond the view within which a body of one shape may still reach into it. */
const REACH = 10;
/** Metres. A segment has no thickness of its own. */
const SEGMENT_WIDTH = 0.15;
const WATER = "#3d9bf5";

function paintShape(context: Context, shape: Geometry, pose: Pose): void {
  const { points, radius } = roundedOf(shape);
  const corners = points.map((point) => toWorld(pose, point));
  context.beginPath();
  if (shape.kind === "circle") context.arc(corners[0].x, corners[0].y, radius, 0, 2 * Math.PI);
  else for (const { x, y } of corners) context.lineTo(x, y);
  if (corners.length === 2) {
    context.lineWidth = 2 * radius || SEGMENT_WIDTH;
    context.stroke();
  } else {
    context.fill();
  }
}

export function paintScene(
  canvas: HTMLCanvasElement,
  scene: Scene,
  view: Bounds,
  poses: Float32Array,
  particles: ArrayLike<number> = [],
): void {
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
  const zoom = Math.min(width / (view.maxX - view.minX), height / (view.maxY - view.minY));
  const [midX, midY] = [(view.minX + view.maxX) / 2, (view.minY + view.maxY) / 2];
  const context = canvas.getContext("2d")!;
  context.setTransform(zoom, 0, 0, -zoom, width / 2 - zoom * midX, height / 2 + zoom * midY);
  context.lineCap = "round";
  context.fillStyle = WATER;
  const side = Math.max(1 / zoom, 1.7 * (scene.liquid?.spacing ?? 0));
  for (let at = 0; at < particles.length; at += 2)
    context.fillRect(particles[at] - side / 2, particles[at + 1] - side / 2, side, side);
  const { dynamic } = defaultTheme;
  for (const [i, { type, shapes }] of scene.bodies.entries()) {
    const pose = { x: poses[3 * i], y: poses[3 * i + 1], angle: poses[3 * i + 2] };
    const isAside = Math.abs(pose.x - midX) > width / zoom / 2 + REACH;
    // A level is one body, whose shapes lie far from its origin.
    if (isAside && shapes.length === 1) continue;
    const color = type === "dynamic" ? dynamic[i % dynamic.length] : defaultTheme[type];
    context.fillStyle = context.strokeStyle = color;
    for (const shape of shapes) paintShape(context, shape, pose);
  }
}
