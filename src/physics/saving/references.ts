// How a save names the things in an actor's setup. Some may have been destroyed since, as a chain's
// links can be, so a reference holds enough to make a dead handle.
import { Actor } from "../actors/actor.ts";
import { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { FIELD_CLASSES, type Field } from "../forces/kinds.ts";
import type { FieldKind } from "../forces/settings.ts";
import { FieldKind_names, JointKind_names } from "../generated/layout.ts";
import { JOINT_CLASSES } from "../joints/create.ts";
import { JointBase, type JointKind } from "../joints/joint.ts";
import type { Handle } from "../runtime/handle.ts";
import type { Geometry } from "../shapes/geometry.ts";
import { Shape } from "../shapes/shape.ts";
import { formFrom } from "./resume.ts";

export type Reference =
  | { to: "body" | "actor"; id: number }
  | { to: "shape"; id: number; body: number; geometry: Geometry }
  | { to: "joint"; id: number; kind: JointKind; a: number; b: number }
  /** A field's id is its place among the living, or −1. */
  | { to: "field"; id: number; kind: FieldKind };

export function referenceTo(handle: Handle): Reference {
  if (handle instanceof Body) return { to: "body", id: handle.id };
  if (handle instanceof Actor) return { to: "actor", id: handle.id };
  if (handle instanceof Shape) {
    return { to: "shape", id: handle.id, body: handle.body.id, geometry: handle.geometry };
  }
  if (handle instanceof JointBase) {
    return { to: "joint", id: handle.id, kind: handle.kind, a: handle.a.id, b: handle.b.id };
  }
  const id = [...handle.engine.roster.fields.values()].indexOf(handle);
  return { to: "field", id, kind: (handle as Field).kind };
}

function dead<T extends Handle>(handle: T): T {
  handle.setAlive(false);
  return handle;
}

/** Finds what references stand for in a world that has just been loaded. */
export class Resolver {
  readonly actors: Map<number, Actor> = new Map();
  private readonly engine: Engine;
  private readonly deadBodies = new Map<number, Body>();
  private shapes: Map<number, Shape> | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  body(id: number): Body {
    const known = this.engine.roster.bodies.get(id) ?? this.deadBodies.get(id);
    if (known) return known;
    const body = dead(new Body(this.engine, 0, check.finite("a body's id", id)));
    this.deadBodies.set(id, body);
    return body;
  }

  shape(id: number): Shape | undefined {
    this.shapes ??= new Map([...this.engine.roster.shapes.values()].map((each) => [each.id, each]));
    return this.shapes.get(id);
  }

  resolve(reference: Reference): Handle {
    const { engine } = this;
    const { id } = reference;
    switch (reference.to) {
      case "body":
        return this.body(id);
      case "shape": {
        const form = formFrom(reference.geometry, engine.metre);
        return this.shape(id) ?? dead(new Shape(this.body(reference.body), 0, id, form));
      }
      case "joint": {
        const [Kind] =
          JOINT_CLASSES[check.oneOf("a joint's kind", reference.kind, JointKind_names)];
        const [a, b] = [this.body(reference.a), this.body(reference.b)];
        return engine.roster.joints.get(id) ?? dead(new Kind(0, id, a, b));
      }
      case "field": {
        const Kind = FIELD_CLASSES[check.oneOf("a field's kind", reference.kind, FieldKind_names)];
        return [...engine.roster.fields.values()][id] ?? dead(new Kind(engine, 0));
      }
      default: {
        const actor = this.actors.get(id);
        if (actor) return actor;
        throw new Error("an actor's setup names an actor that is not older");
      }
    }
  }
}
