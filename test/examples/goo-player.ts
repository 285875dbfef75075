/**
 * Where a player would tap next: the point that makes a sound triangle and is nearest to the pipe,
 * aiming higher to allow for sag. A balloon goes on top. It uses no outer variable, so a page can run it.
 */
export function nextTap({ sketch, state }) {
  const rise = [0, 0.5, 0.35][sketch.level];
  const balls = [...sketch.group("goo"), ...sketch.group("balloon")];
  const [pipe] = sketch.group("pipe");
  const gap = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  const [tip] = sketch.group("goo").toSorted((a, b) => gap(a, pipe) - gap(b, pipe));
  const aim = state.lifting
    ? { x: tip.x, y: tip.y - 3 }
    : { x: pipe.x, y: pipe.y - rise * Math.max(pipe.x - tip.x - 1.5, 0) };
  const depth = gap(tip, pipe) < 1.7 ? 0.6 : sketch.level === 0 ? 1 : 1.2;
  let best;
  for (let x = tip.x - 2; x < tip.x + 2; x += 0.05) {
    for (let y = Math.max(tip.y - 2, 0.5); y < tip.y + 2; y += 0.05) {
      const at = { x, y };
      if (best && gap(at, aim) >= gap(best, aim)) continue;
      const near = balls.toSorted((one, other) => gap(one, at) - gap(other, at));
      const [a, b] = near;
      const height = Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / gap(a, b);
      const sound = gap(a, at) > 0.7 && gap(b, at) < 1.8 && height > depth;
      const clear = () =>
        near
          .slice(0, 3)
          .flatMap((ball) => sketch.world.raycastAll(ball, at))
          .every(({ body }) => balls.includes(body));
      if (sound && clear()) best = at;
    }
  }
  return best;
}

/** Which taps of the last level put a balloon. */
export const BALLOON_TAPS = [6, 10, 13];
