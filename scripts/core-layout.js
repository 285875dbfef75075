// Turns the compiled core's records, enums and exported functions into TypeScript.
import { ElementKind } from "assemblyscript";

const isOurs = (element) =>
  element.internalName.startsWith("core/") || element.internalName.startsWith("kernels/");
const members = (element) => [...(element.members?.values() ?? [])];

// One constant a field lets a bundler fold them in and drop those that go unused.
function offsets(record) {
  return members(record)
    .filter((member) => member.kind === ElementKind.PropertyPrototype && member.isField)
    .map((field) => `export const ${record.name}_${field.name} = ${field.instance.memoryOffset};`);
}

function enumValues(enumeration) {
  const values = members(enumeration).map(({ name, declaration }, index) => {
    const value = declaration.initializer?.range.toString() ?? index;
    return `export const ${enumeration.name}_${name} = ${value};`;
  });
  const names = members(enumeration).map(({ name }) => name[0].toLowerCase() + name.slice(1));
  return [...values, `export const ${enumeration.name}_names = ${JSON.stringify(names)} as const;`];
}

function signature([name, prototype]) {
  const { parameters, returnType } = prototype.declaration.signature;
  const list = parameters.map((parameter) => `${parameter.name.text}: number`).join(", ");
  return `  ${name}(${list}): ${returnType.name.identifier.text === "void" ? "void" : "number"};`;
}

/** The constants with which TypeScript finds its way in a world's memory. */
function memoryMap(program) {
  return ["WORLD_ADDRESS", "CELL", "SHELF", "SHELVES"].map((name) => {
    const { initializerNode } = program.elementsByName.get(`core/memory/space/${name}`);
    return `export const ${name} = ${initializerNode.range.toString()};`;
  });
}

export function describeLayout(program, entry) {
  const isCore = entry.startsWith("core/");
  const records = [...program.instancesByName.values()].filter(
    (element) => element.kind === ElementKind.Class && isOurs(element) && !element.typeArguments,
  );
  const enums = [...program.elementsByName.values()].filter(
    (element) => element.kind === ElementKind.Enum && isOurs(element),
  );
  return [
    ...(isCore ? memoryMap(program) : []),
    ...records.flatMap(offsets),
    ...enums.flatMap(enumValues),
    `export interface ${isCore ? "CoreExports" : "Exports"} {`,
    "  memory: WebAssembly.Memory;",
    ...[...program.filesByName.get(entry).exports].map(signature),
    "}\n",
  ].join("\n");
}
