/**
 * The drag whose parabola passes the most targets before it meets a wall or a crate, and passes them
 * closest. It uses no outer variable, so a page can run it.
 */
export function nextDrag({ sketch }) {
  const { world } = sketch;
  const targets = sketch.group("target").map(({ x, y, vx }) => ({ x, y, vx }));
  const obstacles = ["wall", "crate"];
  let best = { score: -1, pull: { x: -1, y: 1 } };
  for (let x = -2.4; x < -0.2; x += 0.1) {
    for (let y = 0; x * x + y * y < 2.5 * 2.5; y += 0.1) {
      const path = [];
      for (let t = 0; t < 4; t += 0.04) {
        const at = { x: 4.5 + x - 7.5 * x * t, y: 9.8 + y - 7.5 * y * t + 4.905 * t * t };
        path.push(at);
        if (at.y > 14 || at.x > 28) break;
      }
      const scoreOf = (points) =>
        targets.reduce((sum, target) => {
          const miss = Math.min(
            ...points.map((at) => (at.x - target.x) ** 2 + (at.y - target.y) ** 2),
          );
          return sum + (miss < 0.5 ? 2 - miss : 0);
        }, 0);
      if (scoreOf(path) <= best.score) continue;
      const blocked = path.findIndex((at) =>
        world
          .bodiesIn({ ...at, width: 1.6, height: 1.6 })
          .some(({ tag }) => obstacles.includes(tag)),
      );
      const score =
        blocked < 0 ? scoreOf(path) : scoreOf(path.slice(0, blocked + 1)) + 0.1 * scoreOf(path);
      if (score > best.score) best = { score, pull: { x, y } };
    }
  }
  return { from: { x: 12, y: 4 }, to: { x: 12 + 2 * best.pull.x, y: 4 + 2 * best.pull.y } };
}
