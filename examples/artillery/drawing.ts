import type { Point } from "prall";
import type { Graphics, Sketch } from "prall/sketch";
import { flight } from "./ballistics.ts";
import { type Field, SEA_LEVEL } from "./field.ts";
import { type Crew, type State, TEAMS, WEAPONS } from "./state.ts";

const FLASH_SECONDS = 0.4;
const PREVIEW_POINTS = 9; // Only the start of the flight, or aiming would be no skill.

function drawSky(g: Graphics, time: number, windSpeed: number): void {
  for (let y = 0; y < 40; y++) g.box(32, y + 1, 64, 2, `hsl(${228 + 2.5 * y} 38% ${14 + y}%)`);
  g.circle(44, 19, 5, { fill: "#ffc15e", opacity: 0.8 });
  // Streaks drift with the wind, and wrap round the picture.
  for (let streak = 0; streak < 16; streak++) {
    const x = (((23 * streak + time * windSpeed) % 70) + 70) % 70;
    g.box(x - 3, 4 + 1.3 * streak, Math.abs(windSpeed) / 4, 0.1, {
      fill: "#ffffff",
      opacity: 0.25,
    });
  }
}

/** The barrel, the turret and the health bar. The hull is the body itself. */
function drawTank(g: Graphics, { x, y }: Point, { angle, health }: Crew, color: string): void {
  const barrel = { x: x + 0.9 * Math.cos(angle), y: y - 0.5 + 0.9 * Math.sin(angle) };
  g.box(barrel.x, barrel.y, 1.8, 0.3, { fill: color, angle });
  g.circle(x, y - 0.45, 0.65, color);
  g.box(x, y + 1.8, 4, 0.5, "#12151f");
  g.box(x, y + 1.8, Math.max(health, 0) / 25, 0.5, color);
}

function describeWeapon({ weapon, stock, power }: Crew): string {
  const left = weapon === 0 ? "∞" : `× ${stock[weapon]}`;
  return `${WEAPONS[weapon].name} ${left}, ${Math.round(100 * power)}%`;
}

export function drawArtillery(s: Sketch, field: Field, state: State): void {
  const { terrain, tanks, wind } = field;
  s.look("ground", { hidden: true });
  s.look("clod", "#a97c5b");
  tanks.forEach((tank, team) => s.look(tank, TEAMS[team].color));

  const windArrows = (): string => (wind.vx < 0 ? "◀" : "▶").repeat(1 + Math.abs(wind.vx) / 2.5);
  s.hud(() => `${TEAMS[state.turn].name}’s turn`, "topLeft");
  s.hud(() => describeWeapon(state.crews[state.turn]), "topLeft");
  s.hud(() => `Round ${s.level + 1}`, "topRight");
  s.hud(() => `Wind ${windArrows()}`, "topRight");

  s.draw((g) => {
    drawSky(g, s.time, wind.vx);
    for (const { points, hole } of terrain.outlines) {
      g.polygon(points, { fill: hole ? "#1f1826" : "#3b2d3f", stroke: "#a97c5b" });
    }
    tanks.forEach((tank, team) => drawTank(g, g.pose(tank), state.crews[team], TEAMS[team].color));
    g.world({ fields: false });

    const { turn, aiming, crews, blast } = state;
    const preview = aiming ? flight(s.world, field, tanks[turn], crews[turn], PREVIEW_POINTS) : [];
    for (const { x, y } of preview) g.circle(x, y, 0.16, TEAMS[turn].color);

    const age = (s.time - blast.time) / FLASH_SECONDS;
    const flash = { fill: "#ffe3a3", opacity: 1 - age };
    if (age < 1) g.circle(blast.x, blast.y, blast.radius * (0.7 + 0.6 * age), flash);
    g.box(32, SEA_LEVEL + 3, 64, 6, { fill: "#3f7fd9", opacity: 0.65 });
  });
}
