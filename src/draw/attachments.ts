// Keeps the sprites of another renderer on their bodies, and ends each with the other.
import * as check from "../physics/check.ts";
import { checkBody } from "../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type Pose,
  PrallError,
  type SurfaceOptions,
  type Unsubscribe,
  World,
} from "../physics/index.ts";

/** The options of a body that is made for a sprite. Without `radius` or `shapes`, it is a box of the sprite's size. */
export interface SpriteBodyOptions extends BodyOptions, SurfaceOptions {
  /** Makes it a circle. */
  radius?: number | undefined;
  /** Of the box. */
  width?: number | undefined;
  /** Of the box. */
  height?: number | undefined;
}

/** @internal What is needed of a renderer. */
export interface SpriteHost<S> {
  sizeOf(sprite: S): { width: number; height: number };
  /** Has its position stand for its middle, without moving it. */
  center(sprite: S): void;
  onDestroy(sprite: S, handler: () => void): void;
  destroy(sprite: S): void;
}

/** The sprites of another renderer, on the bodies of a world. */
export abstract class Attachments<S extends Pose> {
  /** Whether it draws the outlines of all shapes over the game. */
  debug = false;
  /** Whether it advances the world in each frame. Turn it off to pause, or to step the world yourself. */
  running = true;
  #world: World | undefined;
  readonly #host: SpriteHost<S>;
  readonly #bodies = new Map<S, Body>();
  readonly #sprites = new Map<Body, S[]>();
  readonly #subscriptions: Unsubscribe[] = [];

  /** @internal */
  constructor(host: SpriteHost<S>) {
    this.#host = host;
  }

  /** Its world. */
  get world(): World {
    return this.#world ?? this.open("world", this.newWorld());
  }

  /** @internal For when none has been given. */
  protected newWorld(): World {
    throw new PrallError("destroyed", "world: these sprites have been let go of");
  }

  /** @internal */
  protected get isOpen(): boolean {
    return this.#world !== undefined;
  }

  /** @internal */
  protected open(call: string, world: World): World {
    if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
    this.close();
    this.#subscriptions.push(world.on("remove", ({ body }) => this.#dropSpritesOf(body)));
    return (this.#world = world);
  }

  /**
   * Keeps a sprite on a body, between its last two steps. Given options, it makes a body where the sprite
   * is. When either is destroyed, or a restore takes the body away, so is the other.
   */
  attach(sprite: S, what: Body | SpriteBodyOptions = {}): Body {
    check.point("attach: sprite", sprite);
    const isBody = "alive" in check.object("attach: body", what);
    const body = isBody
      ? checkBody("attach: body", what, this.world.engine)
      : this.#bodyFor(sprite, what as SpriteBodyOptions);
    this.detach(sprite);
    this.#bodies.set(sprite, body);
    this.#sprites.set(body, [...(this.#sprites.get(body) ?? []), sprite]);
    this.#host.onDestroy(sprite, () => {
      if (this.#bodies.get(sprite) !== body) return;
      this.detach(sprite);
      if (!this.#sprites.has(body)) body.destroy();
    });
    body.copyPoseTo(sprite);
    return body;
  }

  /** Parts a sprite from its body, and destroys neither. */
  detach(sprite: S): void {
    const body = this.#bodies.get(sprite);
    if (!body) return;
    this.#bodies.delete(sprite);
    const others = (this.#sprites.get(body) as S[]).filter((each) => each !== sprite);
    if (others.length > 0) this.#sprites.set(body, others);
    else this.#sprites.delete(body);
  }

  /** Attaches a new sprite to each body with this tag: those there are, new ones, and those that a restore brings back. */
  look(tag: string, make: (body: Body) => S): void {
    check.callable("look: make", make);
    const dress = ({ body }: { body: Body }): void => void this.attach(make(body), body);
    this.#subscriptions.push(this.world.on("add", tag, dress));
    for (const body of this.world.bodies) if (body.tag === tag) dress({ body });
  }

  /** The first sprite that is attached to a body. */
  spriteOf(body: Body): S | undefined {
    return this.#sprites.get(body)?.[0];
  }

  /** The body that a sprite is attached to. */
  bodyOf(sprite: S): Body | undefined {
    return this.#bodies.get(sprite);
  }

  /** @internal */
  protected frame(seconds: number): void {
    if (this.running) this.world.advance(seconds);
    for (const [sprite, body] of this.#bodies) if (body.alive) body.copyPoseTo(sprite);
  }

  /** @internal Lets go of everything, and destroys nothing. */
  protected close(): void {
    this.#world = undefined;
    for (const stop of this.#subscriptions.splice(0)) stop();
    this.#bodies.clear();
    this.#sprites.clear();
  }

  #dropSpritesOf(body: Body): void {
    for (const sprite of this.#sprites.get(body) ?? []) {
      this.detach(sprite);
      this.#host.destroy(sprite);
    }
  }

  #bodyFor(sprite: S, options: SpriteBodyOptions): Body {
    const { shapes, radius, ...rest } = options;
    if (!shapes) this.#host.center(sprite);
    const pose = { x: sprite.x, y: sprite.y, angle: sprite.rotation };
    if (shapes) return this.world.body({ ...pose, ...options });
    if (radius !== undefined) return this.world.circle({ ...pose, ...rest, radius });
    const size = this.#host.sizeOf(sprite);
    return this.world.box({
      ...pose,
      ...rest,
      width: rest.width ?? size.width,
      height: rest.height ?? size.height,
    });
  }
}
