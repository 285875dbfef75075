// Creates and destroys fields between steps.
import { wakeAll } from "../bodies/sleep";
import { Point } from "../geometry/outline";
import { create, discard } from "../memory/heap";
import { Table, discardBuffer } from "../memory/list";
import { Border, Field, FieldKind } from "../records/field";
import { world } from "../records/world";

export function createField(kind: FieldKind): Field {
  const field = create<Field>();
  field.kind = kind;
  field.width = Infinity;
  field.height = Infinity;
  field.borders = create<Table<Border>>();
  world.fields.push(field);
  return field;
}

export function clearBorders(field: Field): void {
  field.borders.clear();
}

/** Adds a convex part to its area. The field's place must have been set. */
export function addBorders(field: Field, outline: Table<Point>): void {
  for (let index = 0, count = outline.length; index < count; index++) {
    const border = field.borders.add();
    const from = outline.at(index);
    const to = outline.at(index + 1 == count ? 0 : index + 1);
    border.x = to.y - from.y;
    border.y = from.x - to.x;
    border.limit = (from.x - field.x) * border.x + (from.y - field.y) * border.y;
    border.endsPart = index + 1 == count;
  }
}

export function destroyField(field: Field): void {
  let index = 0;
  while (world.fields.at(index) != field) index++;
  // The order of fields decides the rounding of their sum, so it is kept.
  for (; index + 1 < world.fields.length; index++)
    world.fields.put(index, world.fields.at(index + 1));
  world.fields.pop();
  discardBuffer(field.borders);
  discard(field);
  wakeAll();
}
