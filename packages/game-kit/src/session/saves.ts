import type { Game, RunOptions, Seed, Snapshot } from "@gridcade/render-loop";
import { type Signal, signal } from "@preact/signals";
import * as z from "zod/mini";
import { randomSeed } from "../random-seed.js";
import type { Database, Write } from "../storage/database.js";
import { defineRecords, type Schema, validated } from "../storage/records.js";

/** What a list shows of a saved game. */
export interface Save<Details = unknown> {
  readonly id: string;
  /** Where it is played, such as a level. Each slot has one game in progress. */
  readonly slot: string;
  /** Given by the player. An autosave has none. */
  readonly name?: string;
  /** Of a slot's autosaves, the highest is its game, and the others are set aside. */
  readonly generation: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly tick: number;
  /** There is nothing to continue: the game has ended, or has not begun. */
  readonly over: boolean;
  /** The level's fingerprint, as it then was. */
  readonly fingerprint?: string;
  /** Tells today's game of the day from an earlier one, which may have been played past midnight. */
  readonly seed?: Seed;
  readonly details: Details;
}

/** Saves that are stored in another form. Each is listed with the others, and is rewritten when it is played on. */
export interface OlderSaves<Command, Setup, Details> {
  list(): Promise<readonly Omit<Save<Details>, "generation">[]>;
  /** @throws Error that says why it cannot be continued. */
  read(id: string): Promise<RunOptions<Command, Setup>>;
  remove(id: string): Promise<void>;
}

export interface SavesOptions<Command, Setup, Details> {
  /** What the app keeps with each save. */
  readonly details?: Schema<Details>;
  readonly older?: OlderSaves<Command, Setup, Details>;
}

/**
 * A game's saves. A session writes only its own, so no tab can overwrite another's, and a page that is closing need
 * read nothing first.
 */
export interface Saves<Command = unknown, Setup = unknown, Details = unknown> {
  /** The latest first. */
  list(): Promise<Save<Details>[]>;
  /** By slot, the games that can be continued. */
  inProgress(): Promise<Map<string, Save<Details>>>;
  /** The slot's session starts a new game, now or when it is next opened. Its game is set aside, with an Undo. */
  startNew(slot: string): void;
  /** The same, to go on from this save. */
  load(save: Save<Details>): void;
  remove(save: Save<Details>): Promise<void>;
  /** Calls back when another tab has saved. Returns the function that stops it. */
  onChange(callback: () => void): () => void;

  /** What `startNew` or `load` has asked for, until a session takes it. */
  readonly request: Signal<{ readonly slot: string; readonly save?: Save<Details> } | undefined>;
  /** @throws Error if it cannot be read. */
  read(save: Save<Details>): Promise<RunOptions<Command, Setup>>;
  /** Stores a save and removes the `replaced` ones, in one step. One that is `over` may have no `game`. False if it is only in memory. */
  write(
    save: Save<Details>,
    game?: { readonly setup: Setup; readonly snapshot: Snapshot<Command> },
    replaced?: readonly Save<Details>[],
  ): Promise<boolean>;
}

const OLDER = "older ";

const summarySchema = z.object({
  slot: z.string(),
  name: z.optional(z.string()),
  generation: z.int(),
  at: z.number(),
  tick: z.int(),
  over: z.boolean(),
  fingerprint: z.optional(z.string()),
  seed: z.optional(z.union([z.string(), z.number()])),
  details: z.optional(z.unknown()),
  setupHash: z.optional(z.string()),
});

export function newSaveId(): string {
  return `${Date.now().toString(36)}-${randomSeed()}`;
}

/** A slot's autosaves: its game, then those that are set aside. */
export function autosavesOf<Details>(saves: readonly Save<Details>[], slot: string): Save<Details>[] {
  return saves
    .filter((save) => save.slot === slot && save.name === undefined)
    .sort((a, b) => b.generation - a.generation || b.tick - a.tick);
}

