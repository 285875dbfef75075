// Goes on from a world's own memory, and makes a handle for each record that the scene describes.
import { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { FIELD_CLASSES } from "../forces/kinds.ts";
import * as layout from "../generated/layout.ts";
import { JOINT_CLASSES } from "../joints/create.ts";
import type { Joint } from "../joints/kinds.ts";
import type { WorldImage } from "../runtime/image.ts";
import type { Space } from "../runtime/space.ts";
import { type Geometry, checkGeometry, checkKind } from "../shapes/geometry.ts";
import { Shape } from "../shapes/shape.ts";
import type { World } from "../world.ts";
import { beginWorld, checkIds } from "./begin.ts";
import type { Scene, SceneShape } from "./scene.ts";

function agree(what: string, holds: boolean): void {
  if (!holds) throw new Error(`its memory has other ${what} than it describes`);
}

function listAt({ space, root }: Engine, field: number): Uint32Array {
  const list = space.word(root, field);
  const start = space.offsetOf(space.word(list, layout.Buffer_start), 0) >> 2;
  return space.u32.slice(start, start + (space.word(list, layout.Buffer_size) >> 2));
}

export function formFrom(geometry: unknown, metre: number): Geometry {
  const given = geometry as check.Unchecked;
  return Object.freeze(
    checkGeometry("a shape's ", checkKind("a shape's ", given), given, given, metre),
  );
}

function addBodies(engine: Engine, { bodies }: Scene): void {
  const { space, roster } = engine;
  const addresses = new Map<number, number>();
  const list = listAt(engine, layout.World_bodies);
  for (const address of list) addresses.set(space.number(address, layout.Body_id), address);
  agree("bodies", list.length === bodies.length);
  for (const { id, tag } of bodies) {
    const address = addresses.get(id) as number;
    agree("bodies", address !== undefined);
    roster.bodies.set(id, new Body(engine, address, id));
    if (tag !== undefined) roster.labels.set(address, check.text("a tag", tag));
  }
}

function addShapes(engine: Engine, scene: Scene): void {
  const { space, roster, metre } = engine;
  const shapes: Shape[] = [];
  for (const entry of scene.bodies) {
    const body = roster.bodies.get(entry.id) as Body;
    let address = space.word(body.address, layout.Body_firstShape);
    for (let index = entry.shapes.length - 1; index >= 0; index--) {
      const { id, surface, geometry } = entry.shapes[index] as SceneShape;
      agree("shapes", address !== 0);
      shapes.push(new Shape(body, address, id, formFrom(geometry, metre)));
      const { material } = scene.surfaces[surface];
      if (material !== undefined) roster.labels.set(address, check.text("a material", material));
      address = space.word(address, layout.Shape_next);
    }
    agree("shapes", address === 0);
  }
  shapes.sort((a, b) => a.id - b.id);
  checkIds("a shape", shapes, scene.next.shape);
  for (const shape of shapes) roster.shapes.set(shape.address, shape);
  roster.nextShapeId = scene.next.shape;
}

/** The addresses of the joints that have this body as their second. */
function* jointsOn(space: Space, body: number): Generator<number> {
  let address = space.word(body, layout.Body_firstLink);
  while (address !== 0) {
    const isB = space.word(address, layout.Link_bodyB) === body;
    if (isB) yield address;
    address = space.word(address, isB ? layout.Link_nextB : layout.Link_nextA);
  }
}

function addJoints({ space, roster }: Engine, { joints }: Scene): void {
  const addresses = [...roster.bodies.values()]
    .filter(({ address }) => space.word(address, layout.Body_firstLink) !== 0)
    .flatMap(({ address }) => [...jointsOn(space, address)]);
  const byId = new Map(
    addresses.map((address) => [space.number(address, layout.Joint_id), address]),
  );
  agree("joints", addresses.length === joints.length);
  for (const { id, kind, a, b } of joints) {
    const address = byId.get(id) as number;
    const [first, second] = [a, b].map((end) => roster.bodies.get(end) as Body);
    agree("joints", address !== undefined && first !== undefined && second !== undefined);
    agree("joints", layout.JointKind_names[space.word(address, layout.Joint_kind)] === kind);
    roster.joints.set(id, new JOINT_CLASSES[kind][0](address, id, first, second) as Joint);
  }
}

function addFields(engine: Engine, { fields }: Scene): void {
  const { space, roster, metre } = engine;
  const addresses = listAt(engine, layout.World_fields);
  agree("fields", addresses.length === fields.length);
  for (const [index, { kind, options }] of fields.entries()) {
    const address = addresses[index];
    agree("fields", layout.FieldKind_names[space.word(address, layout.Field_kind)] === kind);
    roster.fields.set(address, new FIELD_CLASSES[kind](engine, address));
    if (options.area !== undefined) roster.forms.set(address, formFrom(options.area, metre));
  }
}

export function resumeScene(scene: Scene, image: WorldImage): World {
  const world = beginWorld(scene);
  const { engine } = world;
  const { space, root } = engine;
  const settings = (): number[] => [
    space.word(root, layout.World_substeps),
    ...[
      layout.World_timeStep,
      layout.World_substepTime,
      layout.World_metre,
      layout.World_speedLimit,
    ].map((field) => space.number(root, field)),
  ];
  const described = settings();
  engine.load(image);
  agree("settings", String(settings()) === String(described));
  agree("ids", space.number(root, layout.World_nextId) === scene.next.body);
  addBodies(engine, scene);
  addShapes(engine, scene);
  addJoints(engine, scene);
  addFields(engine, scene);
  engine.events.tellCore(engine.roster.bodies.values());
  return world;
}
