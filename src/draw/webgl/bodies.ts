// Turns bodies into quads, styled as paint-bodies.ts styles them. It reads them anew for each picture, so
// no edit or rewind can leave it stale. Poses become pixels here, in 64 bits, as `Projection` explains.
import { Trait, writePoses, writeTraits } from "../../physics/helpers.ts";
import type { Body, World } from "../../physics/index.ts";
import { ownPose } from "../body-frame.ts";
import { LEAST_OUTLINED_GIRTH, LINE_WIDTH, paletteIndex } from "../body-style.ts";
import { SENSOR_OPACITY, SLEEPING_OPACITY } from "../body-style.ts";
import { defaultCamera, Projection } from "../camera.ts";
import type { Scene } from "../painting.ts";
import type { PlacedSprite } from "../sprites.ts";
import type { Batch } from "./batch.ts";
import { faded, wordOf } from "./colors.ts";
import { Field, FigureTable, Kind, SLOT_CORNERS, SLOT_NUMBERS } from "./figure-table.ts";
import type { Figure } from "./figures.ts";
import { addLine, fitsOneQuad } from "./paths.ts";
import { Form } from "./shape-shaders.ts";

export class BodyPainter {
  readonly #batch: Batch;
  readonly #table = new FigureTable();
  #projection = new Projection(defaultCamera, { width: 0, height: 0 });
  #outlineColor = 0;
  #sensorColor = 0;
  #poses = new Float64Array();
  #traits = new Uint8Array();
  // The body at hand.
  #poseAt = 0;
  #color = 0;
  #opacity = 1;
  #isStatic = false;

  constructor(batch: Batch) {
    this.#batch = batch;
  }

  paint({ world, projection, settings, hides, spriteOf }: Scene): void {
    const { theme, sleep } = settings;
    const palette = Int32Array.from(theme.dynamic, wordOf);
    const [staticColor, kinematicColor] = [wordOf(theme.static), wordOf(theme.kinematic)];
    const given = { x: 0, y: 0, rotation: 0 };
    this.#projection = projection;
    this.#outlineColor = wordOf(theme.outline);
    this.#sensorColor = wordOf(theme.sensor);
    const bodies = this.#read(world);
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      const traits = this.#traits[index];
      if (traits & Trait.disabled || hides?.(body)) continue;
      this.#poseAt = 3 * index;
      if (settings.pose !== ownPose) {
        settings.pose(body, given);
        this.#poses.set([given.x, given.y, given.rotation], this.#poseAt);
      }
      this.#isStatic = (traits & Trait.static) !== 0;
      this.#opacity = sleep && !this.#isStatic && traits & Trait.asleep ? SLEEPING_OPACITY : 1;
      const sprite = spriteOf?.(body);
      if (sprite) {
        this.#addSprite(sprite);
        continue;
      }
      const color = settings.color?.(body);
      if (color !== undefined) this.#color = wordOf(color);
      else if (this.#isStatic) this.#color = staticColor;
      else if (traits & Trait.kinematic) this.#color = kinematicColor;
      else this.#color = palette[paletteIndex(body.id, palette.length)];
      this.#addShapes(body);
    }
  }

  #read(world: World): Body[] {
    const { bodies, engine } = world;
    if (bodies.length > this.#traits.length) {
      this.#traits = new Uint8Array(2 * bodies.length);
      this.#poses = new Float64Array(3 * this.#traits.length);
    }
    writePoses(engine, bodies, world.blend, this.#poses);
    writeTraits(engine, bodies, this.#traits);
    this.#table.beginPicture(world);
    return bodies;
  }

  #addShapes(body: Body): void {
    const table = this.#table;
    const shapes = body.sharedShapes;
    for (let index = 0, count = table.countOf(body, shapes); index < count; index++)
      this.#addShape(table.slotOf(body, shapes, index));
  }

