// The friction and restitution of a pair, from those of its two shapes.
import { greater, lesser } from "../math/scalar";
import { Contact } from "../records/contact";
import { Mix } from "../records/shape";

function mixed(rule: Mix, a: f64, b: f64, usual: f64): f64 {
  if (rule == Mix.Usual) return usual;
  if (rule == Mix.Mean) return (a + b) / 2;
  if (rule == Mix.Product) return a * b;
  return rule == Mix.Least ? lesser(a, b) : greater(a, b);
}

export function mixSurfaces(contact: Contact): void {
  const a = contact.pieceA.shape;
  const b = contact.pieceB.shape;
  const grip = Math.sqrt(a.friction * b.friction);
  const bounce = greater(a.restitution, b.restitution);
  const bounceRule = max(a.restitutionMix, b.restitutionMix);
  contact.friction = mixed(max(a.frictionMix, b.frictionMix), a.friction, b.friction, grip) as f32;
  contact.restitution = mixed(bounceRule, a.restitution, b.restitution, bounce) as f32;
}