/** @example const saves = createSaves(app.database, game); */
export function createSaves<State, Command, Setup, Event, Details = undefined>(
  database: Database,
  { name }: Pick<Game<State, Command, Setup, Event>, "name" | "init" | "step">,
  { details, older }: SavesOptions<NoInfer<Command>, NoInfer<Setup>, Details> = {},
): Saves<Command, Setup, Details> {
  const summaries = defineRecords(database, { kind: `${name}/save-summary`, schema: summarySchema });
  const snapshots = defineRecords<Snapshot<Command>>(database, { kind: `${name}/save-snapshot` });
  // Apart, and by its hash: a setup may hold megabytes of maps, and a game saves itself every few seconds.
  const setups = defineRecords<{ setup: Setup }>(database, { kind: `${name}/save-setup` });
  const storedSetups = new Set<string>();
  setups.onChange(() => storedSetups.clear());
  /** Of the last write. A level that is edited in development gives one save one setup after another. */
  let latest: { readonly id: string; readonly setupHash?: string } | undefined;
  const request: Saves<Command, Setup, Details>["request"] = signal(undefined);
  /** A list waits for it, so that a screen sees what the one before it saved. */
  let writing: Promise<unknown> = Promise.resolve();

  async function list(): Promise<Save<Details>[]> {
    await writing;
    const own = [...(await summaries.all())].flatMap(([id, { setupHash: _, ...summary }]) => {
      const kept = validated(details, summary.details);
      return details && kept === undefined ? [] : { ...summary, id, details: kept as Details };
    });
    const others = ((await older?.list()) ?? []).map((save) => ({ ...save, id: OLDER + save.id, generation: 0 }));
    return [...own, ...others].sort((a, b) => b.at - a.at);
  }

  /** Once their summaries and snapshots are gone: the setups that no other save needs, and those of the older form. */
  async function finishRemoving(removed: readonly Save<Details>[]): Promise<void> {
    for (const { id } of removed) if (id.startsWith(OLDER)) await older?.remove(id.slice(OLDER.length));
    const hashes = await database.keys("records", `${name}/save-setup:`);
    await database.revise("records", `${name}/save-summary:`, (entries) => {
      const needed = new Set([...entries.values()].map((stored) => Object(Object(stored).value).setupHash));
      const unneeded = hashes.filter((hash) => !needed.has(hash));
      for (const hash of unneeded) storedSetups.delete(hash);
      return unneeded.map((hash) => setups.writeOf(hash));
    });
  }

  /** `assumed` is a setup that the save needs, and that is left out because this page has stored it before. */
  function commit(
    writes: readonly Write[],
    removed: readonly Save<Details>[],
    { assumed, leavesSetup = false }: { assumed?: Write; leavesSetup?: boolean } = {},
  ): Promise<boolean> {
    const removals = removed.flatMap(({ id }) => [summaries.writeOf(id), snapshots.writeOf(id)]);
    const done = database.write(...writes, ...removals).then(async (stored) => {
      if (!stored) storedSetups.clear();
      // It may have gone since, with the last other save that needed it.
      else if (assumed && (await database.keys("records", assumed[1])).length === 0) await database.write(assumed);
      // What could not be stored must not cost the save that it was to replace.
      if ((removed.length > 0 || leavesSetup) && (stored || writes.length === 0)) await finishRemoving(removed);
      return stored;
    });
    writing = Promise.allSettled([writing, done]).then(() => {});
    return done;
  }

  return {
    list,
    async inProgress() {
      const all = await list();
      const games = [...new Set(all.map(({ slot }) => slot))].flatMap((slot) => autosavesOf(all, slot)[0] ?? []);
      return new Map(games.filter(({ over }) => !over).map((save) => [save.slot, save]));
    },
    startNew(slot) {
      request.value = { slot };
    },
    load(save) {
      request.value = { slot: save.slot, save };
    },
    remove: async (save) => void (await commit([], [save])),
    onChange: summaries.onChange,
    request,
    async read({ id }) {
      if (older && id.startsWith(OLDER)) return older.read(id.slice(OLDER.length));
      await writing;
      const snapshot = await snapshots.get(id);
      const stored = snapshot && (await setups.get(String(snapshot.setupHash)));
      if (!stored) throw new Error("part of the save is missing, or comes from a newer version");
      return { setup: stored.setup, snapshot };
    },
    write({ id, ...save }, game, replaced = []) {
      const setupHash = game?.snapshot.setupHash;
      const writes = [summaries.writeOf(id, { ...save, setupHash }), snapshots.writeOf(id, game?.snapshot)];
      if (!game || setupHash === undefined) return commit(writes, replaced);
      const setup = setups.writeOf(setupHash, { setup: game.setup });
      const leavesSetup = latest?.id === id && latest.setupHash !== setupHash;
      latest = { id, setupHash };
      if (storedSetups.has(setupHash)) return commit(writes, replaced, { assumed: setup, leavesSetup });
      storedSetups.add(setupHash);
      return commit([...writes, setup], replaced, { leavesSetup });
    },
  };
}
