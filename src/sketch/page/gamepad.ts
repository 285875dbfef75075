import type { Input } from "../input/input.ts";

/** By their number in the standard mapping: the key that the first pad presses, and the player's own button. */
const BUTTONS: [index: number, key: string, button?: string][] = [
  [0, "space", "action"],
  [1, "b", "second"],
  [2, "x"],
  [3, "y"],
  [8, "escape"],
  [9, "enter"],
  [12, "arrowup", "up"],
  [13, "arrowdown", "down"],
  [14, "arrowleft", "left"],
  [15, "arrowright", "right"],
];
/** A stick at rest is seldom exactly in the middle. */
const DEAD_ZONE = 0.15;

/** Headsets and mice pose as pads of no known mapping, so those count only where there is no other. */
function gamepads(): Gamepad[] {
  try {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const standard = pads.filter(({ mapping }) => mapping === "standard");
    return standard.length > 0 ? standard : pads;
  } catch {
    // A frame may be denied gamepads.
    return [];
  }
}

export function pollGamepads(input: Input): void {
  const pads = gamepads();
  for (const player of input.players.keys()) {
    const pad = pads.at(player);
    const axis = (index: number): number => {
      const tilt = pad?.axes[index] ?? 0;
      return Math.abs(tilt) < DEAD_ZONE ? 0 : tilt;
    };
    input.tilt({ x: axis(0), y: axis(1) }, player);
    for (const [index, key, button] of BUTTONS) {
      const isDown = pad?.buttons[index]?.pressed ?? false;
      if (player === 0) input.setSwitch(`pad ${index}`, key, isDown);
      if (button) input.setSwitch(`pad ${player} ${index}`, `${player} ${button}`, isDown);
    }
  }
}
