import { hashState } from "@gridcade/render-loop";
import type { Drift } from "../client/match.js";
import { firstDifference, memberHashes } from "../protocol/member-hashes.js";
import type { MemberHashes, StateMessage } from "../protocol/messages.js";

/** Compares a page's confirmed states with the host's, and keeps what it takes to say where they parted. */
export class DriftWatch {
  /** The tick whose hash was not the host's, until the page is put right. */
  failedAt?: number;
  /** Of each tick since the last hash that agreed. */
  private readonly trail = new Map<number, MemberHashes>();

  note(tick: number, saved: unknown): void {
    if (this.failedAt === undefined) this.trail.set(tick, memberHashes(saved));
  }

  check(tick: number, hostsHash: string): void {
    if (this.failedAt !== undefined) return;
    if (hashState(this.trail.get(tick)) === hostsHash) this.trail.clear();
    else this.failedAt = tick;
  }

  /** The host has sent its state. Gives the drift that this puts right, if there was one. */
  repaired(hostsTrail: StateMessage["trail"] = []): Drift | undefined {
    const differences = hostsTrail.map(([tick, theirs]) => ({
      tick,
      member: firstDifference(this.trail.get(tick) ?? theirs, theirs),
    }));
    const { failedAt } = this;
    this.failedAt = undefined;
    this.trail.clear();
    return failedAt === undefined ? undefined : (differences.find(({ member }) => member) ?? { tick: failedAt });
  }
}
