// The kinds of fruit, smallest first. A body's tag names its kind, because tags rewind.
import type { Body, Point, World } from "prall";

export interface Fruit {
  name: string;
  radius: number;
  color: string;
  /** For growing one. */
  points: number;
}

export const FRUITS: readonly Fruit[] = [
  { name: "blueberry", radius: 0.27, color: "#7c8cff", points: 0 },
  { name: "cherry", radius: 0.36, color: "#f0456b", points: 1 },
  { name: "lime", radius: 0.47, color: "#a5d84e", points: 3 },
  { name: "plum", radius: 0.6, color: "#b877e0", points: 6 },
  { name: "orange", radius: 0.73, color: "#ff9f3d", points: 10 },
  { name: "apple", radius: 0.88, color: "#f2594b", points: 15 },
  { name: "peach", radius: 1.05, color: "#ffb8a8", points: 21 },
  { name: "melon", radius: 1.25, color: "#f5e06e", points: 28 },
  { name: "watermelon", radius: 1.55, color: "#46b86e", points: 100 },
];

export const LARGEST = FRUITS.length - 1;

/** The index in `FRUITS`, or −1 for a body that is no fruit. */
export function kindOf(body: Body): number {
  return FRUITS.findIndex(({ name }) => name === body.tag);
}

/** Less than that of its kind while the fruit grows. */
export function radiusOf(fruit: Body): number {
  return fruit.shapes[0].radius ?? 0;
}

export function fruitsIn(world: World): Body[] {
  return world.bodies.filter((body) => kindOf(body) >= 0);
}

export function createFruit(world: World, kind: number, { x, y }: Point): Body {
  const { name, radius } = FRUITS[kind];
  return world.circle({
    tag: name,
    x,
    y,
    radius,
    friction: 0.3,
    restitution: 0.15,
    rollingResistance: 0.02,
  });
}
