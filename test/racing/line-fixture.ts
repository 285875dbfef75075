import { Track } from "prall/racing";

export function ring(radius, width) {
  const points = Array.from({ length: 90 }, (_, i) => {
    const angle = (i * 2 * Math.PI) / 90;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return new Track({ points, width });
}

export function straight(length) {
  return Track.fromPieces({ pieces: [{ length }], width: 10 });
}

/** Straight sides and sharp corners, with a point every `step`. */
export function polygon(corners, step, width) {
  const points = corners.flatMap(([x, y], i) => {
    const [toX, toY] = corners[(i + 1) % corners.length];
    const count = Math.ceil(Math.hypot(toX - x, toY - y) / step);
    return Array.from({ length: count }, (_, k) => ({
      x: x + ((toX - x) * k) / count,
      y: y + ((toY - y) * k) / count,
    }));
  });
  return new Track({ points, width });
}

/** The points of a lap of about 900 m, with bends both ways and a changing width. */
export function lobes(count = 180) {
  return Array.from({ length: count }, (_, i) => {
    const angle = (i * 2 * Math.PI) / count;
    const radius = 110 + 35 * Math.sin(3 * angle) + 14 * Math.cos(5 * angle);
    const [left, right] = [5 + Math.sin(7 * angle), 5 + Math.cos(4 * angle)];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), left, right };
  });
}

/** Points that lie `outside` beyond an edge and on no other part of the road, in order of x. */
function verge(track, step, outside) {
  const points = [];
  for (let distance = 0; distance <= track.length; distance += step) {
    const { left, right } = track.at(distance);
    points.push(track.pointAt(distance, left + outside), track.pointAt(distance, -right - outside));
  }
  return points.filter((point) => !track.onRoad(point)).sort((a, b) => a.x - b.x);
}

/** The least distance from the chords of a line to the ground beside the road, by brute force. */
export function clearanceOf(track, { points, closed }) {
  const width = track.points[0].left + track.points[0].right;
  const outside = width / 1e4;
  const ground = verge(track, width / 30, outside);
  let least = width;
  for (const [i, from] of points.slice(0, closed ? undefined : -1).entries()) {
    if (!track.onRoad(from)) return -Infinity;
    const to = points[(i + 1) % points.length];
    const [ux, uy] = [to.x - from.x, to.y - from.y];
    const reach = least + Math.abs(ux);
    for (const { x, y } of ground) {
      const px = x - from.x;
      if (px > reach) break;
      if (px < -reach) continue;
      const py = y - from.y;
      const share = Math.max(0, Math.min(1, (px * ux + py * uy) / (ux * ux + uy * uy)));
      least = Math.min(least, Math.sqrt((px - share * ux) ** 2 + (py - share * uy) ** 2));
    }
  }
  return least - outside;
}

/** How far a value is from the expected one, as a share of it. */
export function miss(value, expected) {
  return Math.abs(value / expected - 1);
}
