import {
  DISMISSALS,
  type Failure,
  HOST_PATH,
  PROTOCOL_VERSION,
  SEAT_PATH,
  type SeatInfo,
  type SeatRequest,
} from "../protocol/messages.js";
import { JoinError } from "./join-error.js";

/** A host itself gives up sooner, and says that it is busy. */
const ANSWER_MS = 15_000;

/** A game, and where it is hosted. */
export interface Address {
  readonly game: { readonly name?: string; readonly rulesVersion?: number };
  /** The host's, or that of a page that it serves. */
  readonly url: string | URL;
}

export const failureOf = (reason: unknown): Failure => DISMISSALS.find((known) => known === reason) ?? "no-server";

export function requestFor({ name = "game", rulesVersion = 1 }: Address["game"]): SeatRequest {
  return { version: PROTOCOL_VERSION, game: name, rulesVersion };
}

async function fetchJson(url: URL, init: RequestInit): Promise<Record<string, unknown>> {
  try {
    return Object(await (await fetch(url, { signal: AbortSignal.timeout(ANSWER_MS), ...init })).json());
  } catch {
    return {};
  }
}

/** @throws JoinError if the host says no, or does not answer. */
export async function askForSeat(
  url: string | URL,
  request: SeatRequest,
): Promise<{ readonly reservation?: unknown; readonly holder?: unknown }> {
  const { reservation, holder, failure, detail, error } = await fetchJson(new URL(SEAT_PATH, url), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  if (reservation || holder) return { reservation, holder };
  const isOfSetup = error !== undefined && request.setup !== undefined;
  const said = detail ?? error;
  throw new JoinError(isOfSetup ? "bad-setup" : failureOf(failure), typeof said === "string" ? said : undefined);
}

/** Whether a host of this game answers there. */
export async function findHost({ game, url }: Address): Promise<boolean> {
  const { games } = await fetchJson(new URL(HOST_PATH, url), { cache: "no-store" });
  return Array.isArray(games) && games.includes(requestFor(game).game);
}

/**
 * Who now plays the seat that a token is for, without taking it; `none` if the seat or the room is no more.
 *
 * @throws JoinError if the host cannot say.
 */
export async function findSeat(
  options: Address & { readonly code: string; readonly token: string },
): Promise<SeatInfo["holder"]> {
  const { game, url, code, token } = options;
  try {
    const { holder } = await askForSeat(url, { ...requestFor(game), code, token, peek: true });
    return (["here", "away", "bot"] as const).find((known) => known === holder) ?? "none";
  } catch (error) {
    const { reason } = error as JoinError;
    if (reason === "no-server" || reason === "busy") throw error;
    return "none";
  }
}
