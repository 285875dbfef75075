import { Actor } from "prall";

/** An actor as a user would write one. It fires along +x, and counts what its bullets hit. */
export class Gun extends Actor {
  static kind = "gun";
  memory = { wait: 0, hits: 0 };

  beforeStep() {
    if (--this.memory.wait > 0) return;
    const { barrel, every } = this.setup;
    this.memory.wait = every;
    this.own(this.world.circle({ x: barrel.x, y: barrel.y, vx: 20, radius: 0.1, tag: "bullet" }));
  }

  hit({ body, other }) {
    const bullet = [body, other].find((each) => each.actor === this);
    if (!bullet) return;
    this.memory.hits++;
    bullet.destroy();
  }
}
