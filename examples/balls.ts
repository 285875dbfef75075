import { type Point, World } from "prall";
import { sketch } from "prall/sketch";
import { clamp } from "./parts/numbers.ts";

const COLORS = {
  football: "#f2e9dc",
  tableTennis: "#ffc15e",
  medicineBall: "#ff7a59",
  boccia: "#6aa9ff",
};
const MATERIALS = Object.keys(COLORS) as (keyof typeof COLORS)[];
const RADIUS = 10;
const RELOAD_SECONDS = 0.1;
// Level 0 is a small room, where many substeps keep hard throws crisp. Level 1 is a hall for the
// big pour, with gentler gravity, or a pile 55 balls deep would squash the lowest ones.
const ROOMS = [
  { width: 240, height: 320, gravity: 1600, substeps: 12, capacity: 150 },
  { width: 1680, height: 2240, gravity: 400, substeps: 4, capacity: 5000 },
];

export default sketch(
  {
    title: "Balls",
    about: "Gravity, bounce and air drag, with four kinds of ball.",
    controls: "Tap or flick to add a ball, drag one to throw it. Space throws, 1–4 pick, P pours.",
    width: 360,
    height: 480,
    buttons: { Throw: "Space", "Pour 5,000": "p", Reset: "r" },
  },
  (s) => {
    const { pointer } = s;
    const { width, height, gravity, substeps, capacity } = ROOMS[s.level];
    const world = s.useWorld(
      new World({ pixelsPerMeter: 100, gravity: { x: 0, y: gravity }, substeps }),
    );
    const pouring = s.level === 1;
    const state = s.state({ count: 0, dragging: false, reload: 0, drag: 0 });
    const tune = s.tweak({
      material: { value: "football", options: MATERIALS },
      drag: { value: 0.398, min: 0, max: 3, step: 0.001, label: "air drag" },
    });

    world.walls({ width, height });
    s.camera.fit({ x: width / 2, y: height / 2, width: width * 1.05, height: height * 1.05 });
    s.draggable();
    s.hud(() => `${state.count} balls`);
    for (const material of MATERIALS) s.look(material, COLORS[material]);

    function add({ x, y }: Point, vx: number, vy: number, material = tune.material): void {
      if (state.count === capacity) return;
      const motion = { x, y, vx, vy, drag: tune.drag, angularDrag: tune.drag };
      world.circle({ ...motion, radius: RADIUS, material, rollingResistance: 0.02, tag: material });
      state.count++;
      if (state.count === capacity && !pouring) s.gameOver(`${capacity} balls fill the room`);
    }

    if (pouring) {
      // A row falls clear of the spout before the next one comes. The material changes in layers.
      s.every(2 / 15, () => {
        const material = MATERIALS[Math.floor(state.count / 500) % MATERIALS.length];
        for (let i = -24.5; i < 25; i++) {
          add({ x: width / 2 + i * 3 * RADIUS, y: 2 * RADIUS }, s.random(-30, 30), 300, material);
        }
      });
    } else {
      for (const i of [0, 1, 2]) add({ x: 40 + 50 * i, y: 60 }, 100 * i, 0);
      world.on("hit", ({ speed }) => speed > 100 && s.sound("bounce", { volume: speed / 1500 }));
    }

    s.onKey("p", () => s.restart(1));
    s.onKey("r", () => s.restart(0));

    // The slider acts on the balls that are there, too.
    s.update(() => {
      if (tune.drag === state.drag) return;
      state.drag = tune.drag;
      const balls = world.bodies.filter(({ type }) => type === "dynamic");
      for (const ball of balls) Object.assign(ball, { drag: tune.drag, angularDrag: tune.drag });
    });

    // The keys pick a material and throw from the corner.
    s.update((dt) => {
      tune.material = MATERIALS.find((_, i) => s.keys.pressed(`${i + 1}`)) ?? tune.material;
      state.reload -= dt;
      if (s.keys.pressed("Space") || (s.keys.held("Space") && state.reload <= 0)) {
        add({ x: 2 * RADIUS, y: 2 * RADIUS }, s.random(250, 600), 0);
        state.reload = RELOAD_SECONDS;
      }
    });

    // A press that took hold of no ball makes a new one, with the pointer's speed.
    s.update(() => {
      if (pointer.pressed) state.dragging = s.dragged.length > 0;
      if (pointer.released && !state.dragging) {
        const x = clamp(pointer.x, RADIUS, width - RADIUS);
        const y = clamp(pointer.y, RADIUS, height - RADIUS);
        add({ x, y }, pointer.vx, pointer.vy);
      }
    });
  },
);
