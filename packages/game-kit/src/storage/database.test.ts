import { forceCloseDatabase } from "fake-indexeddb";
import { expect, test, vi } from "vitest";
import { fillStore, openTab } from "../testing/browser-profile.js";

test.each([
  ["the browser", forceCloseDatabase],
  ["a call, with no event", (connection) => connection.close()],
])("a connection that is closed by %s is opened again, and writes keep their order", async (_, close) => {
  const open = vi.spyOn(indexedDB, "open");
  const database = openTab();
  for (const round of [1, 2, 3]) {
    const stored = await Promise.all([0, round].map((value) => database.write(["records", "a", value])));
    expect(stored).toEqual([true, true]);
    close(open.mock.results.at(-1).value.result);
  }
  expect(await database.read("records", "a")).toBe(3);
  expect(await openTab().read("records", "a")).toBe(3);
  expect(database.failed.value).toBe(false);
});

test("with storage refused, all is kept in memory", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const database = openTab();
  expect(await database.write(["records", "n:a", 1], ["records", "n:b", 2])).toBe(false);
  await database.revise("records", "n:", (all) => [["records", "n:a", all.get("a") + all.get("b")]]);
  await database.write(["records", "n:b", undefined]);
  expect(await database.readAll("records", "n:")).toEqual(new Map([["a", 3]]));
  expect(database.failed.value).toBe(true);
});

test("a store that has room again is written to", async () => {
  const database = openTab();
  const makeRoom = fillStore();
  expect(await database.write(["records", "a", 1])).toBe(false);
  makeRoom();
  expect(await database.write(["records", "a", 2])).toBe(true);
  expect([await database.read("records", "a"), await openTab().read("records", "a")]).toEqual([2, 2]);
});

test("it asks once to be kept, when it has something to keep", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  const database = openTab();
  await database.read("records", "a");
  expect(persist).not.toHaveBeenCalled();
  for (const value of [1, 2]) await database.write(["records", "a", value]);
  expect(persist).toHaveBeenCalledOnce();
});

test("a sandbox reads the library and shares the settings, and neither sees nor stores progress", async () => {
  const [database, sandbox] = [openTab(), openTab({ sandbox: true })];
  await database.write(["names", "tdl:a", 1], ["records", "stars:a", 3]);
  expect([await sandbox.read("names", "tdl:a"), await sandbox.read("records", "stars:a")]).toEqual([1, undefined]);
  await sandbox.write(["records", "stars:a", 1], ["names", "tdl:a", 2]);
  await sandbox.write(["records", "settings:all", "loud"]);
  expect(Object.fromEntries(await database.readAll("records", ""))).toEqual({ "stars:a": 3, "settings:all": "loud" });
  expect([await database.read("names", "tdl:a"), sandbox.failed.value]).toEqual([1, false]);
});
