export {
  CHANNEL,
  CLOSED_BY_HOST,
  type ClientMessage,
  clientMessageSchema,
  type Dismissal,
  decodeMessage,
  encodeMessage,
  JOIN_FAILURES,
  type JoinFailure,
  MAX_MESSAGE_BYTES,
  NET_PATH,
  PROTOCOL_VERSION,
  type Refusal,
  type Rematch,
  type RoomInfo,
  SEAT_PATH,
  type SeatRequest,
  type ServerMessage,
  seatRequestSchema,
} from "./messages.js";
export { applyPatch, type Patch, patchBetween } from "./patch.js";
export { CODE_LENGTH, CODE_LETTERS, readRoomCode } from "./room-code.js";
