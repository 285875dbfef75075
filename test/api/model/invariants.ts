import assert from "node:assert/strict";

/** Every number in a query's result or an event. Handles are checked with their world. */
export function assertFinite(value, path) {
  if (typeof value === "number" && !Number.isFinite(value)) assert.fail(`${path} is ${value}`);
  if (Array.isArray(value) || value?.constructor === Object) {
    for (const key in value) assertFinite(value[key], `${path}.${key}`);
  }
}

export function handlesOf(world) {
  const { bodies, joints, fields } = world;
  return [...bodies, ...bodies.flatMap((body) => body.shapes), ...joints, ...fields];
}

/** `known` holds every handle that the world ever had, and is added to. */
export function assertSound(world, known) {
  const { bodies } = world;
  for (const body of bodies) {
    const { x, y, angle, vx, vy, angularVelocity, mass, inertia } = body;
    const sum = x + y + angle + vx + vy + angularVelocity + mass + inertia;
    if (!Number.isFinite(sum)) assert.fail(`the state of body ${body.id} is not finite`);
    assert.equal(mass > 0 && inertia > 0, body.type === "dynamic", "only dynamic bodies have mass");
    if (body.type === "static" || body.sleeping) {
      assert(vx === 0 && vy === 0 && angularVelocity === 0, "a static or sleeping body moves");
    }
    assert(world.bodyById(body.id) === body, "an id finds its body");
    assert(body.shapes.every((shape) => shape.body === body));
    assert(body.joints.every(({ a, b }) => a === body || b === body));
  }
  for (const joint of world.joints) {
    assertFinite(joint.force, `the force of ${joint.kind} ${joint.id}`);
    assertFinite([joint.torque, joint.forceVector], `the load of ${joint.kind} ${joint.id}`);
    assert(joint.a.joints.includes(joint) && joint.b.joints.includes(joint));
  }
  const moving = bodies.filter((body) => body.type !== "static" && !body.sleeping && body.enabled);
  assert.equal(world.stats().awake, moving.length, "the count of awake bodies");
  const listed = new Set(handlesOf(world));
  for (const handle of listed) known.add(handle);
  for (const handle of known) assert.equal(handle.alive, listed.has(handle), "alive is listed");
}

/** Motion that is past what a call accepts is brought within that by a rebuild, so it is left out. */
export function assertSameThings(world, other) {
  const motion = ["x", "y", "vx", "vy", "angularVelocity"];
  const textOf = ({ bodies, joints, fields }) =>
    JSON.stringify(
      [...bodies, ...joints, ...fields].map((each) => {
        const options = Object.entries(each.toOptions()).filter(([key]) => !motion.includes(key));
        return [each.id, each.sleeping, each.ignored?.map(({ id }) => id), options];
      }),
      (key, value) => (key === "data" ? undefined : value),
    );
  assert(textOf(world) === textOf(other), "a world differs from its description");
}
