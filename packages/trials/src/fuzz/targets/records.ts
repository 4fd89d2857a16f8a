import { equal, ok } from "node:assert/strict";
import { pick } from "@gridcade/random";
import { mutateJson, wordsOf } from "../mutate/index.js";
import { filesIn, type Target } from "../target.js";

// As much of a page as these modules touch while they load. With no IndexedDB, the database keeps all in memory.
const location = new URL("http://localhost/");
Object.assign(globalThis, { location, addEventListener() {} });
if (!globalThis.navigator) Object.assign(globalThis, { navigator: {} });

const { read, readAll, write } = await import("../../../../app-shell/src/storage/database.js");
const library = await import("../../../../app-shell/src/storage/library.js");
const { bindingsOf, loadSettings } = await import("../../../../app-shell/src/settings.js");
const { defineLevelChoices } = await import("../../../../app-shell/src/levels/choices.js");
const { loadProgress, loadSavedGame, replayOfSavedGame } = await import("../../../../../apps/dungeon/src/progress.js");
const { heldSeats } = await import("../../../../../apps/dungeon/src/room/seats.js");
const { abandonedDrafts } = await import("../../../../../apps/editor/src/document/drafts.js");
const { addedSheets, loadSheets } = await import("../../../../../apps/editor/src/map/added-sheets.js");
const { loadPreferences } = await import("../../../../../apps/editor/src/preferences.js");
const { bestResults, openSave, saves } = await import("../../../../../apps/egg-hunter/src/progress.js");
const { followScores } = await import("../../../../../apps/invaders/src/scores.js");
const { results, savedGames } = await import("../../../../../apps/tower-defense/src/progress.js");

const SHELVES = ["contents", "names", "records"] as const;
type Row = readonly [shelf: (typeof SHELVES)[number], key: string, value: unknown];

/** A sample has in base 64 what the database has as bytes. */
const SAMPLES = [...filesIn("fixtures/storage").values()].map((file): Row[] => {
  const bytes = (text: unknown): Uint8Array => new Uint8Array(Buffer.from(text as string, "base64"));
  const { stores } = JSON.parse(new TextDecoder().decode(file), (key, value) =>
    key === "bytes" ? bytes(value) : value,
  );
  return SHELVES.flatMap((shelf) =>
    Object.entries(stores[shelf]).map(([key, value]): Row => [shelf, key, shelf === "contents" ? bytes(value) : value]),
  );
});
const words = [...wordsOf(SAMPLES), "earlier", "hidden", "default"];
const choices = ["egg-hunter", "tower-defense"].map(defineLevelChoices);
const isMoment = (at: unknown): boolean => typeof at === "number" && Number.isFinite(at);

/** Reads as the five apps do when they start. */
async function readEverything(): Promise<void> {
  await Promise.all([loadSettings(), loadProgress(), loadSavedGame(), loadPreferences(), loadSheets()]);
  await Promise.all([heldSeats(), followScores(), abandonedDrafts(), bestResults.all(), results.all()]);
  await Promise.all(choices.map(({ load }) => load()));
  replayOfSavedGame();
  for (const keys of Object.values(bindingsOf("tower-defense", { wave: ["n"], sell: ["s"] })))
    ok(keys.every((key) => typeof key === "string"));
  for (const sheet of addedSheets.value) sheet.cut();
  addedSheets.value = [];
  for (const save of (await saves.all()).values()) await openSave(save);
  for (const hash of (await readAll("records", "tower-defense/saved-game:")).keys()) await savedGames.get(hash);
}

/** One damaged name must not keep any file, itself included, from being listed, saved or removed. */
async function useLibrary(): Promise<void> {
  for (const kind of ["tdl", "ehm"] as const) {
    const files = await library.listFiles(kind);
    for (const { hash, addedAt } of files.flatMap((file) => [file, ...(file.earlier ?? [])])) {
      ok(typeof hash === "string" && isMoment(addedAt), "a listed version has no hash or no date");
      const bytes = await library.readContent(hash);
      ok(bytes === undefined || bytes instanceof Uint8Array);
    }
    for (const name of ["new", ...(await readAll("names", `${kind}:`)).keys()]) {
      const { hash } = await library.addFile(kind, name, Uint8Array.of(1));
      equal((await library.listFiles(kind)).find((file) => file.name === name)?.hash, hash);
      await library.removeFile(kind, name);
    }
  }
}

export const target: Target<{ rows: Row[]; damaged: number }> = {
  runs: 40_000,

  generate(random) {
    const rows = pick(random, SAMPLES);
    const [damaged, [shelf, key, value]] = pick(random, [...rows.entries()]);
    return { damaged, rows: rows.with(damaged, [shelf, key, mutateJson(random, value, { words, beyondJson: true })]) };
  },

  async check({ rows, damaged }) {
    for (const shelf of SHELVES)
      for (const key of (await readAll(shelf, "")).keys()) await write([shelf, key, undefined]);
    await write(...rows);
    await readEverything();
    // A seat is forgotten once it is stale.
    for (const [shelf, key, value] of rows)
      ok(key.startsWith("dungeon/seat") || Object.is(await read(shelf, key), value), `reading changed ${key}`);
    await useLibrary();
    const [shelf, key] = rows[damaged] as Row;
    return shelf === "records" ? key.replace(/:.*/, "") : shelf;
  },
};
