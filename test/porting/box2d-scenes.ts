// Builds one scene twice: in planck or Box2D v3 from options in Box2D's terms, and in prall by the
// rules of docs/from-box2d.md.
import initBox2D from "box2d3-wasm";
import * as planck from "planck";
import { World } from "prall";
import { onTestFinished } from "vitest";

export const b2 = await initBox2D({ pthreadCount: 0 });
export const ORIGIN = { x: 0, y: 0 };
export const EARTH = { x: 0, y: -10 };
export const FLOOR = { type: "static", y: -0.5, half: [50, 0.5] };

const DEFAULTS = {
  type: "dynamic",
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  angularVelocity: 0,
  linearDamping: 0,
  angularDamping: 0,
  gravityScale: 1,
  fixedRotation: false,
  half: [0.5, 0.5],
  density: 1,
  friction: 0.6,
  restitution: 0,
  groupIndex: 0,
  categoryBits: 1,
  maskBits: 0xffff,
  isSensor: false,
};

export const vector = ({ x, y }) => new b2.b2Vec2(x, y);

function planckPeer(gravity) {
  const world = new planck.World({ gravity });
  const exported = { ...planck };
  return {
    world,
    h: 1 / 60,
    step: () => world.step(1 / 60),
    body(def) {
      const { x, y, vx, vy, density, friction, restitution, isSensor, ...rest } = def;
      const body = world.createBody({
        ...rest,
        position: { x, y },
        linearVelocity: { x: vx, y: vy },
      });
      if (!def.half) return { theirs: body };
      const outline = def.radius ? new planck.Circle(def.radius) : new planck.Box(...def.half);
      const shape = body.createFixture(outline, {
        density,
        friction,
        restitution,
        isSensor,
        filterGroupIndex: def.groupIndex,
        filterCategoryBits: def.categoryBits,
        filterMaskBits: def.maskBits,
      });
      return { theirs: body, shape };
    },
    read: (body) => ({
      ...body.getPosition(),
      angle: body.getAngle(),
      vx: body.getLinearVelocity().x,
      vy: body.getLinearVelocity().y,
      angularVelocity: body.getAngularVelocity(),
      mass: body.getMass(),
      inertia: body.getInertia() - body.getMass() * body.getLocalCenter().lengthSquared(),
    }),
    joint: (kind, a, b, options, anchor, axis) =>
      world.createJoint(new exported[`${kind}Joint`](options, a.theirs, b.theirs, anchor, axis)),
  };
}

function box2dShape(body, def) {
  const { density, isSensor, friction, restitution, groupIndex, categoryBits, maskBits } = def;
  const shape = b2.b2DefaultShapeDef();
  Object.assign(shape, { density, isSensor, enableSensorEvents: true, enableHitEvents: true });
  shape.material = Object.assign(shape.material, { friction, restitution }, def.material);
  shape.filter = Object.assign(shape.filter, { groupIndex, categoryBits, maskBits });
  if (!def.radius)
    return b2.b2CreatePolygonShape(body, shape, b2.b2MakeRoundedBox(...def.half, def.round ?? 0));
  const circle = Object.assign(new b2.b2Circle(), { center: vector(ORIGIN), radius: def.radius });
  return b2.b2CreateCircleShape(body, shape, circle);
}

function box2dPeer(gravity) {
  const world = b2.b2CreateWorld(
    Object.assign(b2.b2DefaultWorldDef(), { gravity: vector(gravity) }),
  );
  onTestFinished(() => b2.b2DestroyWorld(world));
  return {
    world,
    h: 1 / 240,
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    body(def) {
      const { angularVelocity, linearDamping, angularDamping, gravityScale } = def;
      const made = b2.b2DefaultBodyDef();
      Object.assign(made, { angularVelocity, linearDamping, angularDamping, gravityScale });
      made.type = b2.b2BodyType[`b2_${def.type}Body`];
      made.position = vector(def);
      made.linearVelocity = vector({ x: def.vx, y: def.vy });
      made.motionLocks = Object.assign(made.motionLocks, def.locks, {
        angularZ: def.fixedRotation,
      });
      const body = b2.b2CreateBody(world, made);
      return { theirs: body, shape: def.half && box2dShape(body, def) };
    },
    read(body) {
      const { x, y } = b2.b2Body_GetPosition(body);
      const { c, s } = b2.b2Body_GetRotation(body);
      const { x: vx, y: vy } = b2.b2Body_GetLinearVelocity(body);
      const angularVelocity = b2.b2Body_GetAngularVelocity(body);
      const [mass, inertia] = [b2.b2Body_GetMass(body), b2.b2Body_GetRotationalInertia(body)];
      return { x, y, angle: Math.atan2(s, c), vx, vy, angularVelocity, mass, inertia };
    },
    /** Takes planck's arguments: an anchor and an axis, or for a distance joint two anchors. */
    joint(kind, a, b, options, anchor = ORIGIN, second = undefined) {
      const [anchorB, axis] = kind === "Distance" ? [second] : [anchor, second];
      const def = Object.assign(b2[`b2Default${kind}JointDef`](), options);
      const frame = (body, point) => {
        const made = new b2.b2Transform();
        made.p = b2.b2Body_GetLocalPoint(body.theirs, vector(point));
        made.q = Object.assign(b2.b2MakeRot(0), { c: axis?.x ?? 1, s: axis?.y ?? 0 });
        return made;
      };
      def.base = Object.assign(def.base, {
        bodyIdA: a.theirs,
        bodyIdB: b.theirs,
        localFrameA: frame(a, anchor),
        localFrameB: frame(b, anchorB),
      });
      return b2[`b2Create${kind}Joint`](world, def);
    },
  };
}

function prallBody(world, def, h) {
  const { type, x, y, vx, vy, angularVelocity, gravityScale, fixedRotation } = def;
  const { density, friction, restitution, radius, half, round = 0 } = def;
  const body = world.body({
    type,
    x,
    y,
    vx,
    vy,
    angularVelocity,
    gravityScale,
    fixedRotation,
    drag: Math.log(1 + def.linearDamping * h) / h,
    angularDrag: Math.log(1 + def.angularDamping * h) / h,
    group: Math.min(def.groupIndex, 0),
  });
  if (!half) return body;
  const [width, height] = half.map((size) => 2 * (size + round));
  const outline = radius
    ? { kind: "circle", radius }
    : { kind: "box", width, height, cornerRadius: round };
  body.addShape({ ...outline, density, friction, restitution, sensor: def.isSensor });
  return body;
}

/** `peer` is "planck" or "Box2D". */
export function twinScene(peer, gravity = ORIGIN) {
  const other = (peer === "planck" ? planckPeer : box2dPeer)(gravity);
  const world = new World({ gravity });
  const body = (options = {}) => {
    const def = { ...DEFAULTS, ...options };
    const made = other.body(def);
    const ours = prallBody(world, def, other.h);
    return { ...made, ours, both: (key) => [ours[key], other.read(made.theirs)[key]] };
  };
  return {
    world,
    body,
    theirs: other.world,
    h: other.h,
    joint: other.joint,
    ground: body({ type: "static", half: null }),
    run(steps) {
      for (let step = 0; step < steps; step++) {
        other.step();
        world.step();
      }
    },
  };
}
