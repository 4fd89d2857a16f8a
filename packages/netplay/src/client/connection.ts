import { Client, CloseCode, type Room, type SeatReservation } from "@colyseus/sdk";
import { CHANNEL, CLOSED_BY_HOST, type Failure, NET_PATH } from "../protocol/messages.js";
import { failureOf } from "./ask-host.js";

/** The host answers a ping twice a second. */
const SILENT_SECONDS = 5;
const OPENING_SECONDS = 15;
/** About five seconds of tries. After those the link asks the host again, which can say why they fail. */
const RECONNECTION = { minUptime: 0, maxRetries: 5, maxDelay: 2000 };

export interface Connection {
  /** What is sent while the socket is down is dropped, as it would come too late. */
  send(bytes: Uint8Array): void;
  /** Nothing more is heard from it. */
  close(): void;
}

export interface ConnectionListener {
  onMessage(bytes: Uint8Array): void;
  /** Colyseus is trying to get the socket back. */
  onDrop(): void;
  onEnd(reason: Failure): void;
}

/** One Colyseus session, which reconnects by itself. */
export function openConnection(url: string | URL, reservation: unknown, listener: ConnectionListener): Connection {
  let room: Room | undefined;
  let [closed, down] = [false, false];
  // Counted in turns of a timer and not by the clock: a page that was frozen first reads what came meanwhile.
  let patience = OPENING_SECONDS;
  const watch = setInterval(() => {
    if (patience-- > 0) return;
    if (room && !down) room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    else end();
  }, 1000);

  function close(): void {
    closed = true;
    clearInterval(watch);
    if (!room) return;
    room.reconnection.enabled = false;
    room.connection.close(CloseCode.NORMAL_CLOSURE);
  }

  function end(code?: number, reason?: string): void {
    if (closed) return;
    close();
    listener.onEnd(code === CLOSED_BY_HOST ? failureOf(reason) : "no-server");
  }

  async function open(): Promise<void> {
    room = await new Client(new URL(NET_PATH, url).href).consumeSeatReservation(reservation as SeatReservation);
    Object.assign(room.reconnection, RECONNECTION);
    room.onLeave(end);
    room.onDrop(() => {
      [down, patience] = [true, SILENT_SECONDS];
      if (!closed) listener.onDrop();
    });
    room.onReconnect(() => {
      down = false;
      if (closed) close();
    });
    room.onMessage(CHANNEL, (bytes: Uint8Array) => {
      if (closed || down) return;
      patience = SILENT_SECONDS;
      listener.onMessage(bytes);
    });
    if (closed) close();
  }

  open().catch((error) => end(error?.code, error?.message));
  return {
    send(bytes) {
      if (!down && room?.connection.isOpen) room.sendBytes(CHANNEL, bytes);
    },
    close,
  };
}
