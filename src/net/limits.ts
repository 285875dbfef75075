/** What a session accepts. */
export const netLimits = {
  /** Players in a session. */
  players: 8,
  /** Spectators of a session. */
  spectators: 32,
  /** Channels that a host keeps open, with those of peers that are not in the game. */
  channels: 64,
  /** The length of a message. A data channel carries this much in every browser. */
  messageBytes: 60_000,
  /** Messages of one channel that wait for `advance`. Beyond this, the oldest are dropped. */
  waitingMessages: 256,
  /** Malformed messages after which a host sends a peer away. */
  badMessages: 16,
  /** The length of an input's values, as JSON. */
  inputBytes: 128,
  /** The length of a confirmed effect's name and value, as JSON. */
  effectBytes: 1024,
  /** The latest confirmed effects, which a host keeps for guests that come back. */
  keptEffects: 4096,
  /** Changes of one seat's input that a guest holds and has not played. Beyond this, it joins anew. */
  backlog: 20_000,
  /** The length of the save that a guest joins or is repaired with. */
  saveBytes: 16_000_000,
  /** The most that `inputDelay` can be, in frames. */
  inputDelay: 30,
  /** The most that `maxPrediction` can be, in frames. */
  prediction: 120,
} as const;
