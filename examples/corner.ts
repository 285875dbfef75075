import { math, type Point } from "prall";
import { type Line, type LineGoal, Track, createCar, idealLine } from "prall/racing";
import { type Brush, type Graphics, type Sketch, sketch } from "prall/sketch";

const RECORD = 3.999; // seconds: the traditional time to beat
const START = { x: 10, y: 599 };

/** An entry lane, a quarter ring about (300, 300), and an exit lane that runs past the finish. */
function onRoad({ x, y }: Point): boolean {
  if (x >= 300) return y > 0 && y <= 100;
  if (y > 300) return x > 0 && x < 100 && y < 600;
  const radius = math.hypot(x - 300, y - 300);
  return radius >= 200 && radius <= 300;
}

/** Points along the whole road, at one distance from the middle of the bend. */
function lane(radius: number): Point[] {
  const bend = Array.from({ length: 33 }, (_, i) => {
    const angle = (i / 32) * (Math.PI / 2);
    return { x: 300 - radius * math.cos(angle), y: 300 - radius * math.sin(angle) };
  });
  return [{ x: 300 - radius, y: 600 }, ...bend, { x: 600, y: 300 - radius }];
}

function drawRoad(g: Graphics): void {
  g.polygon([...lane(300), ...lane(200).reverse()], "#2b3147");
  g.line(lane(250), { stroke: "#7f8ab8", dash: [14, 18] });
  for (const kerb of [lane(198), lane(302)]) {
    g.line(kerb, { stroke: "#f2e9dc", lineWidth: 4 });
    g.line(kerb, { stroke: "#ff7a59", lineWidth: 4, dash: [16, 16] });
  }
  for (let row = 0; row < 10; row++) g.box(row % 2 ? 585 : 595, 5 + 10 * row, 10, 10, "#f2e9dc");
}

/** For the real rules, in pixels, at 10 to the metre. */
const LIMITS = { grip: 100, engine: 60, topSpeed: 700 };
const ENTRY_SPEED = 200;

/** The best line on a road of some width round a bend of some radius, between straights. */
function lineThrough(x: number, radius: number, width: number, goal: LineGoal): Line {
  const straight = { length: 600 - x - radius };
  const pieces = [straight, { radius, angle: Math.PI / 2 }, straight];
  const start = { start: { x, y: 600 }, heading: -Math.PI / 2 };
  const track = Track.fromPieces({ pieces, width, ...start });
  return idealLine(track, { ...LIMITS, startSpeed: ENTRY_SPEED, clearance: 0, goal });
}

/** A set of rules makes its car, and gives a function that drives it for a step and says where to. */
type Rules = (s: Sketch) => () => Point;

/** Speeds are pixels a step. Each press turns the wheel one notch, and costs speed. */
const classicRules: Rules = (s) => {
  const car = s.state({ ...START, speed: 1, heading: 0, turn: 0 });
  const body = s.world.box({ type: "kinematic", ...START, width: 10, height: 10, tag: "car" });
  s.trail(s.look(body, "#3ddc68"), { seconds: 10, color: "#3ddc68" });
  s.hud(() => `Wheel ${Math.round(car.turn * 1000)}`, "bottomRight");

  function steer(notch: number): void {
    car.turn += 0.001 * notch;
    car.speed = Math.max(car.speed - 0.1, 0);
    s.sound("click");
  }

  return () => {
    const { keys, pointer } = s;
    if (keys.pressed("h", "ArrowLeft")) steer(-1);
    if (keys.pressed("l", "ArrowRight")) steer(1);
    if (pointer.pressed) steer(pointer.x < 300 ? -1 : 1);
    car.heading += car.turn;
    car.speed += 0.01;
    car.x += car.speed * math.sin(car.heading);
    car.y -= car.speed * math.cos(car.heading);
    body.moveTo({ x: car.x, y: car.y, angle: car.heading });
    return car;
  };
};

