// Random arguments. A `wild` share of the numbers comes from the whole range that is allowed.
import { math, seededRandom } from "prall";

export const LAYERS = ["default", "red", "blue"];
export const TAGS = ["ball", "wall", "coin"];

export function valuesFrom(seed, { wild, metre, mostBodies }) {
  const place = { seed };
  const random = seededRandom(place);
  const chance = (share) => random() < share;
  const pick = (list) => list[Math.floor(random(0, list.length))];
  const scale = (least, most) => math.pow(10, random(least, most));
  const signed = (usual, most) =>
    chance(wild) ? pick([-1, 0, 1]) * scale(-12, most) : random(-usual, usual);
  const amount = (usual, most) => Math.abs(signed(usual, most));
  // Whole numbers make bodies meet exactly: edge on edge, and centre on centre.
  const coordinate = () => metre * (chance(0.3) ? Math.round(random(-3, 3)) : signed(4, 9));
  const offset = () => ({ x: coordinate(), y: coordinate() });
  // Points of the world lie round a body, so that calls land among the bodies of a world of any size.
  const focus = { x: 0, y: 0 };
  const aimAt = (body) => {
    for (const axis of ["x", "y"]) focus[axis] = metre * Math.round((body?.[axis] ?? 0) / metre);
  };
  const x = () => focus.x + coordinate();
  const y = () => focus.y + coordinate();
  const point = () => ({ x: x(), y: y() });
  const length = () => metre * (chance(wild) ? scale(-4, 7) : pick([1, random(0.1, 2)]));
  const speed = () => metre * signed(pick([1, 10, 100]), 6);
  const vector = () => ({ x: speed(), y: speed() });
  const angle = () => (chance(0.3) ? 0 : signed(4, 9));
  const layers = () => (chance(0.3) ? null : LAYERS.filter(() => chance(0.7)));
  const some = (makers, share) =>
    Object.fromEntries(
      Object.entries(makers).flatMap(([key, make]) => (chance(share) ? [[key, make()]] : [])),
    );
  const star = () => {
    const [count, size] = [Math.floor(random(3, 10)), length()];
    return Array.from({ length: count }, (_, index) => {
      const [turn, reach] = [(2 * Math.PI * index) / count, size * random(0.3, 1)];
      return { x: reach * math.cos(turn), y: reach * math.sin(turn) };
    });
  };
  const ends = () => ({ from: { x: -length(), y: 0 }, to: { x: 0, y: pick([0, length()]) } });
  const rounding = () => chance(0.2) && { cornerRadius: pick([metre / 2, length() / 10]) };
  const mixing = () => pick([null, "mean", "least", "product", "most"]);
  const dimensions = {
    circle: () => ({ radius: length() / 2 }),
    box: () => ({ width: length(), height: length(), ...rounding() }),
    capsule: () => ({ ...ends(), radius: length() / 4 }),
    polygon: () => ({ points: star(), ...rounding() }),
    segment: ends,
    chain: () => ({ points: star(), loop: chance(0.5) }),
  };
  const surface = {
    material: () => pick(["football", "elastic", "ice", "steel", "rubber"]),
    density: () => (chance(wild) ? scale(-9, 18) : chance(0.1) ? 0 : scale(-1, 2)),
    friction: () => amount(1, 6),
    restitution: () => pick([0, 1, random(), chance(wild) ? random(1, 10) : 1.2]),
    frictionMix: mixing,
    restitutionMix: mixing,
    seesSensors: () => chance(0.5),
    rollingResistance: () => amount(0.2, 6),
    sensor: () => chance(0.5),
    layer: () => pick(LAYERS),
    collidesWith: layers,
    oneWay: () => pick([true, false, vector()]),
    surfaceSpeed: speed,
  };
  const motion = {
    type: () => pick(["static", "kinematic", "dynamic", "dynamic"]),
    x,
    y,
    angle,
    vx: speed,
    vy: speed,
    angularVelocity: () => signed(20, 6),
    fixedRotation: () => chance(0.5),
    gravityScale: () => signed(2, 6),
    drag: () => amount(3, 24),
    angularDrag: () => amount(3, 24),
    maxSpeed: () => pick([null, metre * amount(10, 24)]),
    tag: () => pick(TAGS),
    mass: () => (chance(wild) ? scale(-9, 18) : scale(-1, 2)),
    inertia: () => metre * metre * (chance(wild) ? scale(-9, 18) : scale(-1, 2)),
    centerOfMass: () => ({ x: metre * signed(0.5, 7), y: metre * signed(0.5, 7) }),
    enabled: () => chance(0.6),
    canSleep: () => chance(0.7),
    lockX: () => chance(0.4),
    lockY: () => chance(0.4),
    group: () => pick([0, 1, 2]),
    seesStatic: () => chance(0.7),
    impactThreshold: () => pick([null, amount(1, 18)]),
  };
  const geometry = () => {
    const kind = pick(Object.keys(dimensions));
    const placed = kind === "circle" || kind === "box";
    return { kind, ...dimensions[kind](), ...(placed && chance(0.5) && offset()) };
  };
  const region = () => {
    const { from, to, points, ...rest } = geometry();
    const middle = point();
    const placed = (corner) => ({ x: middle.x + corner.x, y: middle.y + corner.y });
    if (points) return { ...rest, points: points.map(placed) };
    return from ? { ...rest, from: placed(from), to: placed(to) } : { ...rest, ...middle };
  };
  const shape = () => ({ ...geometry(), ...some(surface, 0.15) });
  const area = () => ({ ...point(), width: 4 * length(), height: 4 * length() });
  const basics = { mostBodies, place, random, chance, pick, some, signed, amount };
  const measures = { aimAt, x, point, region, length, speed, vector, angle, area };
  return { ...basics, ...measures, layers, dimensions, surface, motion, geometry, shape };
}
