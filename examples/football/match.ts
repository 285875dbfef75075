// The rules. They read only the world and the inputs, so the same ones run online under rollback.
import { Actor, type Body, type HitEvent, type World, createActor } from "prall";
import { FOOT_DISTANCE, type Footballer, createFootballer } from "./footballer.ts";
import { IDLE, type Input, withinReason } from "./input.ts";
import { type Keeper, createKeeper } from "./keeper.ts";
import { BALL_RADIUS, PITCH, SIDES, type Side, buildPitch, createBall, rivalOf } from "./pitch.ts";

export const GOALS_TO_WIN = 3;
export const MATCH_SECONDS = 120;
/** How long each break in the play lasts. After full time, it is the least wait for a rematch. */
export const BREAK_SECONDS = { kickOff: 1.2, play: 0, goal: 2, fullTime: 2 };
/** Metres from the ball. The side that has conceded stands at it. */
const LINE_UP = { near: FOOT_DISTANCE, far: 5 };
const AUDIBLE_SPEED = 3; // m/s

export type Phase = keyof typeof BREAK_SECONDS;

interface Setup {
  ball: Body;
  footballers: Footballer[];
  keepers: Keeper[];
}

export interface MatchEvents {
  goal: { side: Side; x: number; y: number };
  whistle: { phase: Phase };
  tackle: { x: number; y: number };
  bounce: { speed: number };
}

export class Match extends Actor<Setup, MatchEvents> {
  static readonly kind = "football/match";
  static override readonly events = ["goal", "whistle", "tackle", "bounce"];
  override readonly memory = {
    phase: "kickOff" as Phase,
    breakLeft: 0,
    secondsLeft: MATCH_SECONDS,
    score: [0, 0],
    lastScorer: 1 as Side, // So side 0 kicks off first.
  };

  /** The side that has won, if one has. When time runs out on a draw, the next goal wins. */
  get winner(): Side | null {
    const { score, secondsLeft } = this.memory;
    const isDecided = secondsLeft === 0 || score.includes(GOALS_TO_WIN);
    if (!isDecided || score[0] === score[1]) return null;
    return score[0] > score[1] ? 0 : 1;
  }

  /** Takes each side's input for the next step. While a side has no player, the kick-off waits. */
  control(given: readonly (Input | undefined)[]): void {
    if (given.includes(undefined)) this.#lineUp();
    const { phase, breakLeft } = this.memory;
    const inputs = SIDES.map((side) => withinReason(given[side] ?? IDLE));
    for (const side of SIDES) {
      this.setup.footballers[side].control(phase === "kickOff" ? IDLE : inputs[side]);
    }
    if (phase === "fullTime" && breakLeft === 0 && inputs.some(({ kick }) => kick)) this.start();
  }

  override start(): void {
    Object.assign(this.memory, { score: [0, 0], secondsLeft: MATCH_SECONDS });
    this.#lineUp();
  }

  override hit({ body, other, speed }: HitEvent): void {
    const isBall = body === this.setup.ball || other === this.setup.ball;
    if (isBall && speed > AUDIBLE_SPEED) this.emit("bounce", { speed });
  }

  override afterStep(seconds: number): void {
    const { memory } = this;
    if (this.setup.footballers.every(({ hasBall }) => hasBall)) this.#tackle();
    memory.breakLeft = Math.max(0, memory.breakLeft - seconds);
    if (memory.breakLeft > 0 || memory.phase === "fullTime") return;
    if (this.winner !== null) this.#whistle("fullTime");
    else if (memory.phase === "kickOff") this.#whistle("play");
    else if (memory.phase === "goal") this.#lineUp();
    else this.#watchPlay(seconds);
  }

  /** When both reach the ball, the one who came last wins it. */
  #tackle(): void {
    const { ball, footballers } = this.setup;
    const [left, right] = footballers;
    const loser = left.memory.heldFor > right.memory.heldFor ? left : right;
    loser.stumble();
    this.emit("tackle", { x: ball.x, y: ball.y });
  }

  #watchPlay(seconds: number): void {
    const { memory } = this;
    const { x, y } = this.setup.ball;
    memory.secondsLeft = Math.max(0, memory.secondsLeft - seconds);
    // The whole ball must be over the line, and the boards let it cross only between the posts.
    if (Math.abs(x) < PITCH.halfLength + BALL_RADIUS) return;
    const side = x > 0 ? 0 : 1;
    memory.score[side]++;
    memory.lastScorer = side;
    this.#enter("goal");
    this.emit("goal", { side, x, y });
  }

  #lineUp(): void {
    const { ball, footballers, keepers } = this.setup;
    const { lastScorer } = this.memory;
    Object.assign(ball, { x: 0, y: 0, vx: 0, vy: 0, angularVelocity: 0 });
    for (const keeper of keepers) keeper.setup.body.y = 0;
    footballers[lastScorer].lineUp(LINE_UP.far);
    footballers[rivalOf(lastScorer)].lineUp(LINE_UP.near);
    this.#enter("kickOff");
  }

  #whistle(phase: Phase): void {
    this.#enter(phase);
    this.emit("whistle", { phase });
  }

  #enter(phase: Phase): void {
    this.memory.phase = phase;
    this.memory.breakLeft = BREAK_SECONDS[phase];
  }
}

/** Fills an empty world that has no gravity. */
export function createMatch(world: World): Match {
  buildPitch(world);
  const ball = createBall(world);
  const footballers = SIDES.map((side) => createFootballer(world, side, ball));
  const keepers = SIDES.map((side) => createKeeper(world, side, ball));
  return createActor(world, Match, { ball, footballers, keepers });
}
