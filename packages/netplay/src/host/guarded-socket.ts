import { WebSocket } from "ws";

/** Twice the largest message that a page takes. */
export const MOST_UNREAD_BYTES = 32 * 1024 * 1024;

/** A socket that can cost its own player a drop, and the host nothing. */
export class GuardedSocket extends WebSocket {
  /** A player who stays connected and stops reading would otherwise fill the host's memory. */
  override send(...values: unknown[]): void {
    if (this.bufferedAmount > MOST_UNREAD_BYTES) this.terminate();
    else super.send(...(values as Parameters<WebSocket["send"]>));
  }

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    // `ws` has closed the socket by now, and all that Colyseus would add is a stack in the host's terminal.
    if (event === "error") return true;
    try {
      return super.emit(event, ...values);
    } catch (error) {
      if (event !== "message") throw error;
      // Colyseus throws on a message that is cut short, which would end the process.
      this.terminate();
      return true;
    }
  }
}
