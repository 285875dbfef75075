import { type Body, math, World } from "prall";
import { sketch } from "prall/sketch";

const STRENGTH = 1000; // m³/s²: the sun accelerates a planet by STRENGTH / r²
const SUBSTEPS = [1, 2, 4, 8];
const COLORS = ["#6aa9ff", "#ff7a59", "#4fd1b5", "#f2e9dc", "#c792ea"];
const SUN_RADIUS = 0.8;
const DEEP_SPACE = 60; // m: a planet this far out is lost
const ARROW_SECONDS = 0.4; // the launch arrow shows this much flight

/** For each kilogram. It would never change if time had no steps. */
function energy({ x, y, vx, vy }: Body): number {
  return (vx * vx + vy * vy) / 2 - STRENGTH / Math.max(math.hypot(x, y), SUN_RADIUS);
}

export default sketch(
  {
    title: "Orbit",
    about: "F = m a, in N substeps a frame: see the comet's ellipse drift when N is small.",
    controls: "Tap or drag to launch, or aim with the arrows and press Space. 1, 2, 4, 8 set N.",
    width: 640,
    height: 480,
    buttons: { "N = 1": "1", "N = 2": "2", "N = 4": "4", "N = 8": "8" },
  },
  (s) => {
    const { pointer } = s;
    const tune = s.tweak({ substeps: { value: 1, options: SUBSTEPS, label: "N", restart: true } });
    const bounds = { x: 0, y: 0, width: 44, height: 33 };
    const gravity = { x: 0, y: 0 };
    const world = s.useWorld(new World({ gravity, bounds, substeps: tune.substeps }));
    const state = s.state({ lives: 3, worst: 0, pad: { x: 0, y: 13, vx: -8, vy: 0 } });

    world.attractor({ x: 0, y: 0, strength: STRENGTH });
    const sun = world.circle({ type: "static", radius: SUN_RADIUS, sensor: true, layer: "sun" });
    s.look(sun, { hidden: true });
    sun.on("enter", ({ other }) => lose(other));

    function launch(motion: typeof state.pad): void {
      const planet = world.circle({ ...motion, radius: 0.3, tag: "planet", collidesWith: ["sun"] });
      const color = COLORS[(s.group("planet").length - 1) % COLORS.length];
      planet.data = { launchEnergy: energy(planet) };
      s.trail(s.look(planet, color), { seconds: 20, color });
    }

    function lose(planet: Body): void {
      const count = s.group("planet").length;
      planet.destroy();
      s.sound("explode");
      state.lives--;
      if (state.lives === 0) s.gameOver(`Planets ${count - 1}, best ${s.record(count - 1)}`);
    }

    function aim(dt: number): void {
      const { pad } = state;
      pad.vx += 10 * s.keys.x * dt;
      pad.vy += 10 * s.keys.y * dt;
      if (!pointer.held && !pointer.released) return;
      const { x, y } = pointer.start;
      const [dx, dy] = [pointer.x - x, pointer.y - y];
      // A tap gives a circle: the speed √(STRENGTH / r), at right angles to the sun.
      const r = Math.max(math.hypot(x, y), SUN_RADIUS);
      const spin = Math.sqrt(STRENGTH / r) / r;
      state.pad =
        math.hypot(dx, dy) < 0.5
          ? { x, y, vx: -y * spin, vy: x * spin }
          : { x, y, vx: dx / ARROW_SECONDS, vy: dy / ARROW_SECONDS };
    }

    launch({ x: 10, y: 0, vx: 0, vy: 10 }); // a circle
    launch({ x: -15, y: 0, vx: 0, vy: -3.3 }); // a comet, whose quick turn is hard to follow

    s.update((dt) => {
      tune.substeps = SUBSTEPS.find((n) => s.keys.pressed(`${n}`)) ?? tune.substeps;
      aim(dt);
      if (pointer.released || s.keys.pressed("Space")) {
        launch(state.pad);
        s.sound("shoot");
      }

      let [drift, total] = [0, 0];
      for (const planet of s.group("planet")) {
        drift += Math.abs(energy(planet) - planet.data.launchEnergy);
        total += Math.abs(planet.data.launchEnergy);
        if (math.hypot(planet.x, planet.y) > DEEP_SPACE) lose(planet);
      }
      const error = total > 0 ? (100 * drift) / total : 0;
      state.worst = Math.max(state.worst, error);
      s.plot("energy error, %", error);
    });

    s.hud(() => `Planets ${s.group("planet").length}`, "topLeft");
    s.hud(() => "♥".repeat(Math.max(state.lives, 0)), "topRight");
    s.hud(() => `N = ${world.substeps}, worst energy error ${state.worst.toFixed(2)}%`, "bottom");
    s.draw((g) => {
      for (const glow of [3, 2, 1.4, 1]) {
        g.circle(0, 0, glow * SUN_RADIUS, { fill: "#ffc15e", opacity: glow > 1 ? 0.1 : 1 });
      }
      g.world({ fields: false });
      const { x, y, vx, vy } = state.pad;
      const tip = { x: x + vx * ARROW_SECONDS, y: y + vy * ARROW_SECONDS };
      g.circle(x, y, 0.4, { stroke: "#7f8ab8" });
      g.line([{ x, y }, tip], { stroke: "#7f8ab8", dash: [4, 4] });
      g.circle(tip.x, tip.y, 0.2, "#7f8ab8");
    });
  },
);
