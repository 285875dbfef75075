import { type Body, math, type Point } from "prall";
import { createStructure, goalsOf, outcomeOf } from "prall/kit";
import { loadLevel } from "prall/level";
import { type Brush, sketch } from "prall/sketch";
import gorge from "./levels/goo-gorge.json" with { type: "json" };
import saw from "./levels/goo-saw.json" with { type: "json" };
import tower from "./levels/goo-tower.json" with { type: "json" };

const LEVELS = [tower, gorge, saw];
const RADIUS = 0.2;
const REACH = 1.9;
const BREAK_STRAIN = 0.1;
const LIFT = 3; // a balloon carries this many balls of goo
const PATIENCE = 6; // seconds with no goo in hand, before the level is lost
const [GOO, BALLOON, GOLD] = ["#9be564", "#ff7aa8", "#ffc15e"];

const gap = (a: Point, b: Point): number => math.hypot(a.x - b.x, a.y - b.y);

export default sketch(
  {
    title: "Goo",
    about: "Build a wobbly tower or bridge to the pipe. Struts turn red before they snap.",
    controls: "Tap near two balls to add one, or on a ball to take it back. B: balloon. R: retry.",
    start: "title",
    width: 800,
    height: 500,
    buttons: { Balloon: "b", Retry: "r" },
  },
  (s) => {
    const { pointer } = s;
    const world = s.useWorld(loadLevel(s.levelFile ?? LEVELS[s.level]));
    const { title, hint, goo, balloons } = world.data as typeof tower.data;
    const state = s.state({ goo, balloons, lifting: false, waited: 0 });
    const [goal] = goalsOf(world);
    const [pipe] = s.group("pipe");
    s.camera.fit({ x: 8, y: 5, width: 16, height: 10 });

    const structure = createStructure(world, {
      radius: RADIUS,
      reach: REACH,
      frequency: 7.5,
      dampingRatio: 0.3,
      breakStrain: BREAK_STRAIN,
      friction: 2,
      drag: 0.4,
      tag: "goo",
    });
    const seeds = s.group("goo");
    seeds.forEach((a, index) => {
      for (const b of seeds.slice(0, index)) if (gap(a, b) < REACH) structure.connect(a, b);
    });
    structure.on("break", () => s.sound("hit", { pitch: 1.5 }));
    world.on("hit", "spikes", ({ other }) => pop(other));

    function pop(ball: Body): void {
      ball.destroy();
      s.sound("explode", { volume: 0.4, pitch: 2 });
    }

    const ballAt = (at: Point): Body | undefined =>
      structure.bodies.find((ball) => !seeds.includes(ball) && gap(ball, at) < 1.5 * RADIUS);

    /** What a ball put here would hang on. It cannot go into, or reach through, anything solid. */
    function supportsAt(at: Point): Body[] {
      const supports = structure.supports(at);
      const blocked = (ball: Body): boolean =>
        world.raycastAll(ball, at).some(({ body }) => !structure.bodies.includes(body));
      return (state.goo > 0 || state.lifting) && !supports.some(blocked) ? supports : [];
    }

    function tap(at: Point): void {
      const taken = ballAt(at);
      if (taken) {
        state[taken.tag === "goo" ? "goo" : "balloons"]++;
        taken.destroy();
        return s.sound("click");
      }
      const ball = supportsAt(at).length > 0 && structure.grow(at);
      if (!ball) return s.sound("click", { pitch: 0.5 });
      if (state.lifting) Object.assign(ball, { tag: "balloon", gravityScale: -LIFT });
      state[state.lifting ? "balloons" : "goo"]--;
      state.lifting = false;
      s.sound("bounce", { pitch: 0.8 + structure.bodies.length / 25 });
    }

    function win(): void {
      const best = s.record(state.goo, { name: s.levelFile ? `${title}, edited` : title });
      const last = s.levelFile !== null || s.level === LEVELS.length - 1;
      s.win({
        title: last ? "All the goo is home" : "Slurp!",
        text: `${state.goo} goo to spare, best ${best}`,
        next: () => (last ? s.quit() : s.restart(s.level + 1)),
      });
    }

    s.update((dt) => {
      if (s.keys.pressed("r")) s.restart(s.level);
      if (s.keys.pressed("b")) state.lifting = !state.lifting && state.balloons > 0;
      if (pointer.released) tap(pointer);
      for (const ball of structure.bodies) if (Math.abs(ball.y - 5) > 9) pop(ball);
      state.waited = state.goo > 0 || goal.progress > 0 ? 0 : state.waited + dt;
      if (outcomeOf(world) === "won") win();
      else if (state.waited > PATIENCE) s.gameOver({ title: "Out of goo" });
      else if (structure.bodies.length < 2) s.gameOver({ title: "Nothing left to build on" });
    });

    /** Its eyes follow the pointer. */
    function drawGoo(g: Brush, ball: Body): void {
      const far = 25 * Math.max(gap(ball, pointer), 0.1);
      const [dx, dy] = [(pointer.x - ball.x) / far, (pointer.y - ball.y) / far];
      const fill = ball.type === "static" ? "#5fa83c" : GOO;
      g.circle(0, 0, 1.25 * RADIUS, { fill, stroke: "#1d3a1a" });
      for (const x of [-0.1, 0.1]) {
        g.circle(x, -0.05, 0.09, "#ffffff");
        g.circle(x + dx, dy - 0.05, 0.045, "#12151f");
      }
    }

    function drawBalloon(g: Brush): void {
      g.circle(0, -0.1, 0.38, { fill: BALLOON, stroke: "#5c2038" });
      g.circle(-0.13, -0.24, 0.08, { fill: "#ffffff", opacity: 0.7 });
    }

    s.look("goo", { hidden: true, draw: drawGoo });
    s.look("balloon", { hidden: true, draw: drawBalloon });
    s.look("rock", "#39466b");
    s.look("spikes", "#e0566b");
    s.look("pipe", "#8fa3c8");
    s.hud(() => `${s.level + 1}. ${title}`, "topLeft");
    s.hud(() => `Goo ${state.goo}${balloons ? `  Balloons ${state.balloons}` : ""}`, "topRight");

    s.draw((g) => {
      g.circle(2.6, 2.4, 0.7, { fill: "#f2e9dc", opacity: 0.15 });
      for (const x of [1, 6, 11, 15.5]) g.circle(x, 11 + (x % 3), 5, "#192034");
      const glow = 0.6 + 0.05 * math.sin(4 * s.time);
      g.circle(pipe.x, pipe.y, glow, { stroke: GOLD, dash: [5, 5] });
      g.circle(pipe.x, pipe.y, glow * goal.progress, { fill: GOLD, opacity: 0.6 });

      for (const strut of structure.joints) {
        const strain = structure.strain(strut) / BREAK_STRAIN;
        const stroke = `hsl(${95 * Math.max(1 - Math.abs(strain), 0)}, 65%, 52%)`;
        g.line([g.pose(strut.a), g.pose(strut.b)], { stroke, lineWidth: 7 - 3 * strain });
      }
      const color = state.lifting ? BALLOON : GOO;
      const supports = supportsAt(pointer);
      for (const ball of supports) g.line([g.pose(ball), pointer], { stroke: color, dash: [4, 6] });
      if (supports.length > 0) g.circle(pointer.x, pointer.y, 0.25, { fill: color, opacity: 0.6 });
      g.world({ joints: false });

      const left = Math.ceil(PATIENCE - state.waited);
      if (state.waited > 0) g.text(`Take some goo back! ${left}`, 8, 9.6, { color: GOLD });
      else if (state.lifting) g.text("The next one is a balloon", 8, 2.2, { color: BALLOON });
      else if (state.goo === goo) g.text(hint, 8, 4, { size: 17 });
    });
  },
);
