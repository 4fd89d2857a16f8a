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
  expect(await later.listFiles("tdl")).toEqual([second]);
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
  expect(await (await openPage()).listFiles("tdl")).toEqual([old]);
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
