import { hashState } from "@gridcade/render-loop";
import type { MemberHashes } from "./messages.js";

/** Of what a game's `save` gave. */
export function memberHashes(saved: unknown): MemberHashes {
  const hasMembers = typeof saved === "object" && saved !== null && Object.getPrototypeOf(saved) === Object.prototype;
  if (!hasMembers) return { state: hashState(saved) };
  const members = Object.entries(saved).filter(([, value]) => value !== undefined);
  return Object.fromEntries(members.map(([name, value]) => [name, hashState(value)]));
}

export function firstDifference(ours: MemberHashes, theirs: MemberHashes): string | undefined {
  return Object.keys({ ...ours, ...theirs }).find((name) => ours[name] !== theirs[name]);
}
