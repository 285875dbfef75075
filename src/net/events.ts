/** Where a session stands. */
export type SessionStatus =
  /** A guest waits for the host's answer, or for its world. */
  | "joining"
  /** Fewer players than `waitFor` have come. */
  | "waiting"
  /** The game runs. */
  | "playing"
  /** The host has paused the game. */
  | "paused"
  /** A guest does not hear the host. It goes on trying, and `reconnect` gives it a new channel. */
  | "lost"
  /** The host has sent this guest away, or its world could not be loaded. This is final. */
  | "refused"
  /** This peer or the host has left. This is final. */
  | "ended";

/** The events of a session. None is ever replayed, and their handlers must not change the world. */
export interface SessionEvents {
  /** The status has changed. */
  status: { status: SessionStatus; reason: string };
  /** A player's first frame is confirmed. */
  join: { player: number };
  /** It is confirmed that a player has gone. */
  leave: { player: number };
  /** This guest's world differed from the host's, and was overwritten with the host's of this frame. */
  repair: { frame: number };
}

/** Figures for a display or a log. */
export interface SessionStats {
  /** Seconds to the host and back. On the host it is 0. */
  ping: number;
  /** How often a guess was wrong. */
  rollbacks: number;
  /** The frames that were played again because of that. */
  replayedFrames: number;
  /** How often this guest's world was overwritten because it differed from the host's. */
  repairs: number;
  /** Messages that were malformed or too long, and so ignored. */
  badMessages: number;
}

/** The options of `session.effect`. */
export interface EffectOptions {
  /**
   * "predicted" plays as soon as this peer sees it happen, which may prove wrong. "confirmed" plays when
   * it has happened for good on the host. Default "predicted".
   */
  when?: "predicted" | "confirmed" | undefined;
}

/**
 * Call it in `update` or in a handler of the world. A `key`, such as a body's id, tells predicted effects
 * of one name apart when they come within a tenth of a second.
 */
export type Effect<Value = void> = (value: Value, key?: string | number) => void;
