import * as z from "zod";
import { commandSchema } from "../rules/commands.js";
import type { GameEvent } from "../rules/events.js";
import type { Seat } from "../rules/kinds.js";
import type { Patch } from "./patch.js";

/** Raise it when a message, a command or a seat's view changes shape. */
export const PROTOCOL_VERSION = 1;

/** Where the host answers, from the page's folder. */
export const NET_PATH = "net";
export const SEAT_PATH = `${NET_PATH}/seat`;

/** The one Colyseus message type. Its bytes are JSON, so that their size is known before they are parsed. */
export const CHANNEL = 0;
export const MAX_MESSAGE_BYTES = 1024;

/** The socket's close code when the host sends a player away. Its reason is a `Dismissal`. */
export const CLOSED_BY_HOST = 4100;

export const DISMISSALS = [
  "no-room",
  "full",
  "wrong-token",
  "seat-lost",
  "busy",
  "version",
  "replaced",
  "failed",
] as const;
/** Why the host gives no seat, or takes one back. */
export type Dismissal = (typeof DISMISSALS)[number];
export type JoinFailure = Exclude<Dismissal, "replaced"> | "no-server";

/** Why a message was not acted on. */
export type Refusal = "malformed" | "too-large" | "too-fast" | "wrong-seat" | "not-playing" | "not-over";

export type Rematch = "same" | "swap";

export interface RoomInfo {
  readonly code: string;
  readonly seat: Seat;
  /** From 1. */
  readonly match: number;
  /** A match is `waiting` while a dropped player may still return. */
  readonly phase: "lobby" | "playing" | "waiting" | "over";
  readonly other: "none" | "here" | "away" | "bot";
  /** While the other player is away, the whole seconds until a bot takes their seat. */
  readonly returnSeconds?: number;
  readonly rematch: { readonly mine?: Rematch; readonly theirs?: Rematch };
  /** The page's address for the other player, where the host knows a better one than this page's own. */
  readonly pageUrl?: string;
}

/** With no code, it asks for a new room. */
export const seatRequestSchema = z.object({
  version: z.literal(PROTOCOL_VERSION),
  code: z.string().optional(),
  token: z.string().optional(),
  /** Sent by a link that reconnects by itself, so that it never takes the seat back from a newer page. */
  visit: z.int().optional(),
});
export type SeatRequest = z.infer<typeof seatRequestSchema>;

export const clientMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), command: commandSchema }),
  z.object({ type: z.literal("rematch"), seats: z.enum(["same", "swap"]) }),
  z.object({ type: z.literal("replay") }),
  z.object({ type: z.literal("leave") }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;

export type ServerMessage =
  | { readonly type: "welcome"; readonly code: string; readonly token: string; readonly visit: number }
  | { readonly type: "room"; readonly room: RoomInfo }
  /** The patch is against the last view sent on this connection. */
  | { readonly type: "frame"; readonly patch?: Patch; readonly events?: GameEvent[] }
  | { readonly type: "refused"; readonly reason: Refusal }
  | { readonly type: "replay"; readonly replay: string }
  /** Sent each second while there are no frames, so that silence means a dead connection. */
  | { readonly type: "beat" };

export function encodeMessage(message: ClientMessage | ServerMessage): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(message));
}

/** Gives nothing for bytes that are not JSON. */
export function decodeMessage(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
