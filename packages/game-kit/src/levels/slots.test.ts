import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createMessageQueue } from "../app/messages.js";
import { exportBackup, readBackup } from "../storage/backup.js";
import { contentHash, createLibrary } from "../storage/library.js";
import { bytes, changeDevice, openTab } from "../testing/browser-profile.js";
import { openCounter, until } from "../testing/counter.js";
import { en } from "../words/en.js";
import { createCatalog } from "./catalog.js";

const hashOf = (text) => contentHash(bytes(text));

/** A game whose levels are text. What follows a # does not affect play, and a ! is an error. */
function openGame(shipped = {}) {
  const database = openTab();
  const library = createLibrary(database);
  const app = { ...createMessageQueue(), name: "counter", database, library, words: () => en, problems: {} };
  const read = (file) => {
    const [level] = new TextDecoder().decode(file.bytes).split("#");
    return level.includes("!") ? { diagnostics: [] } : { level, fingerprint: level, diagnostics: [] };
  };
  return {
    ...{ app, database, library, read },
    put: (name, text, copyOf) => library.put("txt", name, bytes(text), { copyOf }),
    /** As on a visit to the game: by each level's name, its slot and its `resultId`. */
    async visit(served = shipped) {
      vi.stubGlobal("fetch", async (url) => {
        const paths = Object.keys(served).map((name) => `levels/${name}`);
        return new Response(url === "content.json" ? JSON.stringify(paths) : served[url.slice("levels/".length)]);
      });
      const catalog = createCatalog({ ...app, library: { ...library, onChange() {} } }, { ...OPTIONS, read });
      await catalog.load();
      return Object.fromEntries(catalog.all.value.map(({ name, slot, resultId }) => [name, { slot, resultId }]));
    },
  };
}
const OPTIONS = { kind: "txt", folder: "levels", maxBytes: 99 };

async function played(text = "coast") {
  const game = openGame();
  await game.put("a", text);
  return { ...game, first: (await game.visit()).a };
}

test("an edit keeps the slot; it keeps the results unless it affects play, and undoing it brings them back", async () => {
  const { put, visit, first } = await played();
  const after = (text) => put("a", text).then(async () => (await visit()).a);
  expect(await after("coast# with music")).toEqual(first);
  expect(await after("coast!")).toEqual(first);
  const changed = await after("bay");
  expect([changed.slot, changed.resultId === first.resultId]).toEqual([first.slot, false]);
  expect(await after("coast")).toEqual(first);
  expect(await after("bay# again")).toEqual(changed);
});

test("progress follows a file through renames and an edit, between two visits", async () => {
  const { library, put, visit, first } = await played();
  await library.rename("txt", "a", "b");
  await put("b", "bay");
  await library.rename("txt", "b", "c");
  expect((await visit()).c.slot).toBe(first.slot);
});

test("progress follows a renamed file whose old name goes to another level", async () => {
  const { library, put, visit, first } = await played();
  await library.rename("txt", "a", "b");
  await put("a", "bay");
  const { a, b } = await visit();
  expect([b, a.slot === first.slot]).toEqual([first, false]);
  expect(await visit()).toEqual({ a, b });
});

test("a duplicate starts with nothing, even if the original is edited before the next visit", async () => {
  const { put, visit, first } = await played();
  await put("copy", "coast", "a");
  await put("a", "bay");
  const { a, copy } = await visit();
  expect([a.slot, copy.slot === first.slot]).toEqual([first.slot, false]);
});

test("a second duplicate does not share the slot of a first that had its name", async () => {
  const { library, put, visit } = await played();
  await put("copy", "coast", "a");
  const { copy } = await visit();
  await library.rename("txt", "copy", "b");
  await visit();
  await put("copy", "coast", "a");
  const all = await visit();
  expect([all.b, new Set(Object.values(all).map(({ slot }) => slot)).size]).toEqual([copy, 3]);
});

test("a level that is removed has its progress again when it is opened under any name", async () => {
  const { library, put, visit, first } = await played();
  await library.remove("txt", "a");
  await visit();
  await put("b", "coast# retitled");
  expect(await visit()).toEqual({ b: first });
});

test("the game's own level keeps its progress through an update, and from a copy while it is out of reach", async () => {
  const { put, visit } = openGame({ own: "coast" });
  const { own } = await visit();
  await put("copy", "coast");
  expect((await visit(null)).copy.slot).not.toBe(own.slot);
  expect((await visit({ own: "coast# new music" })).own).toEqual(own);
});

test("progress that is stored by content hash goes to the original, not to its copy", async () => {
  const { database, put, visit } = openGame();
  await database.write(["records", `counter/result:${hashOf("coast")}`, 3]);
  await put("z", "coast");
  await put("copy", "coast", "z");
  const { z, copy } = await visit();
  expect([z.resultId, copy.resultId === z.resultId]).toEqual([hashOf("coast"), false]);
});

test.each([
  ["coast# with music", true],
  ["bay", false],
])("progress under a backup's hash is found; after an edit to %j its results count: %s", async (text, count) => {
  const { database, put, visit } = openGame();
  await database.write(["records", `counter/result:${hashOf("coast")}`, 3]);
  for (const version of ["coast", text]) await put("a", version);
  const { slot, resultId } = (await visit()).a;
  expect([slot, resultId === slot]).toEqual([hashOf("coast"), count]);
});

test.each([
  ["coast", "bay"],
  ["bay", "coast"],
])("a backup with another level of the same name does not hide the progress on %s", async (own, other) => {
  const file = await exportBackup((await played(other)).database);
  changeDevice();
  const { database, put, visit, first } = await played(own);
  await (await readBackup(database, file)).apply(false);
  expect((await visit()).a).toEqual(first);
  await put("a", "edited");
  expect((await visit()).a.slot).toBe(first.slot);
});

test.each([
  ["both", ["a.txt", "a 2.txt"], "coast"],
  ["replace", ["a.txt"], "bay"],
  [undefined, ["a.txt"], "coast"],
])("a dropped file of a name that is taken asks first: %s", async (answer, names, kept) => {
  const { app, put, read } = openGame();
  await put("a.txt", "coast");
  const catalog = createCatalog({ ...app, mentionWarnings() {} }, { ...OPTIONS, read });
  const opening = catalog.openFiles([new File(["bay"], "a.txt")], { play() {} });
  (await until(() => app.questions.value[0])).answer(answer);
  await opening;
  expect(catalog.all.value.map(({ name }) => name).toSorted()).toEqual(names.toSorted());
  expect(catalog.all.value.find(({ name }) => name === "a.txt").level).toBe(kept);
});

test("the sample of version 1 opens: a level's claim, its autosave and a named save", async () => {
  const { stores } = JSON.parse(
    readFileSync(new URL("../../../../fixtures/storage/game-kit-v1.json", import.meta.url)),
  );
  const { database, put, visit } = openGame();
  await database.write(...Object.entries(stores.records).map((entry) => ["records", ...entry]));
  await put("forêt.txt", "50# edited since");
  const { slot, resultId } = (await visit())["forêt.txt"];
  expect([slot, resultId]).toEqual([hashOf("50"), hashOf("50")]);
  const tab = openCounter({ slot, fingerprint: "50" });
  expect((await tab.session()).state).toEqual({ count: 40, goal: 50 });
  const named = (await tab.saves.list()).find(({ name }) => name === "Halfway");
  expect(await tab.next(() => tab.saves.load(named))).toBe(25);
});
