// The online mode: hosting or joining a room of the relay, and telling the player how that goes.
import type { Body, Pose, PrallError } from "prall";
import { type Session, hostRoom, joinRoom } from "prall/net";
import type { Sketch } from "prall/sketch";
import { soloInput } from "./controls.ts";
import type { Effects } from "./effects.ts";
import type { Match } from "./match.ts";
import type { Mode, Notice } from "./mode.ts";
import { SIDES } from "./pitch.ts";
import { listenOnce, sessionOptionsOf } from "./rollback.ts";

/** A room's name tells the guest how to connect. */
const PREFIX = { relay: "relay-", direct: "direct-" };

const NO_RELAY: Notice = {
  heading: "A relay is needed",
  text: "This page has none to bring two browsers together.\nIn a clone of prall, run npm ci and npm start,\nand play at http://127.0.0.1:5173",
};

function newRoom(route: keyof typeof PREFIX): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return PREFIX[route] + Array.from(numbers, (number) => number.toString(36)).join("");
}

function noticeFor({ code, message }: PrallError): Notice {
  if (code !== "not-now" && /relay/.test(message)) return NO_RELAY;
  // The name of the call, and the advice after a semicolon, are for a programmer.
  return { heading: "No match", text: message.replace(/^\w+: |;.*/g, "") };
}

/** Hosts a match, or joins the one that the page's link invites to. */
export class OnlineMode implements Mode {
  readonly #s: Sketch;
  readonly #isHost: boolean;
  readonly #room: string;
  #session: Session | null = null;
  #failure: Notice | null = null;

  constructor(s: Sketch, match: Match, effects: Effects, route: keyof typeof PREFIX) {
    this.#s = s;
    this.#isHost = s.invitation === null;
    this.#room = s.invitation ?? newRoom(route);
    s.drive((dt) => {
      this.#session?.advance(dt);
      s.invite(this.#isHost && this.#hasFreeSeat ? this.#room : null);
    });
    this.#connect(match).then(
      (session) => this.#begin(session, match, effects),
      (error) => (this.#failure = noticeFor(error)),
    );
  }

  get names(): string[] {
    return SIDES.map((side) => (side === (this.#isHost ? 0 : 1) ? "You" : "Rival"));
  }

  get notice(): Notice | null {
    if (!this.#session) return this.#failure ?? { heading: "Connecting…", text: "" };
    const { status, reason } = this.#session;
    if (status === "joining") return { heading: "Joining…", text: "" };
    if (status === "lost") return { heading: "Reconnecting…", text: reason };
    if (status === "refused" || status === "ended") return { heading: "No match", text: reason };
    if (!this.#isHost || !this.#hasFreeSeat) return null;
    return { heading: "Waiting for a rival", text: "Open the link below in another browser" };
  }

  poseOf(body: Body, blend: number): Pose {
    const pose = { x: body.x, y: body.y, rotation: body.rotation };
    if (this.#session?.status !== "playing") return pose;
    this.#session.copyPoseTo(body, pose);
    // The session advances by whole steps, and this frame is drawn a little later.
    const seconds = blend * this.#s.world.timeStep;
    return { ...pose, x: pose.x + seconds * body.vx, y: pose.y + seconds * body.vy };
  }

  get #hasFreeSeat(): boolean {
    return this.#session !== null && this.#session.players.length < SIDES.length;
  }

  #connect(match: Match): Promise<Session> {
    return (this.#isHost ? hostRoom : joinRoom)({
      ...sessionOptionsOf(match),
      room: this.#room,
      direct: this.#room.startsWith(PREFIX.direct),
      input: () => soloInput(this.#s),
    });
  }

  #begin(session: Session, match: Match, effects: Effects): void {
    const { signal } = this.#s;
    // The player may have gone back to the menu while this was connecting.
    if (signal.aborted) return session.leave();
    signal.addEventListener("abort", () => session.leave());
    this.#session = session;
    listenOnce(session, match, (effect) => effects.play(effect));
  }
}
