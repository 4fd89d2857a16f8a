import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bytes, changeDevice, fillStore, openTab } from "../testing/browser-profile.js";
import { openCounter } from "../testing/counter.js";
import { exportBackup, readBackup } from "./backup.js";
import { contentHash, createLibrary } from "./library.js";
import { defineRecords } from "./records.js";
import { undoBackup } from "./replaced.js";
import { STORES } from "./stores.js";

const allOf = (database) => Promise.all(STORES.map((store) => database.readAll(store, "")));

async function filled() {
  const database = openTab();
  for (const text of ["one", "two"]) await createLibrary(database).put("tdl", "forêt.tdl", bytes(text));
  await database.write(["records", "stars:a", 3], ["records", "draft:a", { bytes: bytes("unsaved") }]);
  return database;
}

/** Gives a new device, and what a backup of `database` would do to it. */
async function carried(database, ...own) {
  const file = await exportBackup(database);
  changeDevice();
  const other = openTab();
  await other.write(...own);
  return { other, ...(await readBackup(other, file)) };
}

test("all that is stored comes out the same on another device, with what JSON has no form for", async () => {
  const database = await filled();
  const odd = [new Set([1]), new Map([["a", bytes("b")]]), new Date(5), Infinity, NaN, Float32Array.of(0.5), bytes("")];
  await database.write(["records", "odd:a", { odd }]);
  const before = await allOf(database);
  expect((await readBackup(database, await exportBackup(database))).conflicts).toBe(0);
  const { other, conflicts, apply } = await carried(database);
  expect([conflicts, await apply(false)]).toEqual([0, true]);
  expect(await allOf(other)).toEqual(before);
});

test.each([
  [false, 1],
  [true, 3],
])("what differs is counted, and with replace %s the stars are %i; the rest is added", async (replace, stars) => {
  const { other, conflicts, apply } = await carried(
    await filled(),
    ["records", "stars:a", 1],
    ["records", "stars:b", 2],
  );
  expect([conflicts, await other.keys("names", "")]).toEqual([1, []]);
  await apply(replace);
  expect(Object.fromEntries(await other.readAll("records", "stars:"))).toEqual({ a: stars, b: 2 });
  expect(await other.keys("names", "")).toEqual(["tdl:forêt.tdl"]);
});

test("what a backup replaces comes back as it last was, and that can be undone too", async () => {
  const { other, apply } = await carried(await filled(), ["records", "stars:a", 1]);
  expect(await undoBackup(other)).toBe(false);
  // While the question is up.
  await other.write(["records", "stars:a", 2]);
  await apply(true);
  await other.write(["records", "stars:a", 4], ["records", "stars:b", 5]);
  const later = openTab();
  for (const a of [2, 4, 2]) {
    expect(await undoBackup(later)).toBe(true);
    expect(Object.fromEntries(await later.readAll("records", "stars:"))).toEqual({ a, b: 5 });
  }
  expect(await (await exportBackup(later)).text()).not.toContain("replaced");
});

test("a replaced file comes back with bytes that have gone since, and a save with its setup", async () => {
  const counter = openCounter();
  await counter.play(30);
  await counter.leave();
  const library = createLibrary(counter.database);
  await library.put("tdl", "a.tdl", bytes("theirs"));
  const file = await exportBackup(counter.database);
  await library.remove("tdl", "a.tdl");
  for (const name of ["a.tdl", "copy.tdl"]) await library.put("tdl", name, bytes("mine"));
  const [save] = await counter.saves.list();
  await counter.saves.write({ ...save, at: save.at + 1 }, await counter.saves.read(save));

  await (await readBackup(counter.database, file)).apply(true);
  await library.remove("tdl", "copy.tdl");
  await counter.saves.remove(save);
  await undoBackup(counter.database);
  const [{ hash }] = await library.list("tdl");
  expect([await library.read(hash), await openCounter().count()]).toEqual([bytes("mine"), 30]);
});

test("the sample of what a backup replaced, of version 1, comes back", async () => {
  const database = openTab();
  const sample = readFileSync(new URL("../../../../fixtures/backups/replaced-v1.json", import.meta.url), "utf8");
  await database.write(["records", "backup/replaced:last", JSON.parse(sample)]);
  await undoBackup(database);
  expect(await defineRecords(database, { kind: "counter/best" }).get("all")).toBe(40);
  expect(await database.keys("records", "counter/seen:")).toEqual(["all"]);
});

test("local records are left out", async () => {
  const database = await filled();
  await defineRecords(database, { kind: "seat", local: true }).put("a", "a token");
  const text = await (await exportBackup(database)).text();
  expect(text).toContain("stars:a");
  expect(text).not.toContain("a token");
});

test("one damaged file does not spoil a backup, and a backup mends one", async () => {
  const database = await filled();
  const [one, two] = ["one", "two"].map((text) => contentHash(bytes(text)));
  await database.write(["contents", one, bytes("rotten")]);
  const { other, apply } = await carried(database, ["contents", two, bytes("rotten")]);
  await apply(false);
  expect(await other.readAll("contents", "")).toEqual(new Map([[two, bytes("two")]]));
});

test("a backup that does not fit is not half stored", async () => {
  const { apply } = await carried(await filled());
  fillStore();
  expect(await apply(true)).toBe(false);
  expect((await allOf(openTab())).map(({ size }) => size)).toEqual([0, 0, 0]);
});

test("a backup that is cut anywhere, or has any byte changed, is refused", async () => {
  const database = await filled();
  const whole = new Uint8Array(await (await exportBackup(database)).arrayBuffer());
  for (let at = 0; at < whole.length; at++) {
    for (const spoilt of [whole.slice(0, at), whole.with(at, whole[at] ^ 1)])
      await expect(readBackup(database, new Blob([spoilt])), `byte ${at}`).rejects.toThrow(/damaged|not a backup/);
  }
});

test.each([
  ["", "not a backup"],
  ['{"format":"gridcade-replay"}', "not a backup"],
  ["gridcade-backup 2 2 00\n[]", "newer version"],
  ["gridcade-backup 1 999999999999 00\n[]", "limit of 256 MiB"],
  [`gridcade-backup 1 2 ${contentHash(bytes("{}"))}\n{}`, "damaged"],
])("%j is refused: %s", async (text, cause) => {
  await expect(readBackup(openTab(), new Blob([text]))).rejects.toThrow(cause);
});

test("a game goes on from a backup, and the device's own game in that slot is kept", async () => {
  const there = openCounter();
  await there.play(30);
  await there.leave();
  const file = await exportBackup(there.database);
  changeDevice();
  const here = openCounter({ goal: 500 });
  await here.play(4);
  await here.leave();
  await (await readBackup(here.database, file)).apply(false);
  const after = openCounter();
  expect(await after.count()).toBe(30);
  const [own] = (await after.session()).earlier;
  expect(await after.next(() => after.saves.load(own))).toBe(4);
});

test("the sample of version 1 opens", async () => {
  const database = openTab();
  const sample = readFileSync(new URL("../../../../fixtures/backups/backup-v1.gridcade", import.meta.url));
  await (await readBackup(database, new Blob([sample]))).apply(false);
  const library = createLibrary(database);
  const [file] = await library.list("txt");
  expect([file.name, await library.read(file.hash)]).toEqual(["forêt.txt", bytes("50")]);
  expect(await defineRecords(database, { kind: "counter/seen" }).get("all")).toEqual(new Set([1, Infinity]));
  expect(await openCounter({ slot: file.hash }).count()).toBe(40);
});
