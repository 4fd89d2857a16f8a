import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { shareFiles } from "./shared-files.js";

test("what two apps both have is kept once, and what is one app's or a user's stays", () => {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  for (const app of ["a", "b"]) {
    const files = {
      "index.html": '<link href="./assets/excalibur-1.js">',
      "assets/index.js": 'import "./excalibur-1.js"',
      "assets/excalibur-1.js": "engine",
      "art/index.json": '["art/0.webp","art/1.webp"]',
      "art/0.webp": "same",
      "art/1.webp": app,
      "music/mine.wav": "same",
    };
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(site, app, path)), { recursive: true });
      writeFileSync(join(site, app, path), content);
    }
  }
  shareFiles(site);
  const read = (...path) => readFileSync(join(site, "b", ...path), "utf8");
  expect(read("index.html")).toBe('<link href="../assets/excalibur-1.js">');
  expect(read("assets/index.js")).toBe('import "../../assets/excalibur-1.js"');
  expect(JSON.parse(read("art/index.json")).map((url) => read(url))).toEqual(["same", "b"]);
  expect(["assets", "art", "music"].flatMap((folder) => readdirSync(join(site, "b", folder)))).toEqual([
    "index.js",
    "1.webp",
    "index.json",
    "mine.wav",
  ]);
});
