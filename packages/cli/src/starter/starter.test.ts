import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../testing/run-cli.js";
import { nameAfter } from "./project-name.js";
import { writeProject } from "./write-project.js";

test.each([
  ["fox-run", "fox-run", "Fox run"],
  ["Écureuil 2", "ecureuil-2", "Écureuil 2"],
  ["ゲーム", "my-game", "ゲーム"],
  ['"$&"', "my-game", "My game"],
  ["vite", "vite-game", "Vite"],
])("the folder %s gives the name %s and the title %s", (folder, slug, title) => {
  expect(nameAfter(folder)).toEqual({ slug, title });
});

test("a file that has come meanwhile is kept, and what was written before it is taken back", () => {
  const folder = folderWith({ "b.txt": "mine" });
  const files = new Map(Object.entries({ "src/a.ts": "", "a.txt": "", "b.txt": "theirs" }));
  expect(() => writeProject(folder, files)).toThrow("EEXIST");
  expect(readdirSync(folder)).toEqual(["b.txt"]);
});
