/**
 * A drag that is sure to burst targets, for a player who holds it for a second. It picks flings
 * whose parabolas pass the targets, and rehearses them on clones of the world. It uses no outer
 * variable, so a page can run it.
 */
export function nextDrag({ sketch }) {
  const SLING = { x: 4.5, y: 9.3 };
  const SPEED_PER_PULL = 7.5;
  const TRIES = 32;
  const ENOUGH_BURSTS = 2;
  const HOLD_STEPS = 60;
  const FLIGHT_STEPS = 200;
  const targets = sketch.group("target");

  const pulls = [];
  for (let x = -2.4; x < -0.2; x += 0.1) {
    for (let y = 0; x * x + y * y < 2.5 * 2.5; y += 0.05) pulls.push({ x, y });
  }

  /** A clone has no handlers, so this repeats the one that drives the van. */
  function cloneGame() {
    const world = sketch.world.clone();
    const van = world.bodies.find(({ tag }) => tag === "van")?.actor;
    if (van) world.on("step", () => (van.throttle = Math.sin(world.time) > 0 ? 1 : -1));
    return world;
  }

  /** Where a target will be in each step of a flight, since one rides on the van. */
  function courseOf(target) {
    const world = cloneGame();
    const copy = world.counterpart(target);
    const places = Array.from({ length: HOLD_STEPS + FLIGHT_STEPS }, () => {
      world.step();
      return copy.center;
    });
    return places.slice(HOLD_STEPS);
  }

  /** How near a pull's parabola comes to a target on its course, if nothing is in the way. */
  function miss({ x, y }, course) {
    let least = Infinity;
    for (const [step, place] of course.entries()) {
      const t = step * sketch.world.timeStep;
      const dx = SLING.x + x - SPEED_PER_PULL * x * t - place.x;
      const dy = SLING.y + 0.5 + y - SPEED_PER_PULL * y * t + 4.905 * t * t - place.y;
      least = Math.min(least, Math.sqrt(dx * dx + dy * dy));
    }
    return least;
  }

  /** Flat shots, lobs, and some between. It tries the more, the fewer targets are left. */
  function pullsAt(target) {
    const course = courseOf(target);
    const near = pulls.filter((pull) => miss(pull, course) < 0.4);
    const stride = Math.ceil((near.length * targets.length) / TRIES);
    return near.filter((_, index) => index % stride === 0);
  }

  /** It repeats the game's rules, and counts the burst targets. */
  function rehearse(pull) {
    const world = cloneGame();
    const sling = world.joints.find(({ kind }) => kind === "grab");
    const chest = world.bodiesAt(sling.target).find(({ tag }) => tag === "doll");
    const doll = chest.actor;
    let bursts = 0;
    world.on("hit", "target", ({ body, other }) => {
      if (other.tag !== "doll" && other.tag !== "crate") return;
      body.destroy();
      bursts++;
    });

    world.step();
    sling.target = { x: SLING.x + pull.x, y: SLING.y + pull.y };
    for (let step = 0; step < HOLD_STEPS; step++) world.step();
    sling.destroy();
    doll.vx = -SPEED_PER_PULL * pull.x;
    doll.vy = -SPEED_PER_PULL * pull.y;
    doll.parts.chest.angularVelocity += 40;
    for (let step = 0; step < FLIGHT_STEPS; step++) world.step();
    return bursts;
  }

  // A tumble is chaotic, so a fling counts only for what it also does when it is a little off.
  let best = { score: 0, pull: { x: -1, y: 1 } };
  // The far targets come first, since a flight to them may take near ones on its way.
  for (const pull of targets.toSorted((a, b) => b.x - a.x).flatMap(pullsAt)) {
    if (best.score >= Math.min(targets.length, ENOUGH_BURSTS)) break;
    const bursts = rehearse(pull);
    if (bursts <= best.score) continue;
    const nearby = [-0.01, 0.01].map((off) => rehearse({ x: pull.x + off, y: pull.y + off }));
    const score = Math.min(bursts, ...nearby);
    if (score > best.score) best = { score, pull };
  }
  return { from: { x: 12, y: 4 }, to: { x: 12 + 2 * best.pull.x, y: 4 + 2 * best.pull.y } };
}
