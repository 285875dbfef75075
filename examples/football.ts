import { sketch } from "prall/sketch";
import { computerInput } from "./football/computer.ts";
import { sharedInputs, soloInput } from "./football/controls.ts";
import { drawPitch, drawPlayers, drawStick } from "./football/drawing.ts";
import { Effects, listen } from "./football/effects.ts";
import { createMatch } from "./football/match.ts";
import { MODES, showMenu } from "./football/menu.ts";
import { drawAnnouncement, drawScoreboard } from "./football/scoreboard.ts";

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

export default sketch(options, (s) => {
  const mode = MODES[s.level].name;
  const match = createMatch(s.world);
  const effects = new Effects(s);

  listen(match, (effect) => effects.play(effect));
  s.update(() => {
    if (s.keys.pressed("Escape")) s.quit();
    match.control(mode === "shared" ? sharedInputs(s) : [soloInput(s), computerInput(match, 1)]);
  });

  s.draw((g) => {
    drawPitch(g);
    drawPlayers(g, match, g.pose);
    if (s.screen !== "play") return;
    drawScoreboard(g, match, mode === "shared" ? ["Red", "Blue"] : ["You", "Computer"]);
    drawAnnouncement(g, match);
    effects.draw(g);
    for (const finger of s.touches) drawStick(g, finger);
  });
  if (s.screen === "title") showMenu(s);
});
