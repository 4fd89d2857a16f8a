export type { JoinFailure, Refusal, Rematch, RoomInfo } from "@gridcade/game-dungeon/protocol";
export { JoinError } from "./join-error.js";
export { connect, type Link, type LinkStatus, type Listener, type Target } from "./link.js";
