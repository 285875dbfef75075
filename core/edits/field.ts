// Creates and destroys fields between steps.
import { wakeAll } from "../bodies/sleep";
import { create, discard } from "../memory/heap";
import { Field, FieldKind } from "../records/field";
import { world } from "../records/world";

export function createField(kind: FieldKind): Field {
  const field = create<Field>();
  field.kind = kind;
  field.width = Infinity;
  field.height = Infinity;
  world.fields.push(field);
  return field;
}

export function destroyField(field: Field): void {
  let index = 0;
  while (world.fields.at(index) != field) index++;
  // The order of fields decides the rounding of their sum, so it is kept.
  for (; index + 1 < world.fields.length; index++)
    world.fields.put(index, world.fields.at(index + 1));
  world.fields.pop();
  discard(field);
  wakeAll();
}
