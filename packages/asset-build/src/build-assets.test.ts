import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildAssets } from "./build-assets.js";

const layer = { wave: "sine", envelope: { attack: 0.01, release: 0.1 } };
const track = (bars) => ({
  name: "theme",
  tempo: 240,
  beatsPerBar: 2,
  stepsPerBeat: 1,
  voices: [{ name: "tune", instrument: [layer], loudness: 0, bars: [bars] }],
});
const sources = {
  sprites: [
    {
      name: "dot",
      svg: '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4"/></svg>',
    },
  ],
  pixelsPerUnit: 8,
  effects: [],
  tracks: [track("C4 E4")],
  musicFolder: "music",
};

function builtApp() {
  const folder = mkdtempSync(join(tmpdir(), "assets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  buildAssets(folder, sources);
  return { folder, theme: join(folder, "music/theme.wav") };
}

test("only what changed or went missing is built again", () => {
  const { folder, theme } = builtApp();
  const atlas = join(folder, "generated/atlas.png");
  const [inode, before] = [statSync(atlas).ino, readFileSync(theme)];
  rmSync(theme);
  buildAssets(folder, sources);
  expect(readFileSync(theme).equals(before)).toBe(true);
  buildAssets(folder, { ...sources, tracks: [track("C4 G4")] });
  expect(readFileSync(theme).equals(before)).toBe(false);
  expect(statSync(atlas).ino).toBe(inode);
  expect(Object.keys(JSON.parse(readFileSync(join(folder, "generated/assets.json"), "utf8")).atlas.frames)).toEqual([
    "dot",
  ]);
});

test("a user's own track of the same name is never overwritten", () => {
  const { folder, theme } = builtApp();
  writeFileSync(theme, "my own recording");
  buildAssets(folder, { ...sources, tracks: [track("C4 G4")] });
  expect(readFileSync(theme, "utf8")).toBe("my own recording");
});

test("a game's own file follows its source, until a user edits it", () => {
  const { folder } = builtApp();
  const map = join(folder, "maps/a.ehm");
  const build = (length) =>
    buildAssets(folder, {
      ...sources,
      files: (draw) => ({ "maps/a.ehm": draw(sources.sprites[0].svg).slice(0, length) }),
    });
  build(4);
  build(8);
  expect(readFileSync(map)).toHaveLength(8);
  writeFileSync(map, "my edit");
  build(12);
  expect(readFileSync(map, "utf8")).toBe("my edit");
});
