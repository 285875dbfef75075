import { math, type Point } from "prall";
import { sketch } from "prall/sketch";

const SIZE = 32;
const RING_RADIUS = 28;
const ROUND_SECONDS = 20;

export default sketch(
  {
    title: "Motion",
    about: "Keys apply a force, not a speed. The first ring starts the clock.",
    controls: "Push with the arrows, or hold the pointer. C compares, Escape leaves.",
    width: 640,
    height: 480,
    gravity: { x: 0, y: 0 },
    start: "title",
    buttons: {
      "◀": "ArrowLeft",
      "▶": "ArrowRight",
      Leave: "Escape",
      "▲": "ArrowUp",
      "▼": "ArrowDown",
    },
  },
  (s) => {
    const { world, width, height, pointer, stopwatch } = s;
    const state = s.state({ score: 0, ring: { x: 480, y: 120 } });
    // The classic rule, v += 0.8 − 0.12 v in each of 60 frames a second, in units of seconds.
    const tune = s.tweak({
      acceleration: { value: 3068, min: 0, max: 8000, step: 1 },
      friction: { value: 7.67, min: 0, max: 20, step: 0.01 },
      topSpeed: { value: 800, min: 50, max: 1500, step: 10, label: "top speed" },
      compare: { value: false, label: "compare" },
    });

    world.walls({ layer: "wall", friction: 0 });
    const box = { x: width / 2, y: height / 2, width: SIZE, height: SIZE, fixedRotation: true };
    const square = s.look(world.box({ ...box, collidesWith: ["wall"], tag: "square" }), "yellow");
    const ghost = s.look(world.box({ ...box, collidesWith: ["wall"], tag: "ghost" }), {
      hidden: true,
    });
    s.trail(square, { seconds: 0.5 });

    /** From −1 to 1 on each axis. */
    function direction(): Point {
      if (!pointer.held) return { x: s.keys.x, y: s.keys.y };
      const x = pointer.x - square.x;
      const y = pointer.y - square.y;
      const distance = Math.max(math.hypot(x, y), SIZE);
      return { x: x / distance, y: y / distance };
    }

    function pushSquare({ x, y }: Point): void {
      const force = square.mass * tune.acceleration;
      square.applyForce({ x: x * force, y: y * force });
      square.drag = tune.friction;
      square.maxSpeed = tune.topSpeed;
      s.plot("speed, px/s", math.hypot(square.vx, square.vy), 5);
    }

    /** The ghost goes at once at the speed that the square only tends to. */
    function moveGhost({ x, y }: Point): void {
      const balanced = tune.acceleration / Math.max(tune.friction, 0.01);
      // Two keys push √2 times as hard, and the top speed holds in any direction.
      const speed = Math.min(balanced, tune.topSpeed / (math.hypot(x, y) || 1));
      ghost.vx = x * speed;
      ghost.vy = y * speed;
      if (!tune.compare) Object.assign(ghost, { x: square.x, y: square.y });
    }

    s.onKey("Escape", () => s.quit());
    s.update(() => {
      if (s.keys.pressed("c")) tune.compare = !tune.compare;
      pushSquare(direction());
      moveGhost(direction());

      if (math.hypot(state.ring.x - square.x, state.ring.y - square.y) < RING_RADIUS) {
        state.ring = { x: s.random(60, width - 60), y: s.random(60, height - 60) };
        state.score++;
        stopwatch.start();
        s.sound("score");
      }
      if (stopwatch.seconds >= ROUND_SECONDS) {
        s.gameOver(`Rings ${state.score}, best ${s.record(state.score)}`);
      }
    });

    s.hud(() => `Rings ${state.score}`, "topLeft");
    s.hud(() => `${Math.ceil(ROUND_SECONDS - stopwatch.seconds)} s`, "topRight");
    s.draw((g) => {
      g.circle(state.ring.x, state.ring.y, RING_RADIUS, { stroke: "#4fd1b5", lineWidth: 4 });
      g.world();
      if (!tune.compare) return;
      const { x, y } = g.pose(ghost);
      g.box(x, y, SIZE, SIZE, { stroke: "#6aa9ff" });
      g.text("constant speed", x, y - SIZE, { color: "#6aa9ff", size: 14 });
    });
  },
);
