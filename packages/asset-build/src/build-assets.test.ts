import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stepsOf } from "./build-assets.js";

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
};

async function build(folder, assets) {
  const paths = [];
  for (const step of stepsOf(folder, assets).values()) paths.push(...(await step()));
  return paths;
}

async function builtApp() {
  const folder = mkdtempSync(join(tmpdir(), "assets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await build(folder, sources);
  return { folder, theme: join(folder, "generated/tracks/theme.mp3") };
}

test("only what changed or went missing is built again, and to the same bytes", async () => {
  const { folder, theme } = await builtApp();
  const page = join(folder, "generated/art/0.webp");
  const [inode, before] = [statSync(page).ino, readFileSync(theme)];
  rmSync(theme);
  await build(folder, sources);
  expect(readFileSync(theme).equals(before)).toBe(true);
  await build(folder, { ...sources, tracks: [track("C4 G4")] });
  expect(readFileSync(theme).equals(before)).toBe(false);
  expect(statSync(page).ino).toBe(inode);
});

test("the steps list what they made, and no other file that lies there", async () => {
  const { folder } = await builtApp();
  writeFileSync(join(folder, "generated/atlas.png"), "of another build");
  expect(await build(folder, sources)).toEqual([
    "art/0.webp",
    "art/index.json",
    "sounds/index.json",
    "tracks/theme.mp3",
  ]);
  expect(JSON.parse(readFileSync(join(folder, "generated/sounds/index.json"), "utf8")).tracks).toEqual([
    { name: "theme", url: "tracks/theme.mp3", start: 0.25, end: 0.75 },
  ]);
});

test("a game's own file follows its source, until a user edits it", async () => {
  const { folder } = await builtApp();
  const map = join(folder, "maps/a.ehm");
  const buildMap = (length) =>
    build(folder, { ...sources, files: (draw) => ({ "maps/a.ehm": draw(sources.sprites[0].svg).slice(0, length) }) });
  await buildMap(4);
  await buildMap(8);
  expect(readFileSync(map)).toHaveLength(8);
  writeFileSync(map, "my edit");
  await buildMap(12);
  expect(readFileSync(map, "utf8")).toBe("my edit");
});
