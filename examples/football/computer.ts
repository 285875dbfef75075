// The computer's player. It has no memory, and gives the same kind of input as a person does.
import { type Point, math } from "prall";
import type { Footballer } from "./footballer.ts";
import { IDLE, type Input } from "./input.ts";
import type { Match } from "./match.ts";
import { BALL_RADIUS, GOAL, PITCH, type Side, clamp, forwardOf, rivalOf } from "./pitch.ts";

const PACE = 0.85; // A person can outrun it.
const COURTESY_SECONDS = 3.5; // From lining up, it gives a rival this long to kick off.
const LOOK_AHEAD_SECONDS = 0.2;
const INSIDE_POST = 0.65; // m
const WIND_UP_RANGE = 9; // m from the corner that it aims at
const SHOOTING_RANGE = 6;
const SHOOTING_POWER = 0.6;
const AIM_ERROR = 0.06; // rad
const SWERVE = { within: 3, wide: 2 }; // m: how it goes round a rival.
const GOAL_SIDE = 1.2; // m: how far it keeps behind a ball that the rival has.
const TURNING_CIRCLE = 1.3; // m

function distance(a: Point, b: Point): number {
  return math.hypot(a.x - b.x, a.y - b.y);
}

function runTo({ body }: Footballer, target: Point, kick = false): Input {
  const angle = math.atan2(target.y - body.y, target.x - body.x);
  return { x: PACE * math.cos(angle), y: PACE * math.sin(angle), kick };
}

/** With the ball: go round the rival, and shoot at the corner that the keeper has left. */
function attack(me: Footballer, rival: Footballer, keeper: Point): Input {
  const { side, ball } = me.setup;
  const forward = forwardOf(side);
  const corner = {
    x: forward * PITCH.halfLength,
    y: (keeper.y > 0 ? -1 : 1) * (GOAL.halfWidth - INSIDE_POST),
  };
  const isRivalAhead = forward * (rival.body.x - me.body.x) > 0;
  const isRivalInLine = Math.abs(rival.body.y - me.body.y) < SWERVE.wide / 1.5;
  if (isRivalAhead && isRivalInLine && distance(me.body, rival.body) < SWERVE.within) {
    // Near the boards, only the inside has room.
    const isNearBoards = Math.abs(rival.body.y) > PITCH.halfWidth - SWERVE.wide;
    const way = (isNearBoards ? -rival.body.y : me.body.y - rival.body.y) > 0 ? 1 : -1;
    return runTo(me, { x: rival.body.x, y: rival.body.y + way * SWERVE.wide });
  }

  const range = distance(ball, corner);
  const aim = math.atan2(corner.y - me.body.y, corner.x - me.body.x);
  const isAimed = math.cos(aim - me.memory.facing) > math.cos(AIM_ERROR);
  const shoots = isAimed && range < SHOOTING_RANGE && me.memory.power >= SHOOTING_POWER;
  return runTo(me, corner, range < WIND_UP_RANGE && !shoots);
}

/** Without the ball: get between it and the goal, and then go for it. */
function chase(me: Footballer, rival: Footballer): Input {
  const { side, ball } = me.setup;
  const forward = forwardOf(side);
  const lead = distance(me.body, ball) > TURNING_CIRCLE ? LOOK_AHEAD_SECONDS : 0;
  const isBeaten = rival.hasBall && forward * (me.body.x - ball.x) > 0;
  const x = ball.x + lead * ball.vx - (isBeaten ? forward * GOAL_SIDE : 0);
  const y = ball.y + lead * ball.vy;
  return runTo(me, { x: clamp(x, PITCH.halfLength), y: clamp(y, PITCH.halfWidth) });
}

export function computerInput(match: Match, side: Side): Input {
  if (match.memory.phase !== "play") return IDLE;
  const { ball, footballers, keepers } = match.setup;
  const me = footballers[side];
  const rival = footballers[rivalOf(side)];
  const isOnTheSpot = distance(ball, { x: 0, y: 0 }) < BALL_RADIUS;
  const { heldFor } = rival.memory;
  if (isOnTheSpot && heldFor > 0 && heldFor < COURTESY_SECONDS) return IDLE;
  return me.hasBall ? attack(me, rival, keepers[rivalOf(side)].setup.body) : chase(me, rival);
}
