import { Actor, type Body, type HitEvent, createActor } from "prall";
import { sketch } from "prall/sketch";

class Gun extends Actor<{ barrel: Body; reload: number }> {
  static readonly kind = "gun";
  override readonly memory = { wait: 0, hits: 0 };

  override beforeStep(seconds: number): void {
    const { barrel, reload } = this.setup;
    this.memory.wait -= seconds;
    if (this.memory.wait > 0) return;
    this.memory.wait = reload;
    this.own(this.world.circle({ x: barrel.x + 1, y: barrel.y, vx: 30, radius: 0.15 }));
  }

  override hit({ body, other }: HitEvent): void {
    const bullet = [body, other].find((each) => each.actor === this);
    if (!bullet) return;
    this.memory.hits++;
    bullet.destroy();
  }
}

const options = {
  title: "An actor",
  controls: "The gun is part of the world. Drag the crates into its way.",
  view: { x: 8, y: 5, width: 16, height: 10 },
};

export default sketch(options, (s) => {
  const { world } = s;
  world.walls();
  for (let row = 0; row < 6; row++) world.box({ x: 12, y: 9.5 - row, width: 1, height: 1 });
  const barrel = world.box({ type: "static", x: 1, y: 6, width: 1, height: 0.4 });
  const gun = createActor(world, Gun, { barrel, reload: 0.5 });
  s.hud(() => `${gun.memory.hits} hits`);
  s.draggable();
});
