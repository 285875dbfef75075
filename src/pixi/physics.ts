import { type Application, type Container, Graphics, Sprite, type Ticker } from "pixi.js";
import { Attachments, type SpriteHost } from "../draw/attachments.ts";
import { wiresOf } from "../draw/wireframe.ts";
import type { LoadedMap } from "../import/index.ts";
import * as check from "../physics/check.ts";
import { rotate } from "../physics/helpers.ts";
import type { World } from "../physics/index.ts";
import { drawPictures } from "./map.ts";

const host: SpriteHost<Container> = {
  sizeOf: ({ width, height }) => ({ width, height }),
  center(sprite: Container): void {
    const { x, y, width, height } = sprite.getLocalBounds();
    const middle = { x: x + width / 2, y: y + height / 2 };
    const { pivot, scale } = sprite;
    const shift = rotate(
      { x: (middle.x - pivot.x) * scale.x, y: (middle.y - pivot.y) * scale.y },
      sprite.rotation,
    );
    sprite.position.set(sprite.x + shift.x, sprite.y + shift.y);
    if (sprite instanceof Sprite && pivot.x === 0 && pivot.y === 0) sprite.anchor.set(0.5);
    else pivot.copyFrom(middle);
  },
  onDestroy: (sprite, handler) => void sprite.once("destroyed", handler),
  destroy: (sprite) => sprite.destroy({ children: true }),
};

/** Advances a world on an application's ticker, and keeps sprites on its bodies. One unit of the world is a pixel of `stage`. */
export class PixiPhysics extends Attachments<Container> {
  readonly #app: Pick<Application, "ticker">;
  readonly #stage: Container;
  #wires: Graphics | undefined;
  readonly #tick = ({ deltaMS }: Ticker): void => {
    this.frame(deltaMS / 1000);
    this.#drawWires();
  };

  /** `stage` is what maps and the debug view are added to. Default: the application's. It ends with that. */
  constructor(
    world: World,
    app: Pick<Application, "ticker" | "stage">,
    stage: Container = app?.stage,
  ) {
    super(host);
    if (!app?.ticker)
      throw check.invalid("PixiPhysics: app", "an Application whose init has ended", app);
    this.open("PixiPhysics", world);
    this.#app = app;
    app.ticker.add(this.#tick);
    this.#stage = stage;
    // Its children are destroyed after this, and must leave the world as it is.
    stage.once("destroyed", () => this.destroy());
  }

  /** Loads a map's images, and adds all that it shows to the stage. Pictures of objects follow their bodies. */
  async addMap(map: LoadedMap): Promise<Container> {
    check.callable("addMap: map.pictures", map?.pictures);
    return this.#stage.addChild(
      await drawPictures(map.pictures(), (holder, body) => this.attach(holder, body)),
    );
  }

  /** Stops it, and lets go of all sprites. They and the world stay as they are. */
  destroy(): void {
    if (!this.isOpen) return;
    this.close();
    // An application that is being destroyed has dropped its ticker.
    this.#app.ticker?.remove(this.#tick);
    this.#wires?.destroy();
  }

  #drawWires(): void {
    this.#wires?.clear();
    if (!this.debug || !this.isOpen) return;
    const wires = this.#stage.addChild((this.#wires ??= new Graphics()));
    for (const { points, color } of wiresOf(this.world))
      wires.poly([...points], false).stroke({ color, pixelLine: true });
  }
}
