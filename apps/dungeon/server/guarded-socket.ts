import { Protocol } from "@colyseus/core";
import { CHANNEL } from "@gridcade/game-dungeon/protocol";
import { WebSocket } from "ws";

const EMPTY_MESSAGE = Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL);
/** Twice the largest message that a page takes. */
export const MOST_UNREAD_BYTES = 32 * 1024 * 1024;

function isExpected(data: Buffer): boolean {
  return data.length === 1 ? data[0] === Protocol.JOIN_ROOM : EMPTY_MESSAGE.equals(data.subarray(0, 2));
}

/**
 * Colyseus unpacks whatever it is sent before a room can weigh it, and drops the sender if that fails, which would
 * halt the match. So all but its handshake and our own channel reaches it as an empty message, which the table counts
 * and refuses like any other.
 */
export class GuardedSocket extends WebSocket {
  /** A player who stays connected and stops reading would otherwise fill the host's memory. It counts as a drop. */
  override send(...values: unknown[]): void {
    if (this.bufferedAmount > MOST_UNREAD_BYTES) this.terminate();
    else super.send(...(values as Parameters<WebSocket["send"]>));
  }

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    // `ws` has closed the socket by now, and all that Colyseus would add is a stack in the host's terminal.
    if (event === "error") return true;
    if (event === "message" && !isExpected(values[0] as Buffer)) return super.emit(event, EMPTY_MESSAGE, true);
    return super.emit(event, ...values);
  }
}
