import { createHash } from "node:crypto";

/**
 * What an output carries to say that a command wrote it and that nobody has changed it since: a digest of all the
 * rest of it. Editors keep comments and unknown chunks, so a bare name would not do.
 */
export function stampOf(content: Uint8Array | string): string {
  return `gridcade 1 ${createHash("sha256").update(content).digest("hex").slice(0, 32)}`;
}

export const STAMP_LENGTH: number = stampOf("").length;

export function notOurs(command: string): string {
  return `gridcade ${command} did not write it, or it has been changed since`;
}
