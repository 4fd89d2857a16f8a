import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createLibrary } from "@gridcade/game-kit";
import { expect, test, vi } from "vitest";
import { openTab } from "../../../packages/game-kit/src/testing/browser-profile.js";
import { fixtureFolder } from "../../../scripts/testing/samples.js";
import { olderSaves } from "./older-saves.js";

const { stores } = JSON.parse(readFileSync(join(fixtureFolder("storage"), "egg-hunter-v1.json"), "utf8"));
const ISLAND = stores.names["ehm:island.ehm"].hash;
const SAVE = stores.records["egg-hunter/save:named-Before the cave"];
const MAPS = JSON.parse(SAVE.value.text)
  .game.maps.map(({ hash }) => hash)
  .sort();

/** The save's two maps are kept, and only the island is still in the library. */
async function open(records) {
  const database = openTab();
  await database.write(
    ["names", "ehm:island.ehm", stores.names["ehm:island.ehm"]],
    ...MAPS.map((hash) => ["names", `kept:${hash}`, { hash, addedAt: 1 }]),
    ...MAPS.map((hash) => ["contents", hash, new Uint8Array(Buffer.from(stores.contents[hash], "base64"))]),
    ...Object.entries(records).map(([id, record]) => ["records", `egg-hunter/save:${id}`, record]),
  );
  const saves = olderSaves({ database, library: createLibrary(database) }, (slot) => ({ slot }));
  return { saves, maps: () => openTab().keys("contents", "") };
}

test("a map's bytes go with the last save that needs them, unless the library has the map", async () => {
  const { saves, maps } = await open({ "named-a": SAVE, "named-b": SAVE });
  await saves.remove("named-a");
  expect(await maps()).toEqual(MAPS);
  await saves.remove("named-b");
  expect(await maps()).toEqual([ISLAND]);
});

test("those that no save needed any more go when the saves are first listed", async () => {
  const { saves, maps } = await open({});
  await saves.list();
  expect(await maps()).toEqual([ISLAND]);
});

test.each([
  ["of a newer version", { version: 2, value: {} }],
  ["that is damaged", { version: 1, value: { text: "{" } }],
])("a save %s may need any of them", async (_, record) => {
  const { saves, maps } = await open({ "named-a": record });
  await saves.list();
  expect(await maps()).toEqual(MAPS);
});

test("a save that the browser would not delete keeps them", async () => {
  const { saves, maps } = await open({ "named-a": SAVE });
  const { delete: remove } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "delete").mockImplementation(function (key) {
    if (this.name === "records") throw new DOMException("refused", "UnknownError");
    return remove.call(this, key);
  });
  await saves.remove("named-a");
  expect(await maps()).toEqual(MAPS);
});
