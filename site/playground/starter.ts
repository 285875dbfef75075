import { sketch } from "prall/sketch";

// Change anything: the game runs again as you type.
sketch({ width: 640, height: 400 }, (s) => {
  const tune = s.tweak({ radius: { value: 16, min: 4, max: 40 } });
  s.world.walls();
  s.hud(() => "Tap to drop a ball");

  for (let row = 0; row < 7; row++) {
    for (let column = 0; column <= row; column++) {
      const x = 320 + (column - row / 2) * 34;
      s.world.box({ x, y: 192 + row * 32, width: 32, height: 32 });
    }
  }

  s.update(() => {
    if (!s.pointer.pressed) return;
    const { x, y } = s.pointer;
    s.world.circle({ x, y, radius: tune.radius, density: 20 });
    s.sound("jump");
  });
});
