import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";
import * as z from "zod";

const bytes = (text) => new TextEncoder().encode(text);

/** The modules as a newly loaded page has them. */
async function openPage() {
  vi.resetModules();
  return { ...(await import("./database.js")), ...(await import("./library.js")), ...(await import("./records.js")) };
}

beforeEach(() => {
  vi.restoreAllMocks();
  vi.stubGlobal("indexedDB", new IDBFactory());
});

test("a name points to its latest bytes, and the earlier ones stay for their saves", async () => {
  const page = await openPage();
  const first = await page.addFile("tdl", "a.tdl", bytes("one"));
  const second = await page.addFile("tdl", "a.tdl", bytes("two"));
  const later = await openPage();
  expect(await later.listFiles("tdl")).toMatchObject([
    { name: "a.tdl", hash: second.hash, earlier: [{ hash: first.hash }] },
  ]);
  expect(await later.readContent(first.hash)).toEqual(bytes("one"));
});

test("removing a name keeps bytes that another name shares", async () => {
  const page = await openPage();
  const { hash } = await page.addFile("tdl", "a.tdl", bytes("same"));
  await page.addFile("tdl", "b.tdl", bytes("same"));
  await page.removeFile("tdl", "a.tdl");
  expect(await page.readContent(hash)).toEqual(bytes("same"));
  await page.removeFile("tdl", "b.tdl");
  expect(await page.readContent(hash)).toBeUndefined();
});

test("a full store says so, writes no half of a change, and keeps the file for this page", async () => {
  const page = await openPage();
  const old = await page.addFile("tdl", "a.tdl", bytes("old"));
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  const { hash } = await page.addFile("tdl", "a.tdl", bytes("new"));
  expect(page.storageFailed.value).toBe(true);
  expect(await page.readContent(hash)).toEqual(bytes("new"));
  expect(await (await openPage()).listFiles("tdl")).toMatchObject([{ hash: old.hash, earlier: [] }]);
});

test("a damaged record harms no other, and a newer one is neither read nor overwritten", async () => {
  const page = await openPage();
  await page.write(
    ["records", "score:damaged", { version: 1, value: "?" }],
    ["records", "score:newer", { version: 2, value: 9 }],
  );
  const scores = page.defineRecords("score", 1, z.number());
  scores.put("good", 5);
  scores.put("newer", 1);
  expect(await scores.all()).toEqual(new Map([["good", 5]]));
  expect(await page.read("records", "score:newer")).toEqual({ version: 2, value: 9 });
});

test("of two pages that save over the same version at once, one is refused", async () => {
  const [one, two] = [await openPage(), await openPage()];
  const { hash } = await one.addFile("tdl", "a.tdl", bytes("start"));
  const outcomes = await Promise.all(
    [one, two].map((page, index) => page.saveFile("tdl", "a.tdl", bytes(`by ${index}`), hash)),
  );
  expect(outcomes.toSorted()).toEqual(["conflict", "stored"]);
  const [file] = await two.listFiles("tdl");
  expect(await two.readContent(file.hash)).toEqual(bytes(`by ${outcomes.indexOf("stored")}`));
});

test("twenty backups are kept, and older bytes go unless a save or another name needs them", async () => {
  const page = await openPage();
  await page.keepContent(bytes("0"));
  await page.addFile("ehm", "other.ehm", bytes("1"));
  const hashes = [];
  for (let save = 0; save < 24; save++) hashes.push((await page.addFile("ehm", "a.ehm", bytes(`${save}`))).hash);
  expect(await page.renameFile("ehm", "a.ehm", "other.ehm")).toBe(false);
  expect(await page.renameFile("ehm", "a.ehm", "b.ehm")).toBe(true);
  const { earlier } = (await page.listFiles("ehm")).find(({ name }) => name === "b.ehm");
  expect(earlier.map(({ hash }) => hash)).toEqual(hashes.slice(3, 23).reverse());
  const left = await Promise.all(hashes.slice(0, 4).map((hash) => page.readContent(hash)));
  expect(left).toEqual([bytes("0"), bytes("1"), undefined, bytes("3")]);
});

test("a damaged name hinders no other, and its backup stands in for it", async () => {
  const page = await openPage();
  const { hash } = await page.addFile("tdl", "sound.tdl", bytes("one"));
  await page.write(
    ["names", "tdl:null.tdl", null],
    ["names", "tdl:no-list.tdl", { hash, addedAt: "today", earlier: 7 }],
    ["names", "tdl:backed-up.tdl", { hash: 7, earlier: [null, { hash, addedAt: 5 }] }],
  );
  expect(await page.listFiles("tdl")).toMatchObject([
    { name: "sound.tdl" },
    { name: "backed-up.tdl", hash, addedAt: 5, earlier: [] },
    { name: "no-list.tdl", hash, addedAt: 0, earlier: [] },
  ]);
  expect(await page.saveFile("tdl", "null.tdl", bytes("two"), hash)).toBe("stored");
  await page.removeFile("tdl", "sound.tdl");
  expect(await page.readContent(hash)).toEqual(bytes("one"));
});

test("a record whose version is no number is damaged, not newer", async () => {
  const page = await openPage();
  await page.write(["records", "score:a", { version: { toString: 0 }, value: 1 }]);
  const scores = page.defineRecords("score", 1, z.number());
  expect(await scores.get("a")).toBeUndefined();
  await scores.put("a", 2);
  expect(await scores.get("a")).toBe(2);
});

test("a file remembers the names that it had and was copied from, through later saves", async () => {
  const page = await openPage();
  await page.addFile("ehm", "a.ehm", bytes("one"));
  await page.renameFile("ehm", "a.ehm", "b.ehm");
  await page.saveFile("ehm", "c.ehm", bytes("one"), "", { copyOf: "b.ehm" });
  await page.addFile("ehm", "c.ehm", bytes("two"));
  await page.renameFile("ehm", "b.ehm", "a.ehm");
  const files = await page.listFiles("ehm");
  expect(Object.fromEntries(files.map(({ name, formerNames }) => [name, formerNames]))).toEqual({
    "a.ehm": ["b.ehm"],
    "c.ehm": ["b.ehm", "a.ehm"],
  });
});

test("a record that is deleted along with a save stays if the save is refused", async () => {
  const page = await openPage();
  const drafts = page.defineRecords("draft", 1, z.number());
  const { hash } = await page.addFile("tdl", "a.tdl", bytes("one"));
  await drafts.put("mine", 1);
  const save = (expected) =>
    page.saveFile("tdl", "a.tdl", bytes("two"), expected, { along: [drafts.deletion("mine")] });
  expect([await save("another"), await drafts.get("mine")]).toEqual(["conflict", 1]);
  expect([await save(hash), await drafts.get("mine")]).toEqual(["stored", undefined]);
});
