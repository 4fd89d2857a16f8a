import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import {
  CHANNEL,
  CLOSED_BY_HOST,
  type ClientMessage,
  DISMISSALS,
  type Dismissal,
  encodeMessage,
  NET_PATH,
  readHostMessage,
  SEAT_PATH,
  type SeatRequest,
  type ServerMessage,
} from "@gridcade/game-dungeon/protocol";

/** The host sends something every second. */
const SILENT_SECONDS = 5;
/** How long the host may take to seat a player at first. A return gives up sooner, as it will be tried again. */
const OPENING_SECONDS = 15;

/** `no-server` stands for any failure of the network. */
export type Ending = Dismissal | "no-server";

export interface Connection {
  send(message: ClientMessage): void;
  /** Nothing more is heard from it. */
  close(): void;
}

export interface ConnectionListener {
  onMessage(message: ServerMessage): void;
  onEnd(reason: Ending): void;
}

const endingOf = (reason?: string): Ending => DISMISSALS.find((known) => known === reason) ?? "no-server";

/** One try at a seat, which lasts as long as its socket. */
export function openConnection(pageUrl: string | URL, request: SeatRequest, listener: ConnectionListener): Connection {
  const stop = new AbortController();
  let room: Room | undefined;
  // Counted in turns of a timer and not by the clock: a page that was frozen first reads what came meanwhile.
  let patience = request.visit === undefined ? OPENING_SECONDS : SILENT_SECONDS;
  const watch = setInterval(() => {
    if (patience-- === 0) end("no-server");
  }, 1000);

  function close(): void {
    stop.abort();
    clearInterval(watch);
    room?.connection.close();
  }

  function end(reason: Ending): void {
    if (stop.signal.aborted) return;
    close();
    listener.onEnd(reason);
  }

  const closed = (code?: number, reason?: string): void =>
    end(code === CLOSED_BY_HOST ? endingOf(reason) : "no-server");

  async function open(): Promise<void> {
    const response = await fetch(new URL(SEAT_PATH, pageUrl), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: stop.signal,
    });
    const { reservation, failure }: { reservation?: SeatReservation; failure?: string } = await response.json();
    if (!reservation) return end(endingOf(failure));
    room = await new Client(new URL(NET_PATH, pageUrl).href).consumeSeatReservation(reservation);
    // The SDK's own reconnection is off for a room's first seconds, and its token changes with each connection.
    room.reconnection.enabled = false;
    room.onLeave(closed);
    room.onMessage(CHANNEL, (bytes: Uint8Array) => {
      patience = SILENT_SECONDS;
      const message = readHostMessage(bytes);
      // Whatever sends this is not a host that the page understands.
      if (!message) end("version");
      else if (!stop.signal.aborted) listener.onMessage(message);
    });
    if (stop.signal.aborted) close();
  }

  open().catch((error) => closed(error?.code, error?.message));
  return {
    send(message) {
      if (room?.connection.isOpen) room.sendBytes(CHANNEL, encodeMessage(message));
    },
    close,
  };
}
