// Things of several parts, which more than one family of scenes uses.
import { range } from "../support/trials.ts";
import {
  TURN,
  add,
  addBar,
  addStatic,
  anyShape,
  at,
  box,
  capsule,
  chain,
  cornersOf,
  polar,
} from "./parts.ts";

export const BRACKET = [box(0.44, 0.066, { y: -0.19 }), box(0.066, 0.44, { x: -0.19 })];

/** The shapes of a box that is cut into a row of cells. */
export const cells = (width, height, count) =>
  range(count, (index) => box(width / count, height, { x: width * ((index + 0.5) / count - 0.5) }));

/** The four walls of a square room about the origin. */
export const walls = (side, thickness) =>
  range(4, (index) => {
    const angle = (TURN * index) / 4;
    return box(thickness, side + 2 * thickness, { ...polar((side + thickness) / 2, angle), angle });
  });

export const addRoom = (world, width, height) =>
  addStatic(world, chain(cornersOf(width, height), { loop: true }));

/** Hinged bars through the points. */
export function addLinks(world, pins, thickness, options = {}) {
  const links = pins
    .slice(1)
    .map((pin, index) => addBar(world, pins[index], pin, thickness, options));
  links
    .slice(1)
    .forEach((link, index) => world.hinge(links[index], link, { anchor: pins[index + 1] }));
  return links;
}

/** The same, hinged to the world at both ends. */
export function addLinksBetweenBanks(world, pins, thickness) {
  const links = addLinks(world, pins, thickness);
  const banks = addStatic(world);
  world.hinge(banks, links[0], { anchor: pins[0] });
  world.hinge(banks, links.at(-1), { anchor: pins.at(-1) });
  return links;
}

/** Twelve planks of about 50 cm across the y axis, whose middle hangs `sag` below its ends. */
export function addSaggingBridge(world, height, sag) {
  const pins = range(13, (pin) => at(0.5 * pin - 3, height + sag * (pin / 6 - 1) ** 2));
  return addLinksBetweenBanks(world, pins, 0.15);
}

/** Three links in a row, half a metre long in all. */
export function addShortChain(world, { x, y }, options) {
  const pins = [-0.25, -0.083, 0.083, 0.25].map((along) => at(x + along, y));
  return addLinks(world, pins, 0.055, options);
}

export function addRagdoll(world, hip, angle) {
  const limb = (parent, from, length, turn, radius) => {
    const part = add(world, capsule(length, radius), {
      ...polar(length / 2, angle + turn, from),
      angle: angle + turn,
      data: hip,
    });
    if (parent) world.hinge(parent, part, { anchor: from, limits: { min: -1, max: 1 } });
    return [part, polar(length, angle + turn, from)];
  };
  const [trunk, neck] = limb(null, hip, 0.55, 0, 0.12);
  limb(trunk, neck, 0.2, 0, 0.1);
  for (const side of [-1, 1]) {
    limb(...limb(trunk, neck, 0.3, 1.8 * side, 0.05), 0.3, 1.8 * side, 0.05);
    limb(...limb(trunk, hip, 0.4, 2.6 * side, 0.07), 0.4, 2.6 * side, 0.06);
  }
}

/** Things of any shape that reach `reach`, in rows of `columns` from a corner on. */
export function addRubble(world, random, { count, columns, reach, from, ...options }) {
  return range(count, (index) =>
    add(world, anyShape(random, reach), {
      x: from.x + 2.2 * reach * (index % columns),
      y: from.y + 2.2 * reach * Math.floor(index / columns),
      angle: random(0, TURN),
      ...options,
    }),
  );
}