  /** Moves the batch's place from the body's frame to the picture, and tells whether something of its size shows there. */
  #project(): boolean {
    const batch = this.#batch;
    const { x, y } = batch;
    const poses = this.#poses;
    const at = this.#poseAt;
    const projection = this.#projection;
    const isOffset = x !== 0 || y !== 0;
    const cos = isOffset ? Math.cos(poses[at + 2]) : 1;
    const sin = isOffset ? Math.sin(poses[at + 2]) : 0;
    batch.x = projection.screenX(poses[at] + cos * x - sin * y);
    batch.y = projection.screenY(poses[at + 1] + sin * x + cos * y);
    return projection.shows(batch.x, batch.y, batch.halfWidth + batch.halfHeight + LINE_WIDTH);
  }

  #turnTo(angle: number): void {
    this.#batch.cos = Math.cos(angle);
    this.#batch.sin = Math.sin(this.#projection.camera.yUp ? -angle : angle);
  }

  #addSprite({ image, frame, area, opacity, pixelated }: PlacedSprite): void {
    const batch = this.#batch;
    const { zoom } = this.#projection.camera;
    batch.halfWidth = (zoom * area.width) / 2;
    batch.halfHeight = (zoom * area.height) / 2;
    batch.x = area.x;
    batch.y = area.y;
    if (!this.#project()) return;
    this.#turnTo(this.#poses[this.#poseAt + 2]);
    batch.addSprite(image, frame, opacity * this.#opacity, pixelated);
  }

  #addShape(slot: number): void {
    const batch = this.#batch;
    const table = this.#table;
    const { numbers } = table;
    const at = SLOT_NUMBERS * slot;
    const { camera, zoomY } = this.#projection;
    const { zoom } = camera;
    const kind = table.kinds[slot];
    batch.x = numbers[at + Field.x];
    batch.y = numbers[at + Field.y];
    batch.halfWidth = zoom * numbers[at + Field.halfWidth];
    batch.halfHeight = zoom * numbers[at + Field.halfHeight];
    if (!this.#project()) return;
    batch.radius = zoom * numbers[at + Field.radius];

    let hasSpoke = false;
    batch.fill = faded(this.#color, this.#opacity);
    batch.strokeWidth = 1;
    if (table.sensors[slot]) {
      batch.fill = faded(this.#sensorColor, SENSOR_OPACITY);
      batch.stroke = faded(this.#sensorColor, this.#opacity);
    } else if (kind === Kind.line) {
      batch.stroke = batch.fill;
      batch.strokeWidth = LINE_WIDTH;
    } else if (this.#isStatic) {
      batch.stroke = this.#color;
    } else if (numbers[at + Field.girth] * zoom >= LEAST_OUTLINED_GIRTH) {
      batch.stroke = this.#outlineColor;
      hasSpoke = kind === Kind.circle;
    } else {
      batch.strokeWidth = 0;
    }

    if (kind === Kind.circle && !hasSpoke) {
      batch.cos = 1;
      batch.sin = 0;
    } else {
      this.#turnTo(this.#poses[this.#poseAt + 2] + numbers[at + Field.angle]);
    }
    if (kind === Kind.circle || kind === Kind.box) {
      batch.addBox(hasSpoke ? Form.spoke : 0);
    } else if (kind === Kind.smallPolygon) {
      const count = numbers[at + Field.cornerCount];
      batch.addPolygon(table.corners, 2 * SLOT_CORNERS * slot, count, zoom, zoomY);
    } else {
      this.#addLarge(table.figures[slot]);
    }
  }

  /** From where the batch has been put, and in its style. */
  #addLarge(figure: Figure): void {
    const batch = this.#batch;
    const { x, y, cos, sin, stroke, strokeWidth } = batch;
    const { camera, zoomY, size } = this.#projection;
    const { corners } = figure;
    const count = corners.length / 2;
    if (figure.form === "polygon" && fitsOneQuad(count, batch.halfWidth, batch.halfHeight)) {
      batch.addPolygon(corners, 0, count, camera.zoom, zoomY);
      return;
    }
    const points: number[] = [];
    for (let at = 0; at < corners.length; at += 2) {
      const along = camera.zoom * corners[at];
      const across = zoomY * corners[at + 1];
      points.push(x + cos * along - sin * across, y + sin * along + cos * across);
    }
    if (figure.form === "polygon") {
      batch.addTriangles(points, figure.triangles);
      points.push(points[0], points[1]);
    }
    if (strokeWidth > 0) addLine(batch, size, points, stroke, strokeWidth);
  }
}
