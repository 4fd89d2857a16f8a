export { type Address, findHost, findSeat } from "./client/ask-host.js";
export type { Conditions } from "./client/bad-link.js";
export { JoinError } from "./client/join-error.js";
export { joinMatch } from "./client/join-match.js";
export type { Drift, Frame, JoinOptions, LinkQuality, LinkStatus, Match, MatchListener } from "./client/match.js";
export { type NetworkGame, SPECTATOR } from "./game.js";
export type { Failure, Refusal, Rematch, RoomInfo, SeatInfo } from "./protocol/messages.js";
export { readRoomCode } from "./protocol/room-code.js";
