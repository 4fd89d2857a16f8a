import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { pathOf, urlOf } from "../offline/release.js";
import { openIcon } from "./app-icon.js";
import { listFiles } from "./list-release.js";
import { offline } from "./offline.js";
import { withOfflineTags, withoutOfflineTags } from "./offline-tags.js";

function folderWith(paths) {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-offline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), path);
  }
  return folder;
}

test("any file is listed, but not what a host keeps to itself or sends in another's place", async () => {
  const kept = ["a.js", "level.map", "music.unheard-of", "net/fish.png", "world.gz"];
  const left = ["a.js.map", "a.js.br", ".nojekyll", "_headers", "game/net/host.json", "film.mp4", "film2.mp4"];
  expect(Object.keys(await listFiles(folderWith([...kept, ...left]), /\.mp4$/g))).toEqual(kept);
});

test("a file of any name is found again from its URL", () => {
  const name = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !/^\.|\//.test(text));
  const scope = "https://example.org/a%20site/";
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
  fc.assert(
    fc.property(path, (one) => pathOf(urlOf(one, scope), scope) === one),
    { seed: 1 },
  );
});

test("the tags come before a page's scripts, outside its comments, and replace none of its own", () => {
  const html = `<!-- <script> --><LINK REL=manifest HREF=own.json><meta content="red" name='theme-color'><SCRIPT src=a.js>`;
  const tagged = withOfflineTags(html, "a/b/index.html", "1", "blue");
  expect(tagged).toMatch(/theme-color'>.*src="\.\.\/\.\.\/offline\.js".*<SCRIPT/);
  expect(tagged).not.toMatch(/webmanifest|blue/);
  expect(withoutOfflineTags(tagged)).toBe(html);
});

test("a missing option, and an icon that is no picture, are named", async () => {
  expect(() => offline({ name: "Dash" })).toThrow('needs its "icon"');
  const folder = folderWith(["icon.ico"]);
  for (const name of ["icon.ico", "gone.svg"])
    await expect(openIcon(join(folder, name))).rejects.toThrow(`${name} must be an SVG, PNG or JPEG`);
});
