// What the panel offers for each kind of thing. Values are read from the world, which knows the defaults.
import { materials } from "prall";
import { move } from "./edits.ts";
import { ORIGIN, bearing, placeOf, tidy, turned } from "./geometry.ts";
import { retie, withJointsRefitted } from "./joints.ts";
import { liquidSections } from "./liquid-properties.ts";
import { gameSections, objectSections, tagProperty } from "./object-properties.ts";
import {
  AREA,
  DEGREES,
  type Property,
  type Row,
  type Section,
  VELOCITY,
  type Value,
} from "./property.ts";
import { bind, flag, numbers, present } from "./property.ts";
import {
  type Entry,
  type Item,
  type Plan,
  type Scene,
  entryOf,
  isObject,
  titleOf,
} from "./scene.ts";
import { nameOf, spelled } from "./words.ts";

function bodySections(scene: Scene, item: Item): Section[] {
  if (isObject(entryOf(scene.plan, item))) return objectSections(scene, item);
  const body = scene.bodies[item.index];
  const own = (plan: Plan): Entry[] => [entryOf(plan, item)];
  const shapes = (plan: Plan): Entry[] => entryOf(plan, item).shapes;
  const tag = tagProperty(item, body.tag);
  const pose = bind(body, own, [...numbers("x", "y"), ["angle", "Angle °"]]).map(
    (property): Property => ({
      ...property,
      write(plan, value): void {
        const axis = (["x", "y"] as const).find((each) => spelled(each) === property.label);
        if (axis)
          move(plan, [item], {
            ...ORIGIN,
            [axis]: Number(value) - placeOf(entryOf(plan, item))[axis],
          });
        else withJointsRefitted(plan, () => property.write(plan, value));
      },
    }),
  );
  const [type] = bind(body, own, [["type", "Type", ["dynamic", "static", "kinematic"]]]);
  const writeType = (plan: Plan, value: Value): void => {
    type.write(plan, value);
    if (value === "static")
      Object.assign(entryOf(plan, item), { vx: 0, vy: 0, angularVelocity: 0 });
  };
  const [shape, second] = body.shapes;
  const size =
    shape && !second
      ? bind(shape.geometry, shapes, present(shape.geometry, numbers("width", "height", "radius")))
      : [];
  const sections: Section[] = [["Body", [tag, { ...type, write: writeType }, ...pose, ...size]]];
  if (shape) {
    const names = Object.keys({ ...materials, ...scene.plan.materials });
    const values = ["density", "friction", "restitution", "rollingResistance"];
    const writeMaterial = (plan: Plan, material: Value): void => {
      for (const each of shapes(plan)) {
        for (const name of values) delete each[name];
        each.material = material;
      }
    };
    const material: Property = {
      label: "Material",
      type: names,
      value: shape.material,
      empty: "plain",
      write: writeMaterial,
    };
    const rows: Row[] = [...numbers(...values, "surfaceSpeed"), flag("sensor"), flag("oneWay")];
    sections.push(["Surface", [material, ...bind(shape, shapes, rows)]]);
  }
  const dynamic: Row[] =
    body.type === "dynamic"
      ? [...numbers("gravityScale", "drag", "angularDrag"), flag("fixedRotation")]
      : [];
  if (body.type !== "static")
    sections.push([
      "Motion",
      bind(body, own, [...VELOCITY, ["angularVelocity", "Spin °/s"], ...dynamic]),
    ]);
  return sections;
}

/** As an angle, since the engine would rescale an x or y that was typed alone. */
function axisOf({ localAxis }: Entry, item: Item): Property[] {
  if (!localAxis) return [];
  const write = (plan: Plan, degrees: Value): void => {
    entryOf(plan, item).localAxis = turned({ x: 1, y: 0 }, Number(degrees) / DEGREES);
  };
  return [
    { label: "Axis °", type: "number", value: tidy(bearing(ORIGIN, localAxis) * DEGREES), write },
  ];
}

/** Choosing the body at its other end swaps the two. */
function endProperties({ plan }: Scene, item: Item): Property[] {
  const { kind, a, b } = entryOf(plan, item);
  if (kind === "grab" || kind === "drive") return [];
  const names = plan.bodies.map((_, index) => nameOf(plan, { list: "bodies", index }));
  const choices = names.map((name, index) =>
    names.indexOf(name) === index ? name : `${name} ${index + 1}`,
  );
  const tie = (next: Plan, first: number, second: number): void =>
    retie(next, entryOf(next, item), first, second);
  const [labelA, labelB] = kind === "wheel" ? ["Chassis", "Wheel"] : ["From", "To"];
  const end = (
    label: string,
    now: number,
    put: (next: Plan, chosen: number) => void,
  ): Property => ({
    label,
    type: choices,
    value: choices[now],
    write: (next, name) => put(next, choices.indexOf(name as string)),
  });
  return [
    end(labelA, a, (next, chosen) => tie(next, chosen, chosen === b ? a : b)),
    end(labelB, b, (next, chosen) => tie(next, chosen === a ? b : a, chosen)),
    { label: "Swap", type: "action", value: undefined, write: (next) => tie(next, b, a) },
  ];
}

