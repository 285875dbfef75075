import { check, checkControl } from "../../physics/helpers.ts";
import { Actor, type Body, type CastHit, type Point, math } from "../../physics/index.ts";
import { GAIT_NAMES, type Gait, type GaitOptions, checkGait } from "./gait.ts";
import { type Build, type CharacterMemory, freshMemory } from "./memory.ts";
import { checkSize } from "./outline.ts";
import { resize } from "./resize.ts";
import { Rig } from "./rig.ts";
import { settleFromSide, steerFromSide, wallFromSide } from "./side-view.ts";
import { steerFromAbove, wallFromAbove } from "./top-down.ts";

/** What a character can hear, by name. */
export interface CharacterEvents {
  /** It jumped, and `from` says off what. */
  jump: { character: Character; from: "ground" | "ladder" | "wall" | "air" };
  /** `speed` is how fast it came down on the ground. */
  land: { character: Character; ground: Body; speed: number };
}

/** A new size for a character. What is left out stays as it is. */
export interface CharacterSize {
  /** Of its body. */
  width?: number | undefined;
  /** Of its body. Leave it out with `topDown`. */
  height?: number | undefined;
}

/** A figure that runs, jumps and climbs, seen from the side, or that walks, seen from above. */
export class Character extends Actor<object, CharacterEvents> {
  /** @internal */
  static readonly kind = "prall/character";
  /** @internal */
  static override readonly events = ["jump", "land"];
  /** @internal */
  declare readonly setup: { body: Body; build: Build };
  /** @internal */
  declare readonly memory: CharacterMemory;
  /** Its body, to draw and to listen to. */
  readonly body: Body;
  readonly #rig: Rig;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = freshMemory(this.setup.build);
    this.body = this.setup.body;
    this.#rig = new Rig(this.world, this.body, this.memory, (name, details) =>
      this.emit(name, { character: this, ...details } as never),
    );
  }

  /** A share of its speed, clamped to −1 to 1; above 0 is towards +x. It stays as it was last set. */
  get move(): number {
    return this.memory.move;
  }

  set move(value: number) {
    this.checkEditable("character.move");
    const move = checkControl("character.move", value, -1);
    const { memory } = this.#rig;
    memory.move = move;
    if (move !== 0) memory.facing = move > 0 ? 1 : -1;
  }

  /** The same towards +y. Only a `topDown` character heeds it. */
  get moveY(): number {
    return this.memory.moveY;
  }

  set moveY(value: number) {
    this.checkEditable("character.moveY");
    this.memory.moveY = checkControl("character.moveY", value, -1);
  }

  /** A share of `climbSpeed`, clamped to −1 to 1; above 0 is up. Any but 0 takes hold of a ladder. */
  get climb(): number {
    return this.memory.climb;
  }

  set climb(value: number) {
    this.checkEditable("character.climb");
    this.memory.climb = checkControl("character.climb", value, -1);
  }

  /** The sign of the last `move` that was not 0. */
  get facing(): 1 | -1 {
    return this.memory.facing;
  }

  /** The angle in which `move` and `moveY` last sent a `topDown` character. It starts at 0. */
  get heading(): number {
    const { x, y } = this.memory.heading;
    return math.atan2(y, x);
  }

  /** The body that it stands on, or `null`. */
  get ground(): Body | null {
    return this.#rig.bodyWithId(this.memory.ground);
  }

  /** Whether it stands on something. */
  get grounded(): boolean {
    return this.ground !== null;
  }

  /** The unit vector out of the ground that it stands on, or `null`. */
  get groundNormal(): Point | null {
    return this.grounded ? { ...this.memory.normal } : null;
  }

  /** The body at its side that it can neither walk up nor step onto, or `null`. */
  get wall(): Body | null {
    return this.#findWall()?.shape.body ?? null;
  }

  /** The unit vector out of that wall, or `null`. */
  get wallNormal(): Point | null {
    const wall = this.#findWall();
    return wall && { ...wall.normal };
  }

  /** The body that its head touches, or `null`. */
  get ceiling(): Body | null {
    if (this.memory.topDown || !this.alive) return null;
    return this.#rig.senses.refresh().ceiling()?.shape.body ?? null;
  }

  /** The body that it holds on to, or `null`. */
  get ladder(): Body | null {
    return this.#rig.bodyWithId(this.memory.ladder);
  }

  /** How many of its `airJumps` it still has. Ground and ladders give them back. */
  get airJumpsLeft(): number {
    const { gait, airJumpsUsed } = this.memory;
    return Math.max(0, gait.airJumps - airJumpsUsed);
  }

  /** Of its body. Change that with `resize`. */
  get width(): number {
    return this.memory.size.width;
  }

  /** Of its body. Change that with `resize`. */
  get height(): number {
    return this.memory.size.height;
  }

  /** How it moves. Change that with `tune`. */
  get gait(): Required<Gait> {
    return { ...this.memory.gait };
  }

  /** Changes the values that are given. */
  tune(options: GaitOptions): void {
    this.checkEditable("character.tune");
    const given = check.options("character.tune: ", options, GAIT_NAMES);
    this.memory.gait = checkGait(
      "character.tune: ",
      given,
      this.memory.gait,
      this.world.pixelsPerMeter,
    );
  }

  /**
   * Crouches, stands up or grows, with its feet where they are and its mass as it is. Where there is
   * no room, it changes nothing and returns false.
   */
  resize(size: CharacterSize): boolean {
    const prefix = "character.resize: ";
    this.checkEditable("character.resize");
    const given = check.options(prefix, size, ["width", "height"]);
    const { size: old, topDown } = this.memory;
    return resize(this.#rig, checkSize(prefix, given, old, topDown, this.world.pixelsPerMeter));
  }

  /** Jumps in the next step, or as soon as it can within `jumpBuffer`. */
  jump(): void {
    this.checkEditable("character.jump");
    this.memory.sinceAsked = 0;
    this.memory.cutShort = false;
  }

  /** Cuts the jump short. Call it when the button is let go. */
  endJump(): void {
    this.checkEditable("character.endJump");
    this.memory.cutShort = true;
  }

  /** Drops through the one-way platform that it stands on, or lets go of its ladder. */
  drop(): void {
    this.checkEditable("character.drop");
    this.memory.dropping = true;
  }

  /** @internal */
  override beforeStep(seconds: number): void {
    if (this.body.type !== "dynamic" || !this.body.enabled) return;
    const rig = this.#rig;
    rig.senses.refresh();
    rig.readVelocity();
    if (rig.memory.topDown) steerFromAbove(rig, seconds);
    else steerFromSide(rig, seconds);
    rig.writeVelocity();
  }

  /** @internal */
  override afterStep(seconds: number): void {
    const rig = this.#rig;
    const { memory } = rig;
    if (memory.topDown || this.body.type !== "dynamic") {
      memory.ground = memory.ladder = null;
      return;
    }
    rig.senses.refresh();
    rig.readVelocity();
    settleFromSide(rig, seconds);
  }

  /** @internal */
  override start(): void {
    this.own(this.body);
  }

  /** Few games ask in every step, so it is looked for only when one does. */
  #findWall(): Pick<CastHit, "shape" | "normal"> | null {
    const { topDown } = this.memory;
    if (!this.alive) return null;
    this.#rig.senses.refresh();
    return topDown ? wallFromAbove(this.#rig) : wallFromSide(this.#rig);
  }
}
