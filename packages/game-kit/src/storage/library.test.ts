import { expect, test } from "vitest";
import { bytes, fillStore, openTab } from "../testing/browser-profile.js";
import { contentHash, createLibrary } from "./library.js";
import { defineRecords } from "./records.js";

const hashOf = (text) => contentHash(bytes(text));
const openLibrary = () => createLibrary(openTab());

test("a name points to its latest bytes, and the earlier ones are its backups", async () => {
  const library = openLibrary();
  for (const text of ["one", "two"]) await library.put("tdl", "a.tdl", bytes(text));
  const later = openLibrary();
  expect(await later.list("tdl")).toMatchObject([
    { name: "a.tdl", hash: hashOf("two"), earlier: [{ hash: hashOf("one") }] },
  ]);
  expect(await later.read(hashOf("one"))).toEqual(bytes("one"));
});

test("removing a name keeps bytes that another name shares", async () => {
  const library = openLibrary();
  for (const name of ["a.tdl", "b.tdl"]) await library.put("tdl", name, bytes("same"));
  await library.remove("tdl", "a.tdl");
  expect(await library.read(hashOf("same"))).toEqual(bytes("same"));
  await library.remove("tdl", "b.tdl");
  expect(await library.read(hashOf("same"))).toBeUndefined();
});

test("a full store says so, writes no half of a change, and keeps the file for this page", async () => {
  const database = openTab();
  const library = createLibrary(database);
  await library.put("tdl", "a.tdl", bytes("old"));
  fillStore();
  expect(await library.put("tdl", "a.tdl", bytes("new"))).toBe("unstored");
  expect(database.failed.value).toBe(true);
  expect(await library.read(hashOf("new"))).toEqual(bytes("new"));
  expect(await openLibrary().list("tdl")).toMatchObject([{ hash: hashOf("old"), earlier: [] }]);
});

test("of two tabs that save over the same version at once, one is refused", async () => {
  const tabs = [openLibrary(), openLibrary()];
  await tabs[0].put("tdl", "a.tdl", bytes("start"));
  const outcomes = await Promise.all(
    tabs.map((tab, at) => tab.put("tdl", "a.tdl", bytes(`by ${at}`), { expected: hashOf("start") })),
  );
  expect(outcomes.toSorted()).toEqual(["conflict", "stored"]);
  expect(await tabs[1].list("tdl")).toMatchObject([{ hash: hashOf(`by ${outcomes.indexOf("stored")}`) }]);
});

test("twenty backups are kept, and older bytes go unless a save or another name needs them", async () => {
  const database = openTab();
  const library = createLibrary(database);
  await database.write(["names", `kept:${hashOf("0")}`, { hash: hashOf("0"), addedAt: 1 }]);
  await library.put("ehm", "other.ehm", bytes("1"));
  const texts = Array.from({ length: 24 }, (_, at) => String(at));
  for (const text of texts) await library.put("ehm", "a.ehm", bytes(text));
  expect(await library.rename("ehm", "a.ehm", "other.ehm")).toBe(false);
  expect(await library.rename("ehm", "a.ehm", "b.ehm")).toBe(true);
  const { earlier } = (await library.list("ehm")).find(({ name }) => name === "b.ehm");
  expect(earlier.map(({ hash }) => hash)).toEqual(texts.slice(3, 23).reverse().map(hashOf));
  const left = await Promise.all(texts.slice(0, 4).map((text) => library.read(hashOf(text))));
  expect(left).toEqual([bytes("0"), bytes("1"), undefined, bytes("3")]);
});

test("a damaged name hinders no other, and its backup stands in for it", async () => {
  const database = openTab();
  const [library, hash] = [createLibrary(database), hashOf("one")];
  await library.put("tdl", "sound.tdl", bytes("one"));
  await database.write(
    ["names", "tdl:null.tdl", null],
    ["names", "tdl:no-list.tdl", { hash, addedAt: "today", earlier: 7 }],
    ["names", "tdl:backed-up.tdl", { hash: 7, earlier: [null, { hash, addedAt: 5 }] }],
  );
  expect(await library.list("tdl")).toMatchObject([
    { name: "sound.tdl" },
    { name: "backed-up.tdl", hash, addedAt: 5, earlier: [] },
    { name: "no-list.tdl", hash, addedAt: 0, earlier: [] },
  ]);
  expect(await library.put("tdl", "null.tdl", bytes("two"), { expected: hash })).toBe("stored");
  await library.remove("tdl", "sound.tdl");
  expect(await library.read(hash)).toEqual(bytes("one"));
});

test("a file remembers the names that it had and was copied from, through later saves", async () => {
  const library = openLibrary();
  await library.put("ehm", "a.ehm", bytes("one"));
  await library.rename("ehm", "a.ehm", "b.ehm");
  await library.put("ehm", "c.ehm", bytes("one"), { copyOf: "b.ehm" });
  await library.put("ehm", "c.ehm", bytes("two"));
  await library.rename("ehm", "b.ehm", "a.ehm");
  const files = await library.list("ehm");
  expect(Object.fromEntries(files.map(({ name, formerNames }) => [name, formerNames]))).toEqual({
    "a.ehm": ["b.ehm"],
    "c.ehm": ["b.ehm", "a.ehm"],
  });
});

test("a record that is deleted along with a save stays if the save is refused", async () => {
  const database = openTab();
  const [library, drafts] = [createLibrary(database), defineRecords(database, { kind: "draft" })];
  await library.put("tdl", "a.tdl", bytes("one"));
  await drafts.put("mine", 1);
  const save = (expected) => library.put("tdl", "a.tdl", bytes("two"), { expected, along: [drafts.writeOf("mine")] });
  expect([await save("another"), await drafts.get("mine")]).toEqual(["conflict", 1]);
  expect([await save(hashOf("one")), await drafts.get("mine")]).toEqual(["stored", undefined]);
});
