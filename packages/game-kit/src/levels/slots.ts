// Progress follows a level's file through edits and renames, and a copy starts with none. Each file has a slot for that.
import { hashState } from "@gridcade/render-loop";
import * as z from "zod/mini";
import type { Database } from "../storage/database.js";
import { defineRecords } from "../storage/records.js";

export interface Claimant {
  /** Its `levelId`, and those that it had. */
  readonly id: string;
  readonly formerIds: readonly string[];
  readonly hash: string;
  /** The hashes of its backups, latest first. */
  readonly earlier: readonly string[];
  /** None for a file with errors. */
  readonly fingerprint?: string;
  /** Other fingerprints that stand for the same play. */
  readonly aliases?: readonly string[];
}

export interface Slot {
  /** For its saves. It stays the same through any edit. */
  readonly slot: string;
  /** For its stars, medals and best times. It stays the same through any edit that does not affect play. */
  readonly resultId: string;
}

const schema = z.object({
  /** The `levelId` of the file that has the slot, or `""`, and its latest fingerprint. */
  file: z.string(),
  fingerprint: z.string(),
  /** The fingerprint whose results are kept under the slot's own name. */
  first: z.string(),
});
type Claim = z.infer<typeof schema>;

interface SlotOptions {
  /** Of an earlier version of a level, by its hash. */
  fingerprintOf(level: Claimant, hash: string): Promise<string | undefined>;
  /** A level may be missing only because its folder has not loaded. */
  isKnownGone(id: string): boolean;
}

/** Gives each level its slot and the fingerprint that it goes by, and stores the claims. Of two that have equal right to one, the first gets it. */
export async function claimSlots(
  database: Database,
  game: string,
  levels: readonly Claimant[],
  { fingerprintOf, isKnownGone }: SlotOptions,
): Promise<Map<Claimant, Slot & Pick<Claimant, "fingerprint">>> {
  const records = defineRecords(database, { kind: `${game}/level`, schema });
  const stored = await records.all();
  const claims = new Map(stored);
  const slots = new Map<Claimant, string>();
  const present = new Set(levels.map(({ id }) => id));

  function take(level: Claimant, slot: string | undefined, first?: string): void {
    if (slot === undefined) return;
    const before = claims.get(slot);
    const kept = [before?.first, before?.fingerprint].find((known) => known && level.aliases?.includes(known));
    const fingerprint = kept ?? level.fingerprint ?? before?.fingerprint ?? "";
    claims.set(slot, { file: level.id, fingerprint, first: before?.first ?? first ?? fingerprint });
    slots.set(level, slot);
  }
  const find = (test: (claim: Claim) => boolean): string | undefined =>
    [...claims].find(([, claim]) => test(claim))?.[0];
  const isOrphan = ({ file }: Claim): boolean => !present.has(file) && isKnownGone(file);
  const waiting = (): Claimant[] => levels.filter((level) => !slots.has(level) && level.fingerprint !== undefined);

  async function everHad(level: Claimant, fingerprint: string): Promise<boolean> {
    for (const hash of level.earlier) if ((await fingerprintOf(level, hash)) === fingerprint) return true;
    return level.fingerprint === fingerprint;
  }

  // Renamed, and its old name given to another level.
  for (const [slot, { file, fingerprint }] of stored) {
    const heir = levels.find((level) => level.fingerprint === fingerprint && level.formerIds.includes(file));
    if (!heir || find((claim) => claim.file === heir.id && claim.fingerprint === fingerprint)) continue;
    const holder = levels.find(({ id }) => id === file);
    if (holder && !slots.has(heir) && !(await everHad(holder, fingerprint))) take(heir, slot);
  }
  for (const level of levels) {
    const isOwn = ({ file }: Claim): boolean => file === level.id;
    const same = find((claim) => isOwn(claim) && claim.fingerprint === level.fingerprint);
    if (!slots.has(level)) take(level, same ?? find(isOwn));
    // A backup may bring a second claim for one name. That waits for a file with its fingerprint.
    for (const [slot, claim] of claims)
      if (isOwn(claim) && slot !== slots.get(level)) claims.set(slot, { ...claim, file: "" });
  }
  // Renamed; then, removed and opened again under another name.
  for (const level of waiting())
    take(
      level,
      find((claim) => isOrphan(claim) && level.formerIds.includes(claim.file)),
    );
  for (const level of waiting())
    take(
      level,
      find((claim) => isOrphan(claim) && claim.fingerprint === level.fingerprint),
    );

  // A slot is named for the bytes that its file first had. Progress may be stored under those with no claim on it yet.
  const keys = waiting().length > 0 ? await database.keys("records", `${game}/`) : [];
  const hasProgress = (hash: string): boolean => !claims.has(hash) && keys.some((key) => key.endsWith(hash));
  for (const level of waiting()) if (hasProgress(level.hash)) take(level, level.hash);
  for (const level of waiting()) {
    const hash = level.earlier.find(hasProgress);
    if (hash) take(level, hash, await fingerprintOf(level, hash));
  }
  for (const level of waiting()) {
    let slot = level.hash;
    while (claims.has(slot)) slot = hashState([level.id, slot]);
    take(level, slot);
  }

  const changed = [...claims].filter(([slot, claim]) => hashState(claim) !== hashState(stored.get(slot)));
  if (changed.length > 0) await database.write(...changed.map(([slot, claim]) => records.writeOf(slot, claim)));
  return new Map(
    Array.from(slots, ([level, slot]) => {
      const { fingerprint, first } = claims.get(slot) as Claim;
      const resultId = fingerprint === first ? slot : `${slot}-${fingerprint}`;
      return [level, { slot, resultId, fingerprint: level.fingerprint && fingerprint }];
    }),
  );
}
