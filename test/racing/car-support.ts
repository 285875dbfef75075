import { Track } from "prall/racing";

export function speedOf({ body }) {
  return Math.hypot(body.vx, body.vy);
}

function loop(width, pointAt) {
  const points = Array.from({ length: 120 }, (_, index) => pointAt((index * Math.PI) / 60));
  return new Track({ points, width });
}

export function circle(radius, width = 10) {
  return loop(width, (at) => ({ x: radius * Math.cos(at), y: radius * Math.sin(at) }));
}

export function straight(length = 200) {
  return new Track({
    points: [0, 0.5, 1].map((at) => ({ x: at * length, y: 0 })),
    width: 10,
    closed: false,
  });
}

/** Fast sweeps, and bends both ways down to a radius of about 15 m. */
export function twisty(metre = 1) {
  return loop(10 * metre, (at) => {
    const radius = metre * (110 + 40 * Math.cos(3 * at) + 14 * Math.sin(5 * at));
    return { x: 1.4 * radius * Math.cos(at), y: radius * Math.sin(at) };
  });
}

/** It crosses itself at the origin, a quarter and three quarters of the way round. */
export function eight() {
  return loop(10, (at) => ({ x: 120 * Math.cos(at), y: 60 * Math.sin(2 * at) }));
}
