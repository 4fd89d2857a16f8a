import { expect, test, vi } from "vitest";
import { createLibrary } from "../storage/library.js";
import { openTab } from "../testing/browser-profile.js";
import { formerNamesOf, shelvedFiles } from "./shelves.js";

test.each([
  ["coast 2.tdl", ["coast.tdl"]],
  ["coast 2 (1).tdl", ["coast.tdl"]],
  ["coast(3).tdl", ["coast.tdl"]],
  ["coast.tdl", []],
  ["bay 2.tdl", []],
])("%s is a copy of %j", (name, originals) => {
  expect(formerNamesOf({ name }, [{ name: "coast.tdl" }])).toEqual(originals);
});

test.each([
  ["one level hangs", '["levels/a.tdl", "levels/hangs.tdl"]', ["a.tdl", "own.tdl"]],
  ["the list is a login page", "<html>", ["own.tdl"]],
  ["the list is other JSON", "{}", ["own.tdl"]],
])("when %s, what there is gets listed", async (_, index, names) => {
  vi.stubGlobal("fetch", async (url) => (url.includes("hangs") ? new Promise(() => {}) : new Response(index)));
  const library = createLibrary(openTab());
  await library.put("tdl", "own.tdl", Uint8Array.of(1));
  const lists = [];
  const note = (files) => void lists.push(files.map(({ name }) => name));
  const shelves = shelvedFiles(library, { kind: "tdl", folder: "levels" }, note);
  await shelves.load(0);
  await expect.poll(() => shelves.refresh().then(() => lists.at(-1))).toEqual(names);
  expect(shelves.incomplete.value).toBe(true);
});
