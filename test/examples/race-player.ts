/** The keys of a careful player, who sees where the barriers are and makes for the open road. */
export function keysFor({ sketch, world }) {
  const car = sketch.group("car").at(-1);
  const room = (angle) => {
    const end = car.toWorld({ x: 40 * Math.cos(angle), y: 40 * Math.sin(angle) });
    const wall = world.raycastAll(car, end).find(({ body }) => body.type === "static");
    return 40 * (wall?.fraction ?? 1);
  };
  const lean = room(0.7) - room(-0.7) - 2 * car.angularVelocity;
  const keys = [Math.hypot(car.vx, car.vy) < 8 + room(0) / 3 ? "ArrowUp" : "ArrowDown"];
  const isRight = lean > 0 !== sketch.camera.yUp;
  return Math.abs(lean) < 1 ? keys : [...keys, isRight ? "ArrowRight" : "ArrowLeft"];
}
