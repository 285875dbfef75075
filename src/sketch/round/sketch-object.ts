// The `s` of a set-up: it checks arguments, and passes them on to the round or the session.
import { checkWorld } from "../../draw/options.ts";
import { checkBody } from "../../physics/bodies/body.ts";
import * as check from "../../physics/check.ts";
import type { Body, World } from "../../physics/index.ts";
import { checkKey } from "../input/key-names.ts";
import { checkCode } from "../invitations.ts";
import type { Session } from "../session.ts";
import { checkSound } from "../sounds.ts";
import type { Pointer } from "../types/input.ts";
import type { HudPlace, Sketch, SoundName, TweakValues } from "../types/sketch.ts";
import { checkLook } from "./looks.ts";
import { LONGEST_HISTORY, addToPlot } from "./plots.ts";
import type { Round } from "./round.ts";
import { checkCard, isEnding, showScreen } from "./screens.ts";
import { Series } from "./series.ts";
import { addTimer, makeStopwatch } from "./time.ts";

const CORNERS: readonly HudPlace[] = [
  "top",
  "topLeft",
  "topRight",
  "bottom",
  "bottomLeft",
  "bottomRight",
];

export function checkLevel(name: string, value: unknown): number {
  return check.integer(name, value, 0, Number.MAX_SAFE_INTEGER);
}

type Part<K extends keyof Sketch> = Pick<Sketch, K>;

function drawing(round: Round): Part<"draw" | "hud" | "look" | "trail" | "plot"> {
  const { progress } = round;
  return {
    draw(handler): void {
      progress.draws = [...progress.draws, check.callable("draw: handler", handler)];
    },
    hud(text, place = "top"): void {
      check.callable("hud: text", text);
      check.oneOf("hud: place", place, CORNERS);
      progress.huds = [...progress.huds, { text, place }];
    },
    look(target, look): typeof target {
      if (typeof target !== "string") checkBody("look: target", target, round.world.engine);
      progress.looks = progress.looks.with(target, checkLook(look));
      return target;
    },
    trail(body, options = {}): Body {
      checkBody("trail: body", body, round.world.engine);
      check.options("trail: ", options, ["seconds", "color"]);
      const { color, seconds = 2 } = options;
      check.positive("trail: seconds", seconds, LONGEST_HISTORY);
      if (color !== undefined) check.text("trail: color", color);
      const others = progress.trails.filter((trail) => trail.body !== body);
      progress.trails = [...others, { body, color, seconds, points: new Series() }];
      return body;
    },
    plot: (name, value, how) => addToPlot(round, name, value, how),
  };
}

function screens(
  session: Session,
  { progress, level }: Round,
): Part<"show" | "gameOver" | "win" | "restart" | "quit"> {
  const end = (call: string, screen: string, sound: SoundName, given: unknown): void => {
    const card = checkCard(call, given);
    if (isEnding(progress.screen)) return;
    showScreen(progress, screen, card);
    session.play(checkSound(sound, {}));
  };
  return {
    show: (screen, card) =>
      showScreen(progress, check.text("show: screen", screen), checkCard("show", card)),
    gameOver: (card) => end("gameOver", "over", "lose", card),
    win: (card) => end("win", "won", "win", card),
    restart: (next = level) => session.restartSoon(checkLevel("restart: level", next), "play"),
    quit: () => session.restartSoon(0, session.firstScreen),
  };
}

function timing(round: Round): Part<"update" | "after" | "every" | "stopwatch"> {
  const { progress } = round;
  const schedule = (
    call: string,
    seconds: number,
    repeats: boolean,
    handler: () => void,
  ): (() => void) => {
    const { time, timeStep } = round.world;
    check.nonNegative(`${call}: seconds`, seconds);
    check.callable(`${call}: handler`, handler);
    return addTimer(
      progress,
      time + seconds,
      repeats ? Math.max(seconds, timeStep) : null,
      handler,
    );
  };
  return {
    update(first: unknown, second?: unknown): void {
      const [screen, given] = typeof first === "string" ? [first, second] : ["play", first];
      const handler = check.callable("update: handler", given as (dt: number) => void);
      progress.updates = [...progress.updates, { screen, handler }];
    },
    after: (seconds, handler) => schedule("after", seconds, false, handler),
    every: (seconds, handler) => schedule("every", seconds, true, handler),
    stopwatch: makeStopwatch(round),
  };
}

function online(
  session: Session,
  round: Round,
): Part<"drive" | "signal" | "invite" | "invitation"> {
  return {
    drive(step): void {
      round.driver = check.callable("drive: step", step);
      session.history?.clear();
    },
    signal: round.life.signal,
    invite(code): void {
      round.invite = checkCode("invite: code", code);
    },
    invitation: round.invitation,
  };
}

export function makeSketch(session: Session, round: Round): Sketch {
  const { progress } = round;
  const { input, scores, tweaks, memos, size } = session;
  return {
    ...drawing(round),
    ...screens(session, round),
    ...timing(round),
    ...online(session, round),
    get width(): number {
      return size.width;
    },
    get height(): number {
      return size.height;
    },
    get assisted(): boolean {
      return round.assisted;
    },
    level: round.level,
    levelFile: session.levelFile,
    camera: round.camera,
    keys: input.keyboard,
    pointer: input.pointers.primary,
    gamepad: input.sticks[0],
    players: input.players,
    onKey(key, handler): void {
      const command = {
        key: checkKey("onKey: key", key),
        handler: check.callable("onKey: handler", handler),
      };
      progress.commands = [...progress.commands, command];
    },
    onFile(handler): void {
      progress.fileHandlers = [
        ...progress.fileHandlers,
        check.callable("onFile: handler", handler),
      ];
    },
    remember: (name, text) => memos.remember(name, text),
    recall: (name) => memos.recall(name),
    get world(): World {
      return round.world;
    },
    get screen(): string {
      return progress.screen;
    },
    get time(): number {
      return round.world.time;
    },
    get touches(): Pointer[] {
      return input.pointers.touches;
    },
    get dragged(): Body[] {
      return progress.grabs.filter(({ joint }) => joint.alive).map(({ body }) => body);
    },
    useWorld(world): World {
      checkWorld("useWorld: world", world);
      round.useWorld(world);
      return world;
    },
    state: (initial) => round.world.state(initial),
    group(tag): Body[] {
      check.text("group: tag", tag);
      return round.world.bodies.filter((body) => body.tag === tag);
    },
    draggable(which = {}): void {
      const filter = typeof which === "string" ? { tag: which } : which;
      // A query now refuses a bad filter at the line that gave it, and not at the first press.
      round.world.bodiesAt({ x: 0, y: 0 }, filter);
      progress.draggable = [...progress.draggable, filter];
    },
    random: (min, max) => session.random(min, max),
    pick(items): (typeof items)[number] {
      const { length } = check.list("pick: items", items);
      if (length === 0) throw check.invalid("pick: items", "a list of at least one item", items);
      return items[Math.floor(session.random(0, length))];
    },
    sound: (sound, how = {}) => session.play(checkSound(sound, how)),
    record(score, how = {}): number {
      round.missedRecord ||= round.assisted;
      return scores.record(score, how, !round.assisted);
    },
    best: (name) => scores.best(name),
    tweak(given): TweakValues<typeof given> {
      const values = tweaks.declare(given);
      for (const name of Object.keys(given)) round.tweakNames.add(name);
      return values as TweakValues<typeof given>;
    },
  };
}
