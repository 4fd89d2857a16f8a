import { UsageError } from "../exit.js";
import { loggable } from "../reports/log-text.js";
import type { LevelInput } from "./level-inputs.js";

const MOST_LISTED = 20;

export interface LevelChoice {
  /** An LDtk level's identifier or `iid`. */
  readonly level?: string;
}

export function namesOf(inputs: readonly Pick<LevelInput, "levelName">[]): string {
  const names = inputs.flatMap(({ levelName }) => levelName ?? []);
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : "";
  return loggable(names.slice(0, MOST_LISTED).join(", ")) + more;
}

/**
 * With each LDtk project replaced by its levels, or by the one that is `wanted`. One that has errors stays, to be
 * reported in its turn.
 *
 * @throws UsageError if no project has the level.
 */
export async function withProjectLevels(inputs: readonly LevelInput[], wanted?: string): Promise<LevelInput[]> {
  const all: (LevelInput & { isWanted?: boolean })[] = [];
  for (const input of inputs) {
    const mayBeProject = input.format === "tilemap" && !/\.tm[xj]$/i.test(input.path);
    const levels = mayBeProject ? (await import("../formats/tile-map.js")).levelsIn(input) : [];
    if (levels.length === 0) all.push({ ...input, isWanted: mayBeProject || input.origin === "missing" });
    for (const { levelName, aliases } of levels)
      all.push({
        ...input,
        levelName,
        isWanted: aliases.some((alias) => alias.toLowerCase() === wanted?.toLowerCase()),
      });
  }
  if (wanted === undefined) return all;
  const chosen = all.filter(({ isWanted }) => isWanted);
  if (chosen.length > 0) return chosen;
  const known = namesOf(all);
  throw new UsageError(
    `--level ${wanted}: ${known ? `there is no such level among ${known}` : "no LDtk project is named"}`,
  );
}
