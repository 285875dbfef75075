import { Track } from "prall/racing";
import { sketch } from "prall/sketch";

const options = {
  title: "A track",
  controls: "Move the pointer. The track tells the nearest place on its centre line.",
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

  s.draw((g) => {
    for (const edge of [left, right]) g.polygon(edge, { stroke: "#7f8ab8" });
    const place = track.locate(s.pointer);
    g.arrow(place, s.pointer, place.onRoad ? "#4fd1b5" : "#ff7a59");
    g.text(`${place.distance.toFixed(0)} m along, ${place.offset.toFixed(1)} m aside`, 80, 95);
  });
});
