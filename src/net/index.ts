/**
 * Online games by rollback. Start at {@link hostRoom} and {@link joinRoom}, or for a network of your own
 * at {@link hostSession} and {@link joinSession}.
 * @packageDocumentation
 */

export type * from "./events.ts";
export { type GuestSession, joinSession } from "./guest/guest.ts";
export { type HostSession, hostSession } from "./host/host.ts";
export { netLimits } from "./limits.ts";
export type { SessionOptions } from "./options.ts";
export { type RelayOptions, hasRelay } from "./relay/connection.ts";
export { type RoomOptions, hostRoom, joinRoom } from "./relay/rooms.ts";
export type { Session } from "./session.ts";
export { type Channel, type Socket, dataChannel, socketChannel } from "./wire/channel.ts";
