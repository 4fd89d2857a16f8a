import { equal, ok } from "node:assert/strict";
import { pick } from "@gridcade/random";
import { app as dungeonApp } from "../../../../../apps/dungeon/src/app.js";
import { loadProgress } from "../../../../../apps/dungeon/src/progress.js";
import { saves as dungeonSaves } from "../../../../../apps/dungeon/src/saves.js";
import { app as editorApp } from "../../../../../apps/editor/src/app.js";
import { abandonedDrafts } from "../../../../../apps/editor/src/document/drafts.js";
import { addedSheets, loadSheets } from "../../../../../apps/editor/src/map/added-sheets.js";
import { loadStamps, openStamp, savedStamps } from "../../../../../apps/editor/src/map/saved-stamps.js";
import { loadPreferences } from "../../../../../apps/editor/src/preferences.js";
import { app as eggHunterApp } from "../../../../../apps/egg-hunter/src/app.js";
import { saves as eggHunterSaves, results as medals } from "../../../../../apps/egg-hunter/src/progress.js";
import { app as invadersApp } from "../../../../../apps/invaders/src/app.js";
import { saves as invadersSaves } from "../../../../../apps/invaders/src/saves.js";
import { followScores } from "../../../../../apps/invaders/src/scores.js";
import { app as towerDefenseApp } from "../../../../../apps/tower-defense/src/app.js";
import { loadResults, saves as towerDefenseSaves } from "../../../../../apps/tower-defense/src/progress.js";
import {
  contentHash,
  createSaves,
  defineKeys,
  defineLevelChoices,
  type Saves,
} from "../../../../game-kit/src/index.js";
import { claimSlots } from "../../../../game-kit/src/levels/slots.js";
import { createHeldSeats } from "../../../../game-kit/src/rooms/held-seats.js";
import { mutateJson, wordsOf } from "../mutate/index.js";
import type { Target } from "../target.js";
import { type Row, SAMPLES, SHELVES } from "./records.samples.js";

// Node 20 has none.
if (!globalThis.navigator) Object.assign(globalThis, { navigator: {} });

// With no IndexedDB, each app's database keeps all in memory.
const APPS = [dungeonApp, editorApp, eggHunterApp, invadersApp, towerDefenseApp];
const { database, library, settings } = editorApp;
const SAVES: readonly Saves[] = [dungeonSaves, eggHunterSaves, invadersSaves, towerDefenseSaves, counterSaves()];

/** The game of the kit's own sample. */
function counterSaves(): Saves {
  return createSaves(editorApp.database, { name: "counter", init() {}, step() {} });
}

const words = [...wordsOf(SAMPLES), "earlier", "hidden", "default"];
const choices = ["egg-hunter", "tower-defense"].map((game) => defineLevelChoices(database, game));
const keys = defineKeys({ ...editorApp, name: "tower-defense" }, { defaults: { wave: ["n"], sell: ["s"] } });
const isMoment = (at: unknown): boolean => typeof at === "number" && Number.isFinite(at);

const heldSeats = createHeldSeats(dungeonApp, async () => "away");

/** Reads as the five apps do when they start, and when a save is chosen. */
async function readEverything(): Promise<void> {
  await Promise.all([settings.load(), loadProgress(), loadPreferences(), loadSheets(), loadStamps(), loadResults()]);
  await Promise.all([heldSeats.standing(), followScores(), abandonedDrafts(), medals.all()]);
  await Promise.all(choices.map(({ load }) => load()));
  for (const bound of Object.values(keys.bindings())) ok(bound.every((key) => typeof key === "string"));
  for (const sheet of addedSheets.value) sheet.cut();
  addedSheets.value = [];
  for (const stamp of savedStamps.value) openStamp(stamp);
  for (const saves of SAVES) {
    await saves.inProgress();
    for (const save of await saves.list()) {
      ok(typeof save.slot === "string" && isMoment(save.at), "a listed save has no slot or no date");
      await saves.read(save).catch((error: Error) => ok(error.name === "Error" && error.message, error));
    }
  }
}

/** One damaged entry must not keep any file from being listed, given a slot, saved or removed. */
async function useLibrary(): Promise<void> {
  for (const kind of ["tdl", "ehm", "txt"]) {
    const files = await library.list(kind);
    for (const { hash, addedAt } of files.flatMap((file) => [file, ...file.earlier])) {
      ok(typeof hash === "string" && isMoment(addedAt), "a listed version has no hash or no date");
      const bytes = await library.read(hash);
      ok(bytes === undefined || bytes instanceof Uint8Array);
    }
    const levels = files.map(({ name, hash }) => ({
      id: `library/${name}`,
      hash,
      fingerprint: hash,
      formerIds: [],
      earlier: [],
    }));
    const slots = await claimSlots(database, "counter", levels, {
      fingerprintOf: async () => "",
      isKnownGone: () => true,
    });
    equal(new Set([...slots.values()].map(({ slot }) => slot)).size, files.length);
    for (const name of ["new", ...(await database.keys("names", `${kind}:`))]) {
      await library.put(kind, name, Uint8Array.of(1));
      equal((await library.list(kind)).find((file) => file.name === name)?.hash, contentHash(Uint8Array.of(1)));
      await library.remove(kind, name);
    }
  }
}

export const target: Target<{ rows: Row[]; damaged: number }> = {
  runs: 4000,

  generate(random) {
    const rows = pick(random, SAMPLES);
    const [damaged, [shelf, key, value]] = pick(random, [...rows.entries()]);
    return { damaged, rows: rows.with(damaged, [shelf, key, mutateJson(random, value, { words, beyondJson: true })]) };
  },

  async check({ rows, damaged }) {
    for (const { database: own } of APPS) {
      for (const shelf of SHELVES)
        for (const key of await own.keys(shelf, "")) await own.write([shelf, key, undefined]);
      await own.write(...rows);
    }
    await readEverything();
    // A seat is forgotten once it is stale.
    for (const [shelf, key, value] of rows.filter((row) => !row[1].startsWith("dungeon/seat")))
      for (const { database: own } of APPS) ok(Object.is(await own.read(shelf, key), value), `reading changed ${key}`);
    await useLibrary();
    const [shelf, key] = rows[damaged] as Row;
    return shelf === "records" ? key.replace(/:.*/, "") : shelf;
  },
};
