import { Attachments, type SpriteHost } from "../draw/attachments.ts";
import { wiresOf } from "../draw/wireframe.ts";
import type { TileMap } from "../kit/index.ts";
import { rotate } from "../physics/helpers.ts";
import { type SurfaceOptions, World, type WorldOptions } from "../physics/index.ts";
import type { GameObject, Graphics, PhaserObject, Scene } from "./host.ts";
import { convertLayer } from "./layer.ts";

/** That of a world that is not given: a crate of 32 pixels falls as one of a metre does. */
const PIXELS_PER_METER = 32;

const host: SpriteHost<GameObject> = {
  sizeOf: (sprite) => ({
    width: Math.abs(sprite.displayWidth),
    height: Math.abs(sprite.displayHeight),
  }),
  center(sprite: GameObject): void {
    if (!sprite.setOrigin) return;
    const way = {
      x: (0.5 - sprite.originX) * sprite.displayWidth,
      y: (0.5 - sprite.originY) * sprite.displayHeight,
    };
    const { x, y } = rotate(way, sprite.rotation);
    sprite.x += x;
    sprite.y += y;
    sprite.setOrigin(0.5);
  },
  // A scene that ends destroys its sprites, and must leave a world that is used elsewhere as it is.
  onDestroy: (sprite, handler) =>
    void sprite.once("destroy", (_: never, byScene: boolean) => byScene || handler()),
  destroy: (sprite) => sprite.destroy(),
};

/** Gives a scene a world, which is advanced after its `update` and dropped when it ends or restarts. */
export class PrallPlugin extends Attachments<PhaserObject> {
  readonly #scene: Scene;
  #wires: Graphics | undefined;

  /** Phaser calls it, for a scene plugin in the game's configuration. */
  constructor(scene: object) {
    super(host as SpriteHost<PhaserObject>);
    this.#scene = scene as Scene;
    const { events } = this.#scene.sys;
    events.on("postupdate", (_: never, milliseconds: number) => {
      if (this.isOpen) this.frame(milliseconds / 1000);
      if (this.isOpen) this.#drawWires();
    });
    for (const end of ["shutdown", "destroy"]) events.on(end, () => this.#end());
  }

  /** Starts on a world, or on a new one with these options. Without this, it makes one of 32 pixels to the metre. */
  start(world: World | WorldOptions = {}): World {
    return this.open(
      "start",
      world instanceof World ? world : new World({ pixelsPerMeter: PIXELS_PER_METER, ...world }),
    );
  }

  /**
   * Makes a tile map of a `TilemapLayer`, with its flips and Tiled's collision shapes and properties. If
   * any of its tiles are set to collide, only those count.
   */
  convertLayer(layer: object, options: SurfaceOptions = {}): TileMap {
    return convertLayer(this.world, layer, options);
  }

  /** @internal */
  protected override newWorld(): World {
    return new World({ pixelsPerMeter: PIXELS_PER_METER });
  }

  #end(): void {
    this.close();
    this.#wires = undefined;
  }

  #drawWires(): void {
    this.#wires?.clear();
    if (!this.debug) return;
    const wires = (this.#wires ??= this.#scene.add.graphics().setDepth(Number.MAX_SAFE_INTEGER));
    const { zoom, worldView } = this.#scene.cameras.main;
    const { x, y, width, height } = worldView;
    for (const { points, color } of wiresOf(this.world, {
      x: x + width / 2,
      y: y + height / 2,
      width,
      height,
    })) {
      wires.lineStyle(1 / zoom, color);
      wires.strokePoints(points);
    }
  }
}