/** A car with steered front wheels and limited grip, and three lines to measure it against. */
const realRules: Rules = (s) => {
  const car = createCar(s.world, {
    ...START,
    ...LIMITS,
    angle: -Math.PI / 2,
    speed: ENTRY_SPEED,
    coasting: 0,
    tag: "car",
  });
  const look = {
    hidden: true,
    draw: (g: Brush): void => {
      for (const wheel of car.wheels) {
        const { x, y } = car.body.toLocal(wheel);
        g.box(x, y, 9, 5, { fill: "#f2e9dc", angle: wheel.angle - car.body.angle });
      }
      g.box(0, 0, car.spec.length, car.spec.width - 6, "#3ddc68");
    },
  };
  s.trail(s.look(car.body, look), { seconds: 10, color: "#3ddc68" });
  s.hud(() => `${Math.round(0.36 * car.speed)} km/h`, "bottomRight");

  return () => {
    const { keys, pointer } = s;
    // Not `keys.y`, whose S would brake as it starts the run.
    const byKeys = Number(keys.held("ArrowDown")) - Number(keys.held("ArrowUp", "KeyW"));
    const pedal = pointer.held ? Math.sign(pointer.y - 300) : byKeys;
    car.steer = Number(keys.held("l")) - Number(keys.held("h")) + keys.x;
    car.throttle = -pedal;
    return car.body;
  };
};

function compareLines(): { name: string; color: string; line: Line }[] {
  // Outside to apex to outside. A road with no room to choose holds the line to that arc.
  const largest = 400 + 100 * Math.SQRT2;
  return [
    { name: "Shortest", color: "#5ac8fa", line: lineThrough(50, 250, 100, "length") },
    { name: "Largest arc", color: "#ffd166", line: lineThrough(0, largest, 1, "curvature") },
    { name: "Fastest", color: "#ff6bd6", line: lineThrough(50, 250, 100, "time") },
  ];
}

let compared: ReturnType<typeof compareLines> | undefined;

export default sketch(
  {
    title: "Corner",
    about: `Find the ideal line through one bend, and beat ${RECORD} s.`,
    controls:
      "S starts, Q quits. Steer a notch with H and L, ← →, or a tap on either half. Real rules: hold to steer, and work the pedals with ↑ ↓ or the upper and lower half.",
    width: 600,
    height: 600,
    timeStep: 1 / 100,
    pixelsPerMeter: 10,
    gravity: { x: 0, y: 0 },
    start: "title",
    buttons: { "◀ H": "h", Start: "s", Quit: "q", "L ▶": "l" },
  },
  (s) => {
    const { stopwatch } = s;
    const { rules } = s.tweak({
      rules: { value: "classic", options: ["classic", "real"], restart: true },
    });
    const real = rules === "real";
    const drive = real ? realRules(s) : classicRules(s);
    const lines = real ? (compared ??= compareLines()) : [];
    const target = lines.at(-1)?.line.lapTime ?? RECORD;
    // Only S goes on, so that late steering does not start the next run.
    const start = { keys: ["s"], prompt: "Tap, or press S to start" };
    if (s.screen === "title") s.show("title", start);
    stopwatch.start();

    s.update(() => {
      const place = drive();
      if (!onRoad(place)) {
        s.gameOver({ ...start, title: "Crash", text: `Off the road after ${stopwatch} s` });
      } else if (place.x >= 600) {
        s.record(stopwatch.seconds, { lowest: true, name: rules });
        const verdict = stopwatch.seconds < target ? "You beat" : "The time to beat is";
        const text = `${verdict} ${target.toFixed(3)} s`;
        s.win({ ...start, title: `${stopwatch} s`, text });
      }
    });
    s.onKey("q", () => s.quit());

    s.draw((g) => {
      drawRoad(g);
      for (const [row, { name, color, line }] of lines.entries()) {
        g.line(line.points, color);
        g.text(`${name} ${line.lapTime.toFixed(3)} s`, 360, 300 + 30 * row, color);
      }
      g.world();
      g.text(`${stopwatch}`, 360, 450, { size: 64 });
    });
    s.hud(() => `Best ${s.best(rules)?.toFixed(3) ?? "–"}`, "bottom");
  },
);
