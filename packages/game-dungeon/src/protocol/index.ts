export { patchView, readHostMessage } from "./from-host.js";
export {
  CHANNEL,
  CLOSED_BY_HOST,
  type ClientMessage,
  clientMessageSchema,
  DISMISSALS,
  type Dismissal,
  decodeMessage,
  encodeMessage,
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
