import type { Snapshot } from "@gridcade/render-loop";
import type { Patch } from "./patch.js";

/** Raise it when a message changes shape. */
export const PROTOCOL_VERSION = 2;

/** Where the host answers, from the page's folder. */
export const NET_PATH = "net";
export const SEAT_PATH = `${NET_PATH}/seat`;
export const HOST_PATH = `${NET_PATH}/host.json`;

/** The one Colyseus message type. Its bytes are JSON, so that their size is known before they are parsed. */
export const CHANNEL = 0;
export const MAX_MESSAGE_BYTES = 1024;
/** Of one seat. */
export const MOST_COMMANDS_A_TICK = 32;

/** The socket's close code when the host sends a player away. Its reason is a `Dismissal`. */
export const CLOSED_BY_HOST = 4100;

export const DISMISSALS = [
  "no-room",
  "no-game",
  "full",
  "no-spectators",
  "wrong-token",
  "bad-setup",
  "busy",
  "version",
  "too-large",
  "replaced",
  "left",
  "failed",
] as const;
/** Why the host gives no seat, or takes one back. */
export type Dismissal = (typeof DISMISSALS)[number];
/**
 * Why there is no seat, or no longer one. `no-server` stands for any failure of the network, and `too-large` for a
 * replay, a state or a view that is past what a page takes.
 */
export type Failure = Dismissal | "no-server";

export const REFUSALS = ["malformed", "too-large", "too-fast", "wrong-seat", "not-playing", "not-over"] as const;
/** Why a message was not acted on. */
export type Refusal = (typeof REFUSALS)[number];

/** With `swap`, each player moves to the next seat. */
export type Rematch = "same" | "swap";

export interface SeatInfo {
  /** A player is `away` while they may still return, and the match waits for them. */
  readonly holder: "none" | "here" | "away" | "bot";
  /** While its player is away, the whole seconds for which the seat is still kept. */
  readonly returnSeconds?: number;
  /** What its player has asked for. */
  readonly rematch?: Rematch;
}

export interface RoomInfo {
  readonly code: string;
  /** This page's own, or `SPECTATOR`. */
  readonly seat: number;
  /** From 1. */
  readonly match: number;
  readonly phase: "lobby" | "playing" | "waiting" | "over";
  readonly seats: readonly SeatInfo[];
  readonly spectators: number;
  /** The page's address for other players, where the host knows a better one than this page's own. */
  readonly pageUrl?: string;
}

/** What a page shows to be let in. With none of these, it asks for any free seat. */
export interface Claim {
  readonly token?: string;
  /** Sent by a link that returns by itself, so that it never takes the seat back from a newer page. */
  readonly visit?: number;
  readonly watch?: boolean;
}

/** With no code, it asks for a new room. */
export interface SeatRequest extends Claim {
  readonly version: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly code?: string;
  readonly setup?: unknown;
  /** It only asks who holds the token's seat. */
  readonly peek?: boolean;
}

/** A seat's commands on one tick. On a tick with no change, they are what `heldAfter` gives of the tick before. */
export type Change = readonly [tick: number, commands: readonly object[]];
export type SeatChange = readonly [tick: number, seat: number, commands: readonly object[]];

/** The hash of each member of a state. */
export type MemberHashes = Readonly<Record<string, string>>;

export type ClientMessage =
  /** Once, on the host's next tick. */
  | { readonly type: "command"; readonly command: object }
  | { readonly type: "input"; readonly changes: readonly Change[] }
  | { readonly type: "ping"; readonly at: number }
  /** The page's hash of this tick is not the host's. */
  | { readonly type: "drift"; readonly tick: number }
  | { readonly type: "start" }
  | { readonly type: "rematch"; readonly seats: Rematch }
  | { readonly type: "leave" };

export interface StateMessage {
  readonly type: "state";
  readonly setup?: unknown;
  readonly snapshot: Snapshot;
  /** Each seat's commands on the snapshot's tick. */
  readonly commands: readonly (readonly object[])[];
  /** In answer to a drift: the host's hashes on the ticks that led to it. */
  readonly trail?: readonly (readonly [tick: number, hashes: MemberHashes])[];
}

/** The ticks since the last such message, up to `tick`. */
export interface TicksMessage {
  readonly type: "ticks";
  readonly tick: number;
  readonly changes?: readonly SeatChange[];
  readonly hash?: string;
}

/** The patch is against the last view of this match that was sent on this connection. */
export interface ViewMessage {
  readonly type: "view";
  readonly tick: number;
  readonly patch?: Patch;
  readonly events?: readonly unknown[];
}

export type HostMessage =
  | { readonly type: "welcome"; readonly token: string; readonly visit: number; readonly speed: number }
  | { readonly type: "room"; readonly room: RoomInfo }
  | ViewMessage
  | StateMessage
  | TicksMessage
  | { readonly type: "pong"; readonly at: number }
  | { readonly type: "refused"; readonly reason: Refusal }
  | { readonly type: "replay"; readonly replay: string };

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder();

export function encodeMessage(message: ClientMessage | HostMessage): Uint8Array {
  return encoder.encode(JSON.stringify(message));
}

/** Gives nothing for bytes that are not JSON. */
export function decodeMessage(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}
