import * as check from "../physics/check.ts";
import type { World } from "../physics/index.ts";
import { dataOf } from "./round/plots.ts";
import type { Session } from "./session.ts";
import type { TweakValue } from "./tweaks.ts";
import type { PlotData, Running, Timeline } from "./types/host.ts";
import type { Sketch } from "./types/sketch.ts";

/** What a mounted and a headless sketch have in common. */
export abstract class RunningSketch implements Running {
  readonly timeline: Timeline;
  protected readonly session: Session;

  constructor(session: Session) {
    this.session = session;
    const { history } = session;
    this.timeline = {
      get length(): number {
        return history?.moments.length ?? 0;
      },
      get position(): number {
        return history?.position ?? 0;
      },
      get secondsBack(): number {
        if (!history?.moments.length) return 0;
        return (
          history.moments[history.moments.length - 1].clock -
          history.moments[history.position].clock
        );
      },
      seek: (position): void => {
        session.seek(position);
        this.afterSeek();
      },
    };
  }

  get sketch(): Sketch {
    return this.session.round.sketch;
  }

  get world(): World {
    return this.session.round.world;
  }

  get state(): Running["state"] {
    return this.world.state();
  }

  get screen(): string {
    return this.sketch.screen;
  }

  get tweaks(): Record<string, TweakValue> {
    return this.session.tweaks.values;
  }

  get texts(): readonly string[] {
    return this.session.texts;
  }

  get live(): boolean {
    return this.session.round.driver !== null;
  }

  get invite(): string | null {
    return this.session.round.invite;
  }

  get assisted(): boolean {
    return this.session.round.assisted;
  }

  set assisted(value: boolean) {
    this.session.round.assisted = check.boolean("assisted", value);
  }

  get plots(): PlotData[] {
    return this.session.round.progress.plots.map(dataOf);
  }

  abstract restart(): void;

  protected abstract afterSeek(): void;
}
