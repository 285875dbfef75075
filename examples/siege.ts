import { type Body, math } from "prall";
import { sketch } from "prall/sketch";
import { applyDamageRules, isCrushed } from "./siege/damage.ts";
import { drawSiege } from "./siege/drawing.ts";
import { LEVELS, buildLevel } from "./siege/levels.ts";
import { type Aim, LEAST_POWER, aimFromPull, launchShot, nudgeAim } from "./siege/sling.ts";
import { createState } from "./siege/state.ts";

const RELOAD_SECONDS = 1;
const CHEER_SECONDS = 1.2; // Time to watch the last tower fall before the card covers it.
const PATIENCE_SECONDS = 10; // After the last shot, in case something never stops rolling.
const CALM_SPEED = 0.15; // m/s
const FIELD = { left: -3, right: 27 }; // m: what leaves this is out of the game.

const options = {
  title: "Siege",
  about: "Sling stones at the towers. Hit the goblins, or bring the roof down on them.",
  controls: "Pull back anywhere and let go, or aim with the arrows and press Space. R: retry.",
  buttons: { Retry: "r" },
  view: { x: 12, y: -6, width: 24, height: 15 },
  start: "title",
};

export default sketch(options, (s) => {
  const { world, pointer, keys } = s;
  const level = LEVELS[s.level];
  const state = createState(s, level.shots);
  buildLevel(world, level);
  applyDamageRules(s, state);
  drawSiege(s, state);

  /** The pull counts from where the press began, so a finger need not cover the sling. */
  function pulledAim(): Aim {
    return aimFromPull({ x: pointer.x - pointer.start.x, y: pointer.y - pointer.start.y });
  }

  function aimAndFire(dt: number): void {
    const isPulling = pointer.held || pointer.released;
    state.aim = nudgeAim(state.aim, keys, dt);
    // A tap, or a pull that goes back to its start, leaves the sling as it was.
    const pull = isPulling ? pulledAim() : null;
    const isTaut = pull !== null && pull.power >= LEAST_POWER;
    if (isTaut) state.aim = pull;
    state.isSlack = isPulling && !isTaut;

    const wantsToFire = keys.pressed("Space") || (pointer.released && isTaut);
    if (wantsToFire && state.isLoaded) fire();
  }

  function fire(): void {
    const shot = launchShot(world, state.aim);
    s.trail(shot, { seconds: 0.8, color: "#fff3d6" });
    s.sound("shoot");
    state.shotsLeft--;
    state.firedAt = s.time;
    state.isLoaded = false;
    s.after(RELOAD_SECONDS, () => {
      state.isLoaded = state.shotsLeft > 0;
    });
  }

  function removeStrays(): void {
    const strays = world.bodies.filter(({ x }) => x < FIELD.left || x > FIELD.right);
    for (const body of strays) body.destroy();
  }

  /** Whether the last shot may still do some harm. */
  function isUnsettled(): boolean {
    const isMoving = (body: Body): boolean => math.hypot(body.vx, body.vy) > CALM_SPEED;
    if (s.group("goblin").some(isCrushed)) return true;
    return s.time < state.firedAt + PATIENCE_SECONDS && world.bodies.some(isMoving);
  }

  function win(): void {
    const used = level.shots - state.shotsLeft;
    const best = s.record(used, { name: level.name, lowest: true });
    const text = `Stones used: ${used}. Best: ${best}`;
    if (s.level === LEVELS.length - 1) s.win({ title: "VICTORY", text, next: () => s.quit() });
    else s.win({ title: "CLEARED", text, next: () => s.restart(s.level + 1) });
  }

  function judge(): void {
    const goblins = s.group("goblin").length;
    if (goblins === 0) {
      state.clearedAt ??= s.time;
      if (s.time > state.clearedAt + CHEER_SECONDS) win();
    } else if (state.shotsLeft === 0 && !isUnsettled()) {
      s.gameOver({ title: "OUT OF STONES", text: `Goblins left: ${goblins}` });
    }
  }

  s.onKey("r", () => s.restart());
  s.update((dt) => {
    aimAndFire(dt);
    removeStrays();
    judge();
  });

  s.hud(() => `${s.level + 1}/${LEVELS.length}  ${level.name}`, "topLeft");
  s.hud(() => `Goblins ${s.group("goblin").length}`, "topRight");
});
