import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { encode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { findArt } from "./find-art.js";
import { findLevels } from "./find-levels.js";
import { findSounds } from "./find-sounds.js";
import { layoutOf } from "./layout.js";

const PNG = encode({ width: 3, height: 2, channels: 1, data: new Uint8Array(6) });
const sheet = (image, tag) => JSON.stringify({ frames: { 0: {} }, meta: { image, frameTags: [{ name: tag }] } });

function project(files, options = {}) {
  const root = mkdtempSync(join(tmpdir(), "gridcade project-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return layoutOf(root, options);
}

test("levels are maps and JSON, however saved, and not what lies beside them", () => {
  const layout = project({
    "levels/10.TMX": "",
    "levels/2.json": Buffer.from('\ufeff{ "size": 4 }', "utf16le"),
    "levels/tiles.json": '{ "type": "tileset", "tiledversion": "1.11" }',
    "levels/win.json": '{ "format": "gridcade-replay" }',
    "levels/._2.json": "",
    "levels/world.ldtk": "",
    "levels/world/backups/old.ldtk": "",
  });
  expect(findLevels(layout).map(({ name, data }) => [name, data])).toEqual([
    ["2", { size: 4 }],
    ["10", undefined],
    ["world", undefined],
  ]);
});

test("art is sheets with their pictures, and lone pictures, named by their folder", () => {
  const art = findArt(
    project({
      "art/bat.json": sheet("C:\\Work\\bat sheet.png", "idle"),
      "art/bat sheet.png": PNG,
      "art/hero/sheet.json": sheet(undefined, "idle"),
      "art/hero/sheet.png": PNG,
      "art/ui/heart.PNG": PNG,
      "art/icon.png": PNG,
      "art/palette.json": "[]",
    }),
  );
  expect(art.map(({ data, pictures }) => [data.name, basename(pictures[0][1])])).toEqual([
    [undefined, "bat sheet.png"],
    ["hero", "sheet.png"],
    [undefined, "heart.PNG"],
  ]);
  expect(art[2].data.frames).toEqual({ "ui/heart": { x: 0, y: 0, width: 3, height: 2 } });
});

test("a folder may be absent, another, or turned off", () => {
  const files = { "sounds/a.wav": "", "sounds/notes.txt": "", "audio/b.ogg": "" };
  const names = (...given) => findSounds(project(...given)).map(({ name }) => name);
  expect([names({}), names(files), names(files, { sounds: "audio" }), names(files, { sounds: false })]).toEqual([
    [],
    ["a"],
    ["b"],
    [],
  ]);
});

test.each([
  [findSounds, { "sounds/a.ogg": "", "sounds/a.wav": "" }, 'sounds/a.ogg and sounds/a.wav both give the sound "a"'],
  [findLevels, { "levels/a.tmj": "", "levels/a.tmx": "" }, 'both give the level "a"'],
  [findLevels, { "levels/a.json": "{" }, "levels/a.json cannot be read as JSON"],
  [findLevels, { "levels/a.json": '{ "type": "map", "tiledversion": "1" }' }, "rename it to end in .tmj"],
  [findArt, { "art/a.json": sheet("b.png", "run") }, "art/a.json needs the picture b.png"],
  [findArt, { "art/a.png": "" }, "art/a.png cannot be read as a picture"],
  [findArt, { "art/a.json": sheet("a.png", "run"), "art/a.png": PNG, "art/run.png": PNG }, 'the sprite "run"'],
  [(layout) => layout.find("main"), { "src/main.ts": "", "src/main.tsx": "" }, "both src/main.ts and src/main.tsx"],
])("a fault names its files: %#", (find, files, message) => {
  expect(() => find(project(files))).toThrow(message);
});

test("an option that is misspelt, or that names nothing, is refused", () => {
  expect(() => project({}, { level: "maps" })).toThrow('no option "level"');
  expect(() => findLevels(project({}, { levels: "maps" }))).toThrow("levels is maps, which is not in");
});
