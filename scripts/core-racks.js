// Moves the fields of the core's Body record to the shelves that core/bodies/rack.ts describes.

/** Returns the constants with which TypeScript finds its way in a world's memory. */
export function shelveBodies(program) {
  const element = (name) => program.elementsByName.get(`core/${name}`);
  const constant = (name) =>
    Number(element(`memory/space/${name}`).initializerNode.range.toString());
  const [cell, shelf, shelves] = ["CELL", "SHELF", "SHELVES"].map(constant);
  const body = program.resolver.resolveClass(element("bodies/body/Body"), null);
  const cells = Math.ceil(body.nextMemoryOffset / cell);
  if (cells !== shelves) throw new Error(`Body fills ${cells} cells, but SHELVES is ${shelves}`);
  for (const { isField, instance: field } of body.members.values()) {
    if (!isField) continue;
    const offset = field.memoryOffset;
    field.memoryOffset = Math.floor(offset / cell) * shelf + (offset % cell);
  }
  return ["WORLD_ADDRESS", "SHELF", "SHELVES"]
    .map((name) => `export const ${name} = ${constant(name)};\n`)
    .join("");
}
