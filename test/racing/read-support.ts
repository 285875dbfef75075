// Files as loggers, maps and drawing programs write them, made from a track whose length is known.
import { Track } from "prall/racing";

/** A lap of 1.5 to 3 km, with bends both ways. */
export function circuit(random, size = random(200, 380)) {
  const waves = [2, 3, 5].map((count) => [count, random(0.2, 0.5) / count, random(0, 6)]);
  const points = Array.from({ length: 160 }, (_, i) => {
    const at = (i * Math.PI) / 80;
    const swell = waves.reduce(
      (sum, [n, height, phase]) => sum + height * Math.sin(n * at + phase),
      1,
    );
    return { x: 1.3 * size * swell * Math.cos(at), y: size * swell * Math.sin(at) };
  });
  return new Track({ points, width: 10 });
}

// Metres in a degree at 45° north on WGS 84, as tables of geodesy give them.
export const degrees = ({ x, y }) =>
  [7 + x / 78_847, 45 + y / 111_132].map((each) => +each.toFixed(7));

export function stretch(track, from, to, step = 8, offsetAt = (_distance) => 0) {
  const count = Math.ceil((to - from) / step);
  return Array.from({ length: count + 1 }, (_, i) => {
    const distance = from + ((to - from) * i) / count;
    return track.pointAt(distance, offsetAt(distance));
  });
}

/** How far beside the road a pit lane is that passes the start line. */
export function pitOffset(track, distance, apart = 22) {
  const fromLine = Math.abs(distance - track.length * Math.round(distance / track.length));
  return apart * Math.min(1, Math.max(0, (160 - fromLine) / 80));
}

/** It stands in the pits, leaves them, drives `laps` times round with an in-lap, and stands again. */
export function session(
  track,
  random,
  { laps = 4, noise = 0.3, rate = 10, stop = -1, apart = 22 } = {},
) {
  const end = laps * track.length;
  const phase = random(0, 6);
  const fixes = [];
  let waited = 0;
  for (let distance = 0, time = 0; waited < 20; time += 1 / rate) {
    const visit = Math.round(distance / track.length);
    const pit = [0, stop, laps].includes(visit) ? pitOffset(track, distance, apart) : 0;
    const { x, y } = track.pointAt(distance, pit + 2 * Math.sin(distance / 90 + phase));
    const jitter = () => noise * (random(-1, 1) + random(-1, 1) + random(-1, 1));
    fixes.push({
      x: x + jitter(),
      y: y + jitter(),
      time,
      lap: Math.floor(distance / track.length),
    });
    if (distance >= end) waited += 1 / rate;
    else if (time > 10) distance += (pit > 0 ? 15 : 30) / rate;
  }
  return fixes;
}

export const gpx = (fixes) =>
  `<gpx><trk><trkseg>${fixes.map((fix) => `<trkpt lon="${degrees(fix)[0]}" lat="${degrees(fix)[1]}"/>`).join("\n")}</trkseg></trk></gpx>`;

export const way = (points, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: { type: "LineString", coordinates: points.map(degrees) },
});

export const geoJson = (features) => JSON.stringify({ type: "FeatureCollection", features });

export const shuffled = (items, random) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
