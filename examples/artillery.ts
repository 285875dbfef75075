import { math } from "prall";
import { sketch } from "prall/sketch";
import { aimAt, launch } from "./artillery/ballistics.ts";
import { explode, heapEarth } from "./artillery/blasts.ts";
import { drawArtillery } from "./artillery/drawing.ts";
import { SEA_LEVEL, buildField } from "./artillery/field.ts";
import { type Crew, TEAMS, WEAPONS, createState } from "./artillery/state.ts";
import { clamp, distance } from "./parts/numbers.ts";

const SHELL = { radius: 0.25, density: 16 / Math.PI, layer: "shell", tag: "shell" }; // 1 kg
const FULL_PULL = 22; // m from the tank to the pointer
const KEY_RATES = { angle: 0.6, power: 0.25 }; // a second
const STRONGEST_WIND = 10; // m/s

const options = {
  title: "Artillery",
  about: "Take turns to fire across the hills, in wind. Wreck the other tank, or sink it.",
  controls: "Drag to aim and let go to fire, or use the arrows and Space. X changes weapon.",
  buttons: { Weapon: "x" },
  view: { x: 32, y: 20, width: 64, height: 40 },
  start: "title",
};

export default sketch(options, (s) => {
  const { world, pointer, keys } = s;
  const tune = s.tweak({ twoPlayers: { value: false, label: "Two players", restart: true } });
  const state = createState(s);
  const field = buildField(s);
  const { tanks, wind } = field;
  drawArtillery(s, field, state);

  const crew = (): Crew => state.crews[state.turn];
  const isComputersTurn = (): boolean => state.turn === 1 && !tune.twoPlayers;

  function fire(): void {
    const own = crew();
    const weapon = WEAPONS[own.weapon];
    const shell = world.circle({ ...launch(tanks[state.turn], own), ...SHELL });
    s.trail(shell, { seconds: 1.5, color: TEAMS[state.turn].color });
    shell.on("hit", ({ point }) => {
      shell.destroy();
      s.sound(weapon.damage > 0 ? "explode" : "hit");
      s.after(1.5, nextTurn);
      if (weapon.damage > 0) explode(s, field, state, point, weapon);
      else heapEarth(field, point, weapon);
    });

    own.stock[own.weapon]--;
    if (own.stock[own.weapon] === 0) own.weapon = 0;
    own.shots++;
    state.aiming = false;
    s.sound("shoot");
  }

  /** The computer's error shrinks with each shot, and with each round that it has lost. */
  function computerAims(): void {
    const own = crew();
    const skill = 1 + 0.6 * own.shots + 0.5 * s.level;
    const error = (s.pick([-1, 1]) * s.random(4, 11)) / skill;
    Object.assign(own, aimAt(world, field, tanks[1], { x: tanks[0].x + error, y: tanks[0].y }));
    own.weapon = own.shots === 3 ? 1 : 0; // By its fourth shot, it aims well enough for its bomb.
    s.after(0.8, fire);
  }

  function playerAims(dt: number): void {
    const own = crew();
    const tank = tanks[state.turn];
    if (pointer.held || pointer.released) {
      own.angle = math.atan2(pointer.y - tank.y, pointer.x - tank.x);
      own.power = distance(pointer, tank) / FULL_PULL;
    }
    own.angle += KEY_RATES.angle * keys.x * dt;
    own.power = clamp(own.power - KEY_RATES.power * keys.y * dt, 0.15, 1);
    if (keys.pressed("x")) {
      do own.weapon = (own.weapon + 1) % WEAPONS.length;
      while (own.stock[own.weapon] === 0);
      s.sound("click");
    }
    if (pointer.released || keys.pressed("Space")) fire();
  }

  function nextTurn(): void {
    state.turn = 1 - state.turn;
    state.aiming = true;
    wind.vx = clamp(wind.vx + s.random(-5, 5), -STRONGEST_WIND, STRONGEST_WIND);
    if (isComputersTurn()) computerAims();
  }

  function endRound(greenIsOut: boolean, redIsOut: boolean): void {
    if (tune.twoPlayers) {
      const winner = greenIsOut ? "RED WINS" : "GREEN WINS";
      return s.win(greenIsOut && redIsOut ? "A DRAW" : winner);
    }
    const won = greenIsOut ? s.level : s.level + 1;
    const text = `Rounds won: ${won}. Best ${s.record(won)}`;
    if (greenIsOut) s.gameOver({ title: "DEFEAT", text, next: () => s.restart(0) });
    else s.win({ title: "VICTORY", text, next: () => s.restart(won) });
  }

  s.update((dt) => {
    // A round ends a second after the blast, so that the player sees what it did.
    const [greenIsOut, redIsOut] = tanks.map(
      (tank, team) => tank.y > SEA_LEVEL || state.crews[team].health <= 0,
    );
    if ((greenIsOut || redIsOut) && s.time > state.blast.time + 1)
      return endRound(greenIsOut, redIsOut);

    const sunk = s.group("shell").filter(({ y }) => y > SEA_LEVEL + 4);
    for (const shell of sunk) {
      shell.destroy();
      nextTurn();
    }
    if (state.aiming && !isComputersTurn()) playerAims(dt);
  });
});
