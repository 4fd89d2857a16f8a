import type { Replay } from "@gridcade/render-loop";
import * as z from "zod/mini";

/** The most that a replay may have. Hashes do not compress, and would be most of a link. */
const MOST_HASH_EVERY = 3600;

/** A replay less its setup. Its runs of commands are in three columns, which compress better than rows. */
export const PACKED_RUN = z.object({
  rulesVersion: z.int(),
  seed: z.union([z.string(), z.number()]),
  ticks: z.int(),
  /** For each run, the ticks since the end of the one before. */
  gaps: z.array(z.int()),
  counts: z.array(z.int()),
  commands: z.array(z.unknown()),
  hashEvery: z.int(),
  hashes: z.array(z.string()),
});

export type PackedRun = z.infer<typeof PACKED_RUN>;

/** Of a replay with no `start`. */
export function packRun({ rulesVersion, seed, ticks, commands, hashEvery, hashes }: Replay): PackedRun {
  const stride = Math.floor(MOST_HASH_EVERY / hashEvery);
  return {
    rulesVersion,
    seed,
    ticks,
    gaps: commands.map(([tick], at) => tick - (commands[at - 1]?.[0] ?? 0) - (commands[at - 1]?.[1] ?? 0)),
    counts: commands.map(([, count]) => count),
    commands: commands.map(([, , given]) => given),
    hashEvery: hashEvery * stride,
    hashes: hashes.filter((_, at) => at % stride === 0 || at === hashes.length - 1),
  };
}

/** A replay's JSON, which `parseReplay` has yet to check. */
export function unpackRun({ gaps, counts, commands, ...rest }: PackedRun, game: string, setup: unknown): string {
  let end = 0;
  const runs = gaps.map((gap, at) => {
    const [tick, count = 0] = [end + gap, counts[at]];
    end = tick + count;
    return [tick, count, commands[at]];
  });
  return JSON.stringify({ format: "gridcade-replay", version: 1, game, setup, ...rest, commands: runs });
}