function jointSections(scene: Scene, item: Item): Section[] {
  const options: Entry = scene.joints[item.index].toOptions();
  const { kind } = entryOf(scene.plan, item);
  const metre = scene.world.pixelsPerMeter;
  const own = (plan: Plan): Entry[] => [entryOf(plan, item)];
  const turns = kind === "hinge" ? " °" : "";
  const slides = kind === "slider" || kind === "rod";
  const basics = present(options, [
    ...numbers("length", "ratio", "frequency", "dampingRatio", "stiffness", "damping", "maxForce"),
    ["breakForce", "Break force", "number", "never"],
    flag("collide"),
  ]);
  const part = (name: string, initial: Entry, rows: Row[]): Section[] => {
    if (options[name] === undefined) return [];
    const write = (plan: Plan, on: Value): void =>
      void (entryOf(plan, item)[name] = on ? initial : null);
    const toggle: Property = {
      label: `Use ${name}`,
      type: "flag",
      value: options[name] !== null,
      write,
    };
    return [[spelled(name), [toggle, ...(options[name] ? bind(options, own, rows) : [])]]];
  };
  const strength = slides ? "maxForce" : "maxTorque";
  const travel = turns ? Math.PI / 4 : metre;
  return [
    [
      "Joint",
      [...endProperties(scene, item), ...bind(options, own, basics), ...axisOf(options, item)],
    ],
    ...part(
      "motor",
      slides
        ? { speed: metre, maxForce: 100 * metre }
        : { speed: Math.PI, maxTorque: 100 * metre * metre },
      [
        ["motor.speed", slides ? "Speed" : "Speed °/s"],
        [`motor.${strength}`, spelled(strength)],
      ],
    ),
    ...part(
      "limits",
      kind === "spring" || kind === "rod"
        ? { min: 0, max: 2 * options.length }
        : { min: -travel, max: travel },
      [
        ["limits.min", `Min${turns}`],
        ["limits.max", `Max${turns}`],
      ],
    ),
    ...part("spring", { frequency: 2, dampingRatio: 0.5 }, [
      ["spring.frequency", "Frequency"],
      ["spring.dampingRatio", "Damping ratio"],
    ]),
  ];
}

function fieldSections(scene: Scene, item: Item): Section[] {
  const options = scene.world.fields[item.index].toOptions();
  const rows = [
    ...numbers("x", "y", "width", "height"),
    ...VELOCITY,
    ...numbers("strength", "radius", "density", "drag", "sliding", "rolling", "gravity"),
  ];
  return [["Force", bind(options, (plan) => [entryOf(plan, item)], present(options, rows))]];
}

function goalSections(scene: Scene, item: Item): Section[] {
  const goal = entryOf(scene.plan, item);
  const own = (plan: Plan): Entry[] => [entryOf(plan, item)];
  const held: Row[] = [
    ["tag", "Tag", "tag", "any body"],
    ["seconds", "Hold seconds", "number", "0"],
    ["maxSpeed", "Max speed", "number", "any"],
  ];
  const rows: Record<string, Row[]> = {
    reach: [...held, ...AREA],
    fill: [
      ["tag", "Liquid’s tag", "tag", "any liquid"],
      ["seconds", "Hold seconds", "number", "0"],
      ...AREA,
    ],
    above: [...held, ["y", "Y"]],
    hit: [
      ["tag", "Target tag", "tag"],
      ["by", "Hit by tag", "tag", "anything"],
      ["minSpeed", "Min speed", "number", "0"],
    ],
  };
  const count: Property = {
    label: goal.kind === "fill" ? "Particles, or all" : "Count, or all",
    type: "text",
    value: goal.count,
    empty: "1",
    write: (plan, value) =>
      void (entryOf(plan, item).count =
        Number(value) || (value as string | undefined)?.toLowerCase()),
  };
  const rules: Row[] = [
    ["timeLimit", "Time limit", "number", "none"],
    ["label", "Label", "text", "automatic"],
    flag("avoid", "Meeting it loses"),
  ];
  return [
    ["Goal", bind(goal, own, rows[goal.kind])],
    ["Rules", [count, ...bind(goal, own, rules)]],
  ];
}

function levelSections({ plan, world }: Scene): Section[] {
  const title: Property = {
    label: "Title",
    type: "text",
    value: titleOf(plan),
    empty: "Untitled",
    write: (next, value) => void (next.data = { ...next.data, title: value }),
  };
  // A game's data that is no object has no room for a title.
  const titled = plan.data === undefined || plan.data?.constructor === Object;
  const rows: Row[] = [
    ["gravity.x", "Gravity x"],
    ["gravity.y", "Gravity y"],
    ["substeps", "Substeps"],
  ];
  return [
    ["Level", [...(titled ? [title] : []), ...bind(world, (next) => [next], rows)]],
    ...gameSections(plan),
  ];
}

const SECTIONS = {
  bodies: bodySections,
  joints: jointSections,
  fields: fieldSections,
  goals: goalSections,
  liquidParts: liquidSections,
};

export function sectionsOf(scene: Scene, selection: readonly Item[]): Section[] {
  if (selection.length === 0) return levelSections(scene);
  return selection.length === 1 ? SECTIONS[selection[0].list](scene, selection[0]) : [];
}
