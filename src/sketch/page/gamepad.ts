import type { Input } from "../input/input.ts";

/** By their number in the standard mapping. */
const BUTTON_KEYS = {
  0: "space",
  1: "b",
  2: "x",
  3: "y",
  8: "escape",
  9: "enter",
  12: "arrowup",
  13: "arrowdown",
  14: "arrowleft",
  15: "arrowright",
};
/** A stick at rest is seldom exactly in the middle. */
const DEAD_ZONE = 0.15;

function firstGamepad(): Gamepad | undefined {
  try {
    return navigator.getGamepads().find((pad) => pad !== null) ?? undefined;
  } catch {
    // A frame may be denied gamepads.
    return undefined;
  }
}

export function pollGamepad(input: Input): void {
  const pad = firstGamepad();
  const axis = (index: number): number => {
    const tilt = pad?.axes[index] ?? 0;
    return Math.abs(tilt) < DEAD_ZONE ? 0 : tilt;
  };
  input.tilt({ x: axis(0), y: axis(1) });
  for (const [index, key] of Object.entries(BUTTON_KEYS)) {
    input.setSwitch(`pad ${index}`, key, pad?.buttons[Number(index)]?.pressed ?? false);
  }
}
