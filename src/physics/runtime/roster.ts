import type { Geometry } from "../shapes/geometry.ts";
import type { ActorMember, Member, Members } from "./members.ts";

/**
 * Which handles are alive, in the order of their creation. A snapshot shares the roster with its
 * world, which copies it before the next change. So a snapshot costs nothing for each body.
 */
export class Roster<M extends Members = Members> {
  /** By id. */
  readonly bodies: Map<number, M["body"]> = new Map();
  readonly joints: Map<number, M["joint"]> = new Map();
  /** By address. */
  readonly shapes: Map<number, M["shape"]> = new Map();
  readonly fields: Map<number, M["field"]> = new Map();
  /** The tags of bodies, and the material names of shapes, by address. */
  readonly labels: Map<number, string> = new Map();
  /** The forms of shapes that have been changed, and of fields that have one, by address. */
  readonly forms: Map<number, Geometry> = new Map();
  /** Replaced, never changed, so that actors can come and go while they are being run. */
  actors: readonly ActorMember[] = [];
  /** The actors that own bodies, by the body's id. */
  readonly owners: Map<number, ActorMember> = new Map();
  nextShapeId = 1;
  nextActorId = 1;
  shared = false;

  forEach(visit: (handle: Member) => void): void {
    for (const handles of [this.bodies, this.shapes, this.joints, this.fields, this.actors]) {
      for (const handle of handles.values()) visit(handle);
    }
  }

  /** A copy with each handle replaced by what `swap` gives for it. */
  copy(swap: <T extends Member>(handle: T) => T = (handle) => handle): Roster<M> {
    const copy = new Roster<M>();
    for (const [id, body] of this.bodies) copy.bodies.set(id, swap(body));
    for (const [address, shape] of this.shapes) copy.shapes.set(address, swap(shape));
    for (const [id, joint] of this.joints) copy.joints.set(id, swap(joint));
    for (const [address, field] of this.fields) copy.fields.set(address, swap(field));
    for (const [address, label] of this.labels) copy.labels.set(address, label);
    for (const [address, form] of this.forms) copy.forms.set(address, form);
    copy.actors = this.actors.map(swap);
    for (const [id, owner] of this.owners) copy.owners.set(id, swap(owner));
    copy.nextShapeId = this.nextShapeId;
    copy.nextActorId = this.nextActorId;
    return copy;
  }
}
