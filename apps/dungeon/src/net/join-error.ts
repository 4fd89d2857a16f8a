import type { JoinFailure } from "@gridcade/game-dungeon/protocol";

const CAUSES: Record<JoinFailure, string> = {
  "no-server": "no host answers at this address",
  "no-room": "no room has this code",
  full: "the room already has two players",
  "wrong-token": "the token belongs to no seat of this room",
  "seat-lost": "a bot has taken the seat",
  busy: "the host has no room to spare",
  version: "the page and the host are of different versions",
  failed: "an error on the host ended the room",
};

export class JoinError extends Error {
  override readonly name = "JoinError";
  readonly reason: JoinFailure;

  constructor(reason: JoinFailure) {
    super(CAUSES[reason]);
    this.reason = reason;
  }
}
