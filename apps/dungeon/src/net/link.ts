import {
  PROTOCOL_VERSION,
  patchView,
  type Refusal,
  type Rematch,
  type RoomInfo,
  readRoomCode,
  type SeatRequest,
  type ServerMessage,
} from "@gridcade/game-dungeon/protocol";
import type { Command, GameEvent, SeatView } from "@gridcade/game-dungeon/rules";
import { type Connection, type Ending, openConnection } from "./connection.js";
import { JoinError } from "./join-error.js";

/** A little longer than the host keeps a seat. */
const RETRY_FOR_MS = 70_000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;
const REPLAY_WAIT_MS = 20_000;

export type Target = { readonly create: true } | { readonly code: string; readonly token?: string };

/** `replaced`, `failed` and `lost` are final. */
export type LinkStatus = "online" | "reconnecting" | "replaced" | "failed" | "lost";

/** Its first calls may come before `connect` resolves. None comes after `leave` or `close`. */
export interface Listener {
  /** Comes before the first frame of each match, and after the last. */
  onRoom(room: RoomInfo): void;
  /** Views share their unchanged parts, and are never changed. */
  onFrame(view: SeatView, events: GameEvent[]): void;
  onStatus(status: LinkStatus): void;
  onRefused?(reason: Refusal): void;
}

export interface Link {
  readonly code: string;
  /** Private: whoever has it can take the seat. */
  readonly token: string;
  /** A command given while the link is down is dropped, as it would come too late. */
  send(command: Command): void;
  rematch(seats: Rematch): void;
  /** The encoded replay. It holds the seed, so it is refused until the match is over. */
  replay(): Promise<string>;
  /** Gives up the seat. */
  leave(): void;
  /** Just drops: the token still works for a while. */
  close(): void;
}

/** Takes a seat at the host that serves `pageUrl`, and keeps it. Rejects with a `JoinError`. */
export function connect(pageUrl: string | URL, target: Target, listener: Listener): Promise<Link> {
  return new Promise((resolve, reject) => {
    let request: SeatRequest = { version: PROTOCOL_VERSION };
    if ("code" in target) {
      const code = readRoomCode(target.code);
      if (!code) throw new JoinError("no-room");
      request = { ...request, code, token: target.token };
    }
    let connection: Connection;
    let view: SeatView | undefined;
    let outage: { readonly since: number; tries: number } | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let closed = false;
    const awaitingReplay = new Set<(replay: string | Error) => void>();

    function open(): void {
      view = undefined;
      connection = openConnection(pageUrl, request, { onMessage, onEnd });
    }

    function onMessage(message: ServerMessage): void {
      if (message.type === "welcome") {
        const { code, token, visit } = message;
        request = { ...request, code, token, visit };
        outage = undefined;
        resolve({ code, token, ...controls });
        listener.onStatus("online");
      } else if (message.type === "room") listener.onRoom(message.room);
      else if (message.type === "frame") {
        view = patchView(view, message.patch);
        if (view) listener.onFrame(view, message.events ?? []);
        else {
          connection.close();
          onEnd("version");
        }
      } else if (message.type === "replay") settleReplay(message.replay);
      else if (message.type === "refused") {
        if (message.reason === "not-over") settleReplay(new Error("there is no replay until the match is over"));
        listener.onRefused?.(message.reason);
      }
    }

    function onEnd(reason: Ending): void {
      settleReplay(new Error("the connection to the host was lost"));
      if (request.visit === undefined) {
        reject(new JoinError(reason === "replaced" ? "seat-lost" : reason));
        return;
      }
      outage ??= { since: Date.now(), tries: 0 };
      const passing = reason === "no-server" || reason === "busy";
      if (passing && Date.now() - outage.since < RETRY_FOR_MS) {
        retry = setTimeout(open, Math.min(FIRST_RETRY_MS * 2 ** outage.tries, LONGEST_RETRY_MS));
        if (outage.tries++ === 0) listener.onStatus("reconnecting");
      } else {
        close();
        listener.onStatus(reason === "replaced" || reason === "failed" ? reason : "lost");
      }
    }

    function settleReplay(replay: string | Error): void {
      for (const settle of awaitingReplay) settle(replay);
    }

    function replay(): Promise<string> {
      if (closed || outage) return Promise.reject(new Error("there is no connection to the host"));
      return new Promise((give, fail) => {
        const timer = setTimeout(() => settle(new Error("the host did not send the replay")), REPLAY_WAIT_MS);
        function settle(result: string | Error): void {
          clearTimeout(timer);
          awaitingReplay.delete(settle);
          if (typeof result === "string") give(result);
          else fail(result);
        }
        if (awaitingReplay.size === 0) connection.send({ type: "replay" });
        awaitingReplay.add(settle);
      });
    }

    function close(): void {
      closed = true;
      clearTimeout(retry);
      connection.close();
      settleReplay(new Error("the link was closed"));
    }

    const controls: Omit<Link, "code" | "token"> = {
      send: (command) => connection.send({ type: "command", command }),
      rematch: (seats) => connection.send({ type: "rematch", seats }),
      replay,
      leave() {
        connection.send({ type: "leave" });
        close();
      },
      close,
    };
    open();
  });
}
