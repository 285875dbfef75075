// Moves the fields of the core's Body record to the shelves that core/bodies/rack.ts describes.

export function shelveBodies(program) {
  const element = (name) => program.elementsByName.get(`core/bodies/${name}`);
  const [cell, shelf] = ["CELL", "SHELF"].map((name) =>
    Number(element(`rack/${name}`).initializerNode.range.toString()),
  );
  const body = program.resolver.resolveClass(element("body/Body"), null);
  for (const { isField, instance: field } of body.members.values()) {
    if (!isField) continue;
    const offset = field.memoryOffset;
    field.memoryOffset = Math.floor(offset / cell) * shelf + (offset % cell);
  }
}
