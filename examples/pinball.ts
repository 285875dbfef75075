import { type Body, type Point, math } from "prall";
import { sketch } from "prall/sketch";

const about =
  "Score 30,000 with three balls. Light PRALL to multiply, and six targets for a jackpot.";
const controls =
  "Hold Space to pull the plunger. ← and → flip. Or touch the left and right halves.";
const table = { width: 400, height: 700, gravity: { x: 0, y: 800 } };

const [GOAL, MIDDLE, LANE, SAVE_SECONDS] = [30_000, 185, 378, 6];
const at = (x: number, y: number): Point => ({ x, y });
const ARCH = Array.from({ length: 49 }, (_, i) =>
  at(200 - 190 * math.cos((i * Math.PI) / 48), 240 - 190 * math.sin((i * Math.PI) / 48)),
);
const CABINET = [...ARCH, at(390, 760), at(10, 760)];
const LAMPS = [..."PRALL"].map((letter, i) => ({
  letter,
  ...at(85 + 50 * i, 122 + 9 * (i - 2) * (i - 2)),
}));

export default sketch({ title: "Pinball", about, controls, start: "title", ...table }, (s) => {
  const { world, keys } = s;
  const state = s.state({
    score: 0,
    balls: 3,
    multiplier: 1,
    pulling: false,
    savedUntil: SAVE_SECONDS,
    saveUsed: false,
    lit: [] as number[],
    struckAt: {} as Record<number, number>,
    news: "",
    newsUntil: 0,
  });
  const fixed = { type: "static" } as const;
  const frame = s.look(
    world.chain({ ...fixed, points: CABINET, loop: true, friction: 0 }),
    "#7f8cff",
  );
  const rail = (from: Point, to: Point, oneWay = false): unknown =>
    frame.addShape({ kind: "capsule", from, to, radius: 3, friction: 0, oneWay });
  rail(at(363, 250), at(363, 760));
  rail(at(363, 250), at(388, 222), true); // a gate, which lets the ball out of the lane but not in

  const flippers = [-1, 1].map((side) => {
    const on = (x: number, y: number): Point => at(MIDDLE + side * x, y);
    rail(on(175, 405), on(142, 445));
    rail(on(143, 490), on(143, 562));
    rail(on(143, 562), on(80, 605));
    world.polygon({ ...fixed, tag: "sling", points: [on(110, 490), on(110, 545), on(78, 567)] });
    for (const y of [285, 325, 365]) {
      const pad = { from: at(0, -9), to: at(0, 9), radius: 5 };
      world.capsule({ ...fixed, tag: "target", ...on(175, y), ...pad });
    }
    const anchor = on(77, 611);
    const blade = { from: at(0, 0), to: at(-side * 54, 30), radius: 7, density: 5 };
    const flipper = world.capsule({ tag: "flipper", ...anchor, ...blade });
    const limits = { min: Math.min(0, side), max: Math.max(0, side) };
    return { side, hinge: world.hinge(frame, flipper, { anchor, limits }) };
  });
  for (const place of [at(130, 225), at(240, 225), at(185, 305)]) {
    world.circle({ ...fixed, tag: "bumper", ...place, radius: 23 });
  }
  const lamps = LAMPS.map(({ x, y }) =>
    world.circle({ ...fixed, tag: "lamp", x, y, radius: 12, sensor: true }),
  );
  const targets = s.group("target");

  const head = world.box({ tag: "plunger", x: LANE, y: 630, width: 20, height: 16, density: 20 });
  const spring = { frequency: 3.3, dampingRatio: 0.05 }; // any harder, and it skirts the bumpers
  const plunger = world.slider(frame, head, {
    axis: at(0, 1),
    limits: { min: 0, max: 50 },
    spring,
  });
  const ball = world.circle({
    tag: "ball",
    x: LANE,
    y: 610,
    radius: 9,
    friction: 0.05,
    restitution: 0.35,
  });

  const inLane = (): boolean => ball.x > 363 && ball.y > 250;
  const earn = (points: number): number => (state.score += points * state.multiplier);
  function announce(news: string): void {
    Object.assign(state, { news, newsUntil: s.time + 2 });
    s.sound("jump");
  }

  /** Lights one of a bank. When that completes the bank, it goes dark again and this returns true. */
  function light(body: Body, bank: Body[]): boolean {
    if (state.lit.includes(body.id)) return false;
    state.lit.push(body.id);
    earn(250);
    s.sound("score");
    if (!bank.every(({ id }) => state.lit.includes(id))) return false;
    state.lit = state.lit.filter((id) => !bank.some((one) => one.id === id));
    return true;
  }

  for (const [tag, kick, points] of [
    ["bumper", 380, 100],
    ["sling", 300, 20],
  ] as const) {
    ball.on("hit", tag, ({ other, normal }) => {
      if (tag === "sling" && normal.y < 0.1) return; // only its upper face kicks
      const impulse = kick * ball.mass * s.random(0.5, 1.3); // even kicks can rally for ever
      ball.applyImpulse(at(-impulse * normal.x, -impulse * normal.y));
      state.struckAt[other.id] = s.time;
      earn(points);
      s.sound("bounce", { pitch: tag === "bumper" ? 1.5 : 1 });
    });
  }
  ball.on("hit", "target", ({ other }) => {
    if (!light(other, targets)) return;
    earn(3000);
    announce("JACKPOT");
  });
  ball.on("enter", "lamp", ({ other }) => {
    if (light(other, lamps)) announce(`SCORES × ${++state.multiplier}`);
  });

  function drain(): void {
    state.saveUsed = !state.saveUsed && s.time < state.savedUntil;
    if (state.saveUsed) announce("BALL SAVED");
    else if (--state.balls > 0) s.sound("lose", { volume: 0.4 });
    else
      return s.gameOver({
        title: "GAME OVER",
        text: `${state.score}, best ${s.record(state.score)}`,
      });
    Object.assign(ball, { x: LANE, y: 590, vx: 0, vy: 0, angularVelocity: 0 });
  }

  s.update(() => {
    for (const { side, hinge } of flippers) {
      const byKey = side < 0 ? keys.held("ArrowLeft", "a") : keys.held("ArrowRight", "d");
      const up = byKey || s.touches.some(({ x, held }) => held && side * (x - 200) > 0);
      const speed = side * (up ? 17 : -12);
      if (up && hinge.motor?.speed !== speed) s.sound("click");
      hinge.motor = { speed, maxTorque: 1e6 };
    }
    if (inLane()) state.savedUntil = s.time + SAVE_SECONDS;
    const pulling = inLane() && (keys.held("Space", "ArrowDown") || s.pointer.held);
    if (state.pulling && !pulling) s.sound("shoot", { volume: 0.6 });
    state.pulling = pulling;
    plunger.motor = pulling ? { speed: 70, maxForce: 1e5 } : null;

    if (keys.pressed("r")) s.restart();
    if (state.score >= GOAL)
      s.win({ title: "WIZARD", text: `${state.score}, best ${s.record(state.score)}` });
    else if (ball.y > 715) drain();
  });

  s.look("flipper", "#ffc15e");
  s.look("sling", "#4fd1b5");
  s.look("plunger", "#ff6b8b");
  for (const tag of ["bumper", "lamp", "target"]) s.look(tag, { hidden: true });
  s.trail(ball, { seconds: 0.12, color: "#9fb0ff" });
  s.look(ball, "#f2f5ff");
  s.draw((g) => {
    g.polygon(CABINET, "#1d1747");
    for (const radius of [60, 110, 160])
      g.circle(MIDDLE, 260, radius, { stroke: "#2b2366", lineWidth: 8 });
    lamps.forEach(({ id, x, y }, i) => {
      const lit = state.lit.includes(id);
      g.circle(x, y, 14, { fill: lit ? "#ffe066" : "#2b2366", stroke: "#ffe066", lineWidth: 1 });
      g.text(LAMPS[i].letter, x, y, { size: 16, color: lit ? "#1d1747" : "#ffe066" });
    });
    for (const { id, x, y } of s.group("bumper")) {
      const glow = Math.max(0, 1 - 5 * (s.time - (state.struckAt[id] ?? -1)));
      g.circle(x, y, 29 + 10 * glow, { fill: "#ff6b8b", opacity: 0.15 + 0.5 * glow });
      g.circle(x, y, 22, { fill: "#ff6b8b", stroke: "#ffd6df" });
      g.circle(x, y, 11, glow > 0 ? "#fff" : "#a32d55");
    }
    const idle = inLane() ? "Hold, and let go" : `× ${state.multiplier}`;
    g.text(s.time < state.newsUntil ? state.news : idle, MIDDLE, 430, {
      size: 22,
      color: "#9fb0ff",
    });
    const { y } = g.pose(head);
    const coil = Array.from({ length: 13 }, (_, i) =>
      at(LANE + (i % 2 ? 7 : -7), y + ((700 - y) * i) / 12),
    );
    g.line(coil, "#9fb0ff");
    g.world({ joints: false });
    for (const { id, x, y } of targets)
      g.box(x, y, 10, 26, state.lit.includes(id) ? "#ffe066" : "#b0457a");
    g.text(state.score, 12, 24, { align: "left", size: 26 });
    for (let i = 0; i < state.balls; i++) g.circle(380 - 20 * i, 24, 7, "#f2f5ff");
    g.box(200, 3, 400, 6, "#2b2366");
    g.line([at(0, 3), at((400 * state.score) / GOAL, 3)], { stroke: "#ffe066", lineWidth: 6 });
  });
});
