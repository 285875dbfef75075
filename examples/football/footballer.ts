// A player on the pitch, who runs, dribbles and kicks. As an actor, it rewinds with the world.
import { Actor, type Body, type Point, type World, createActor, math } from "prall";
import { type Character, createCharacter } from "prall/kit";
import { IDLE, type Input } from "./input.ts";
import { BALL_RADIUS, type Side, clamp, forwardOf } from "./pitch.ts";

export const PLAYER_RADIUS = 0.55;
const GAIT = { speed: 6, acceleration: 30, braking: 24 };
const PACE_WITH_BALL = 0.8; // A share of the speed, so that a defender can catch up.
const TURN_SPEED = 8; // rad/s: slow enough for the ball to come round too.
export const FOOT_DISTANCE = PLAYER_RADIUS + BALL_RADIUS + 0.08;
const REACH = 0.75; // m from the foot to the middle of a ball that it can play
const DRIBBLE = { rate: 14, grip: 70 }; // 1/s and m/s²: how the ball is drawn to the foot.
const KICK_SPEED = { least: 10, most: 21 }; // m/s
const WIND_UP_SECONDS = 0.5;
const FOLLOW_THROUGH_SECONDS = 0.3; // Or the foot would draw its own shot back.
const STUMBLE = { seconds: 0.8, pace: 0.3 };

interface Setup {
  side: Side;
  runner: Character;
  ball: Body;
}

export interface Kick extends Point {
  /** From 0 to 1. */
  power: number;
}

export class Footballer extends Actor<Setup, { kick: Kick }> {
  static readonly kind = "football/footballer";
  static override readonly events = ["kick"];
  override readonly memory = {
    input: { ...IDLE },
    facing: 0,
    /** How far the kick is wound up, from 0 to 1. */
    power: 0,
    // These are in seconds.
    heldFor: 0,
    followThrough: 0,
    stumbling: 0,
  };

  get body(): Body {
    return this.setup.runner.body;
  }

  /** Where it keeps the ball. */
  get foot(): Point {
    const { facing } = this.memory;
    return {
      x: this.body.x + FOOT_DISTANCE * math.cos(facing),
      y: this.body.y + FOOT_DISTANCE * math.sin(facing),
    };
  }

  get hasBall(): boolean {
    const { ball } = this.setup;
    if (this.memory.followThrough > 0 || this.memory.stumbling > 0) return false;
    const { x, y } = this.foot;
    return math.hypot(ball.x - x, ball.y - y) < REACH;
  }

  control(input: Input): void {
    this.memory.input = { ...input };
  }

  /** It has been tackled, and for a moment can neither run well nor play the ball. */
  stumble(): void {
    Object.assign(this.memory, { stumbling: STUMBLE.seconds, power: 0 });
  }

  /** Stands in its own half, this far from the centre spot. */
  lineUp(distance: number): void {
    const forward = forwardOf(this.setup.side);
    Object.assign(this.body, { x: -forward * distance, y: 0, vx: 0, vy: 0 });
    Object.assign(this.memory, { facing: math.atan2(0, forward), power: 0, stumbling: 0 });
  }

  override beforeStep(seconds: number): void {
    const { memory } = this;
    memory.followThrough = Math.max(0, memory.followThrough - seconds);
    memory.stumbling = Math.max(0, memory.stumbling - seconds);
    memory.heldFor = this.hasBall ? memory.heldFor + seconds : 0;
    this.#run(seconds);
    if (this.hasBall) this.#dribble(seconds);
    if (memory.input.kick) memory.power = Math.min(1, memory.power + seconds / WIND_UP_SECONDS);
    else if (memory.power > 0) this.#kick();
  }

  get #pace(): number {
    if (this.memory.stumbling > 0) return STUMBLE.pace;
    return this.hasBall ? PACE_WITH_BALL : 1;
  }

  #run(seconds: number): void {
    const { x, y } = this.memory.input;
    const tilt = math.hypot(x, y);
    const pace = this.#pace / Math.max(tilt, 1);
    this.setup.runner.move = pace * x;
    this.setup.runner.moveY = pace * y;
    if (tilt === 0) return;
    const turn = math.atan2(y, x) - this.memory.facing;
    const shortestTurn = math.atan2(math.sin(turn), math.cos(turn));
    this.memory.facing += clamp(shortestTurn, TURN_SPEED * seconds);
  }

  /** The grip is limited, so a hard shot bounces off. */
  #dribble(seconds: number): void {
    const { ball } = this.setup;
    const { body, foot } = this;
    const changeX = body.vx + DRIBBLE.rate * (foot.x - ball.x) - ball.vx;
    const changeY = body.vy + DRIBBLE.rate * (foot.y - ball.y) - ball.vy;
    const share = Math.min(1, (DRIBBLE.grip * seconds) / math.hypot(changeX, changeY));
    ball.vx += share * changeX;
    ball.vy += share * changeY;
  }

  #kick(): void {
    const { ball } = this.setup;
    const { facing, power } = this.memory;
    this.memory.power = 0;
    if (!this.hasBall) return;
    const speed = KICK_SPEED.least + power * (KICK_SPEED.most - KICK_SPEED.least);
    ball.vx = speed * math.cos(facing);
    ball.vy = speed * math.sin(facing);
    this.memory.followThrough = FOLLOW_THROUGH_SECONDS;
    this.emit("kick", { x: ball.x, y: ball.y, power });
  }
}

export function createFootballer(world: World, side: Side, ball: Body): Footballer {
  const look = { topDown: true, width: 2 * PLAYER_RADIUS, tag: "footballer" };
  const runner = createCharacter(world, { ...look, ...GAIT, density: 20 });
  return createActor(world, Footballer, { side, runner, ball });
}
