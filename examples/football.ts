import { type Sketch, sketch } from "prall/sketch";
import { drawPitch, drawPlayers, drawStick } from "./football/drawing.ts";
import { Effects } from "./football/effects.ts";
import { type Match, createMatch } from "./football/match.ts";
import { MODES, showMenu } from "./football/menu.ts";
import { type Mode, playLocally } from "./football/mode.ts";
import { OnlineMode } from "./football/online.ts";
import { drawAnnouncement, drawBanner, drawScoreboard } from "./football/scoreboard.ts";

const options = {
  title: "Football",
  about: "One a side, against the computer, a friend at your keyboard, or one online.",
  controls:
    "Run with the arrows or WASD, or drag anywhere. Hold Space, Kick or a second finger, and let go to shoot. Escape: menu.",
  buttons: { Menu: "Escape", Kick: "Space" },
  view: { x: 0, y: -0.9, width: 24, height: 15 },
  gravity: { x: 0, y: 0 },
  start: "title",
};

function startMode(s: Sketch, match: Match, effects: Effects): Mode {
  const name = s.invitation === null ? MODES[s.level].name : "guest";
  if (name === "computer" || name === "shared") {
    return playLocally(s, match, effects, name === "shared");
  }
  return new OnlineMode(s, match, effects, name === "direct" ? "direct" : "relay");
}

export default sketch(options, (s) => {
  const match = createMatch(s.world);
  const effects = new Effects(s);
  const mode = startMode(s, match, effects);

  s.onKey("Escape", () => s.quit());

  s.draw((g) => {
    drawPitch(g);
    drawPlayers(g, match, (body) => mode.poseOf(body, g.blend));
    if (s.screen !== "play") return;
    drawScoreboard(g, match, mode.names);
    const { notice } = mode;
    if (notice) drawBanner(g, notice.heading, notice.text);
    else drawAnnouncement(g, match);
    effects.draw(g);
    for (const finger of s.touches) drawStick(g, finger);
  });

  // A player who comes by a link goes straight to the match.
  if (s.invitation !== null) s.show("play");
  else if (s.screen === "title") showMenu(s);
});
