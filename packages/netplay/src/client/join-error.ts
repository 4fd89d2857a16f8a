import type { Failure } from "../protocol/messages.js";

const CAUSES: Record<Failure, string> = {
  "no-server": "no host answers at this address",
  "no-game": "the host does not run this game",
  "no-room": "no room has this code",
  full: "the room is full",
  "no-spectators": "this game has secrets, and lets nobody watch",
  "wrong-token": "the token belongs to no seat of this room",
  "bad-setup": "the host refuses this setup",
  busy: "the host has no room to spare",
  version: "the page and the host are of different versions",
  "too-large": "the match's replay or state is past what a page takes: 16 MiB, and the limits of a replay file",
  replaced: "another page has taken the seat",
  left: "this page has left the room",
  failed: "an error ended the match",
};

/** Why there is no seat, or no longer one. */
export class JoinError extends Error {
  override readonly name = "JoinError";

  constructor(
    readonly reason: Failure,
    detail?: string,
  ) {
    super(detail ? `${CAUSES[reason]}: ${detail}` : CAUSES[reason]);
  }
}
