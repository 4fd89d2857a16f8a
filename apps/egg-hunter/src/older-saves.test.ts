import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { createLibrary, openDatabase } from "@gridcade/game-kit";
import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../scripts/testing/samples.js";
import { olderSaves } from "./older-saves.js";

const { stores } = JSON.parse(readFileSync(join(fixtureFolder("storage"), "egg-hunter-v1.json"), "utf8"));
const ISLAND = stores.names["ehm:island.ehm"].hash;
const SAVE = stores.records["egg-hunter/save:named-Before the cave"].value;

/** With no IndexedDB, a database keeps all in memory. */
async function savesOf(records, contents = stores.contents) {
  const database = openDatabase({ name: "test" });
  await database.write(
    ...Object.entries(contents).map(([hash, text]) => ["contents", hash, new Uint8Array(Buffer.from(text, "base64"))]),
    ...Object.entries(records).map(([id, value]) => ["records", `egg-hunter/save:${id}`, { version: 1, value }]),
  );
  return olderSaves({ database, library: createLibrary(database) }, (hash) => ({ slot: `slot of ${hash}` }));
}

test("a stored autosave and a named save are in their map's slot, and go on", async () => {
  const saves = await savesOf({ [`auto-${ISLAND}`]: { ...SAVE, name: "" }, "named-Before the cave": SAVE });
  const listed = { slot: `slot of ${ISLAND}`, details: { title: "Sample", resultId: ISLAND, hatched: 2 } };
  expect(await saves.list()).toMatchObject([
    { ...listed, name: undefined },
    { ...listed, name: "Before the cave" },
  ]);
  const { state } = createRun(eggHunter, await saves.read(`auto-${ISLAND}`));
  expect([state.hatched, state.player.eggs, state.lands.length]).toEqual([2, 1, 2]);
});

test.each([
  [7, stores.contents, "the save is damaged"],
  [{ ...SAVE, text: SAVE.text.slice(0, 300) }, stores.contents, "cut short"],
  [{ ...SAVE, text: SAVE.text.replace('"version":1', '"version":2') }, stores.contents, "newer version"],
  [SAVE, { [ISLAND]: stores.contents[ISLAND] }, "the copy of cave.ehm"],
])("a save that cannot be read stays listed, and says why (%#)", async (record, contents, cause) => {
  const saves = await savesOf({ "named-Mine": record }, contents);
  await expect(saves.read("named-Mine")).rejects.toThrow(cause);
  expect(await saves.list()).toMatchObject([{ id: "named-Mine", name: expect.any(String) }]);
});
