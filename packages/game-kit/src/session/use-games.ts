import { useLayoutEffect, useState } from "preact/hooks";
import { devHooks } from "./dev-hooks.js";
import type { Save, Saves } from "./saves.js";

/** What a title screen can offer to continue. */
export interface GamesInProgress<Details> {
  get(slot: string): Save<Details> | undefined;
  /** False for a level that plays otherwise since it was saved: that starts afresh, and offers the old game then. In development it goes on. */
  continues(level: { readonly slot: string; readonly fingerprint?: string }): boolean;
}

/** None until the saves are read. They are read again when another tab saves, and when `key` changes. */
export function useGamesInProgress<Details>(
  saves: Pick<Saves<never, never, Details>, "inProgress" | "onChange"> | undefined,
  key?: unknown,
): GamesInProgress<Details> | undefined {
  const [games, setGames] = useState<ReadonlyMap<string, Save<Details>>>();
  useLayoutEffect(() => {
    const read = (): void => void saves?.inProgress().then(setGames);
    read();
    return saves?.onChange(read);
  }, [saves, key]);
  return (
    games && {
      get: (slot) => games.get(slot),
      continues: ({ slot, fingerprint }) =>
        games.has(slot) &&
        (devHooks !== undefined ||
          fingerprint === undefined ||
          (games.get(slot)?.fingerprint ?? fingerprint) === fingerprint),
    }
  );
}
