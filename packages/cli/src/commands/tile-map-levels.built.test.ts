import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readTileMapFile } from "@gridcade/tilemap/node";
import { expect, test } from "vitest";
import { entity, layer, level, project } from "../../../tilemap/src/ldtk/testing/project.js";
import { bundled } from "../testing/run-bundle.js";
import { folderWith, slashed } from "../testing/run-cli.js";
import { CAVE_TMX, ROCK_TSX } from "../testing/tile-maps.js";
import { walkModule } from "../testing/walk-game.js";

const goalAt = (x) => [layer("Entities", { entityInstances: [entity({ px: [x, 0] })] })];
const FILES = {
  "game.mjs": walkModule("", "init: (map) => ({ x: 0, goal: map.goal ?? map.layers.at(-1).objects[0].x / 8 }),"),
  "levels/cave.tmx": CAVE_TMX,
  "levels/art/rock.tsx": ROCK_TSX,
  "levels/art/set.json": '{ "type": "tileset", "tilewidth": 8 }',
  "levels/art/coin.json": '{ "type": "template", "object": {} }',
  "levels/plain.json": '{ "goal": 1 }',
  "levels/plain.tmx": "the source of plain.json",
  "levels/world.ldtk": project([level("Near", goalAt(24)), level("Far", goalAt(800))]),
};

test("a tile map is a level's setup, and each LDtk level is a level", async () => {
  const folder = folderWith(FILES);
  const { files } = JSON.parse(
    (await bundled(folder, "playtest --game game.mjs levels --format json --replay out")).stdout,
  );
  expect(files.map(({ path, level, won, replay = "" }) => [slashed(path), level, won, slashed(replay)])).toEqual([
    ["levels/cave.tmx", undefined, true, "out/cave.replay.json"],
    ["levels/plain.json", undefined, true, "out/plain.replay.json"],
    ["levels/world.ldtk", "Near", true, "out/world/Near.replay.json"],
    ["levels/world.ldtk", "Far", false, ""],
  ]);
  const { setup } = JSON.parse(readFileSync(join(folder, "out/cave.replay.json"), "utf8"));
  expect(setup).toEqual(readTileMapFile(join(folder, "levels/cave.tmx")).maps[0]);
  const fingerprint = (await bundled(folder, "inspect levels/cave.tmx --fingerprint")).stdout.trim();
  const verified = await bundled(folder, "replay verify --game game.mjs out/cave.replay.json --format json");
  expect(JSON.parse(verified.stdout).level.fingerprint).toBe(fingerprint);
  expect(await bundled(folder, "playtest --game game.mjs levels --level near")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("world.ldtk#Near: won"),
  });
});

test("check takes the same levels, and shows a tileset's fault in the tileset", async () => {
  const folder = folderWith({ ...FILES, "levels/art/rock.tsx": ROCK_TSX.replace("<image", "<<image") });
  const { status, stdout } = await bundled(folder, "check --game game.mjs levels --budget 500");
  expect(status).toBe(1);
  expect(stdout).toMatch(/rock.tsx:2:\d+ error bad-syntax.*<<image.*4 levels checked: 1 error/s);
});

test("a module's own readLevel still gets a tile map's bytes", async () => {
  const folder = folderWith({
    "game.mjs": `${walkModule()} export const readLevel = (bytes) => ({ setup: { goal: bytes.length } });`,
    "a.tmx": "abc",
  });
  expect((await bundled(folder, "playtest --game game.mjs a.tmx")).stdout).toContain("(3 ticks)");
});
