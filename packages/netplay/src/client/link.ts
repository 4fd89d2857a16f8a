import type { Claim, SeatRequest } from "../protocol/messages.js";
import { askForSeat } from "./ask-host.js";
import type { Connection } from "./connection.js";
import { JoinError } from "./join-error.js";

/** A little longer than a host keeps a seat by default. */
const RETRY_FOR_MS = 70_000;
const RETRY_MS = 1000;

export interface LinkListener {
  onMessage(bytes: Uint8Array): void;
  /** The link is trying to get back. It may be called again meanwhile. */
  onDrop(): void;
  onEnd(error: JoinError): void;
}

export interface Link extends Connection {
  /** The host has given a seat. Should the session be lost, the link asks for it again with this. */
  returnWith(claim: Claim & { readonly code: string }): void;
}

/** Takes a seat, and keeps it. */
export function openLink(url: string | URL, first: SeatRequest, listener: LinkListener): Link {
  let request = first;
  let connection: Connection | undefined;
  let downSince: number | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  async function open(): Promise<void> {
    // Colyseus is most of this package's weight, and solo play does without it.
    const [{ openConnection }, { reservation }] = await Promise.all([
      import("./connection.js"),
      askForSeat(url, request),
    ]);
    if (closed) return;
    const onEnd = (reason: JoinError["reason"]): void => fail(new JoinError(reason));
    connection = openConnection(url, reservation, { ...listener, onEnd });
  }

  function fail(cause: Error): void {
    if (closed) return;
    const error = cause instanceof JoinError ? cause : new JoinError("no-server", cause.message);
    const wait = downSince === undefined ? 0 : RETRY_MS;
    downSince ??= Date.now();
    const isPassing = error.reason === "no-server" || error.reason === "busy";
    if (request === first || !isPassing || Date.now() - downSince >= RETRY_FOR_MS) {
      listener.onEnd(error);
      return;
    }
    retry = setTimeout(() => open().catch(fail), wait);
    listener.onDrop();
  }

  open().catch(fail);
  return {
    returnWith(claim) {
      request = { ...first, setup: undefined, ...claim };
      downSince = undefined;
    },
    send: (bytes) => connection?.send(bytes),
    close() {
      closed = true;
      clearTimeout(retry);
      connection?.close();
    },
  };
}
