import { Track, idealLine } from "prall/racing";
import { sketch } from "prall/sketch";

const options = {
  title: "The ideal line",
  controls: "Change the car. The line is red where it brakes.",
  view: { x: 80, y: 50, width: 160, height: 100 },
};

export default sketch(options, (s) => {
  const corners = [
    [20, 20],
    [90, 15],
    [145, 30],
    [135, 80],
    [90, 55],
    [50, 85],
    [15, 65],
  ];
  const track = new Track({ points: corners.map(([x, y]) => ({ x, y })), width: 10 });
  const { left, right } = track.edges();
  const car = s.tweak({
    grip: { value: 12, min: 2, max: 30, restart: true },
    engine: { value: 6, min: 0.5, max: 15, restart: true },
    downforce: { value: 0, min: 0, max: 0.02, step: 0.001, restart: true },
  });
  const { points, lapTime } = idealLine(track, { ...car });

  s.hud(() => `${lapTime.toFixed(2)} s`, "bottom");
  s.draw((g) => {
    for (const edge of [left, right]) g.polygon(edge, { stroke: "#7f8ab8" });
    for (const [index, point] of points.entries()) {
      g.line(
        [point, points[(index + 1) % points.length]],
        point.acceleration < 0 ? "#ff7a59" : "#4fd1b5",
      );
    }
  });
});
