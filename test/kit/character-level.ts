import { World, math } from "prall";
import { createCharacter } from "prall/kit";
import { expect } from "vitest";
import { runFor } from "../support/measure.ts";

export const G = 9.81;
export const degrees = (angle) => (angle * Math.PI) / 180;

/** A level in metres with y up and a floor at y = 0, built in a world that is turned and scaled. */
export function level({ turn, scale, flip }, options = {}) {
  const [cos, sin] = [math.cos(turn) * scale, math.sin(turn) * scale];
  const at = (x, y) => ({ x: cos * x - sin * y * flip, y: sin * x + cos * y * flip });
  const back = (x, y) => ({
    x: (cos * x + sin * y) / scale ** 2,
    y: (flip * (cos * y - sin * x)) / scale ** 2,
  });
  const world = new World({ gravity: at(0, -G), pixelsPerMeter: scale });
  const polygon = (corners, more = {}) =>
    world.polygon({ type: "static", points: corners.map(([x, y]) => at(x, y)), ...more });
  const block = (left, right, bottom, top, more = {}) =>
    polygon(
      [
        [left, bottom],
        [right, bottom],
        [right, top],
        [left, top],
      ],
      more,
    );
  const hero = createCharacter(world, { ...at(0, 0.8), ...options });
  const feet = () => {
    const { x, y } = back(hero.body.x, hero.body.y);
    return { x, y: y - hero.height / scale / 2 };
  };
  const peak = (seconds) => {
    let highest = -Infinity;
    runFor(world, seconds, () => (highest = Math.max(highest, feet().y)));
    return highest;
  };
  const drive = (body, x, y) => Object.assign(body, { vx: at(x, y).x, vy: at(x, y).y });
  const velocity = () => back(hero.body.vx, hero.body.vy);
  const floor = (more = {}) => block(-50, 50, -1, 0, more);
  const stayGrounded = () => expect(hero.grounded, JSON.stringify(feet())).toBe(true);
  return {
    world,
    hero,
    at,
    back,
    polygon,
    block,
    floor,
    feet,
    velocity,
    peak,
    drive,
    stayGrounded,
  };
}

export const FRAMES = [
  { name: "y down", turn: 0, scale: 1, flip: -1 },
  { name: "y up, in pixels", turn: 0, scale: 50, flip: 1 },
  { name: "gravity along x", turn: Math.PI / 2, scale: 1, flip: -1 },
  { name: "slanted gravity, in pixels", turn: -0.7, scale: 32, flip: -1 },
];
