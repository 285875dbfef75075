// The game knows nothing of the network. All that it remembers is in the world, so it rewinds with it.
import { type Body, World, seededRandom } from "prall";

export type Side = 0 | 1;
/** The buttons that a player holds in one frame, as bits. */
export type Input = number;

export const BUTTONS = { left: 1, right: 2, jump: 4 } as const;
export const PITCH = { width: 12, height: 7.5 } as const;

const RUN_SPEED = 5.5;
const JUMP_SPEED = 6.5;
const PLAYER_RADIUS = 0.55;
const GOAL = { depth: 1, height: 2.6 };

export class Game {
  readonly world = new World({ gravity: { x: 0, y: 12 } });
  readonly state = this.world.state({ score: [0, 0], seed: 1, kickOff: true });
  readonly players: Body[];
  readonly ball: Body;
  readonly #random = seededRandom(this.state);

  constructor() {
    const { world } = this;
    world.walls({ ...PITCH, thickness: 0.2 });
    this.ball = world.circle({ radius: 0.3, restitution: 0.8, density: 0.3, maxSpeed: 14 });
    this.players = [3, PITCH.width - 3].map((x) => {
      const y = PITCH.height - PLAYER_RADIUS;
      return world.circle({ x, y, radius: PLAYER_RADIUS, friction: 0, fixedRotation: true });
    });
    this.#addGoal(0, 1, 1);
    this.#addGoal(PITCH.width, -1, 0);
    const hub = { x: PITCH.width / 2, y: 2.8 };
    const spinner = world.box({ ...hub, width: 2.2, height: 0.16, angularDrag: 0.3 });
    world.hinge(world.bodies[0], spinner, { anchor: hub });
  }

  #addGoal(wall: number, inwards: number, scorer: Side): void {
    const top = PITCH.height - GOAL.height;
    // The bar slopes, so that the ball does not stay on it.
    const bar = { from: { x: wall, y: top - 0.4 }, to: { x: wall + inwards * GOAL.depth, y: top } };
    this.world.capsule({ type: "static", ...bar, radius: 0.07 });
    const width = GOAL.depth / 2;
    const net = { x: wall + (inwards * width) / 2, y: top + GOAL.height / 2, width };
    const sensor = this.world.box({ type: "static", ...net, height: GOAL.height, sensor: true });
    sensor.on("enter", ({ other }) => {
      if (other !== this.ball) return;
      this.state.score[scorer]++;
      this.state.kickOff = true;
    });
  }

  /** Runs before each step of the world. */
  update(inputs: readonly (Input | undefined)[]): void {
    if (this.state.kickOff) this.#kickOff();
    this.players.forEach((player, side) => this.#steer(player, inputs[side] ?? 0));
  }

  #kickOff(): void {
    this.state.kickOff = false;
    const start = { x: PITCH.width / 2 + this.#random(-1, 1), y: 0.6, vx: this.#random(-2, 2) };
    Object.assign(this.ball, start, { vy: 0, angularVelocity: 0 });
  }

  #steer(player: Body, input: Input): void {
    const held = (button: number): number => Number((input & button) !== 0);
    const wanted = RUN_SPEED * (held(BUTTONS.right) - held(BUTTONS.left));
    player.vx += 0.2 * (wanted - player.vx);
    const feet = { x: player.x, y: player.y + PLAYER_RADIUS + 0.05 };
    if (held(BUTTONS.jump) && this.world.raycast(player, feet, { ignore: player })) {
      player.vy = -JUMP_SPEED;
    }
  }
}

/** What the computer presses: it gets behind the ball, and jumps at it. */
export function botInput({ ball, players }: Game, side: Side): Input {
  const player = players[side];
  const gap = ball.x + (side === 0 ? -0.5 : 0.5) - player.x;
  const run = gap > 0.15 ? BUTTONS.right : gap < -0.15 ? BUTTONS.left : 0;
  const jumps = Math.abs(ball.x - player.x) < 1.1 && player.y - ball.y < 2.5;
  return run | (jumps ? BUTTONS.jump : 0);
}
